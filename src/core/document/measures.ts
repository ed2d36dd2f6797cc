/**
 * A list of lengths in points, and of names, with commas between. Programs round lengths each in their
 * own way, so these are compared with `measuresDiffer`. An empty item is not known. Several lists with
 * "|" between are all possible, as before and after a tracked change.
 */
export type Measures = string;

/** In points. Nobody sees a step this small. */
const UNSEEN_STEP = 1;

export const measuresOf = (...items: readonly (number | string | undefined)[]): Measures =>
  items
    .map((item) => (typeof item !== "number" ? item : isNaN(item) ? "" : item.toFixed(1)))
    .join();

export const anyOf = (...possible: readonly Measures[]): Measures =>
  [...new Set(possible)].join("|");

function agree(one: Measures, other: Measures): boolean {
  const others = other.split(",");
  return one.split(",").every((item, at) => {
    const twin = others[at] ?? "";
    return !item || !twin || item === twin || Math.abs(Number(item) - Number(twin)) <= UNSEEN_STEP;
  });
}

/** False where either is missing, as in a round that was saved before these were read. */
export const measuresDiffer = (before: Measures = "", after: Measures = ""): boolean =>
  before !== after &&
  !before.split("|").some((one) => after.split("|").some((other) => agree(one, other)));
