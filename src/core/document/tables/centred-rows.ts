import { heightOf, middleOf, type Line } from "./lines.ts";
import { isFigure } from "./split.ts";
import { isBlank, type Printed } from "./statement.ts";

/** In heights of the text. Whole lines are further apart than this. */
const HALF_LINE = 0.8;

function isHalfBelow([upper]: Line, [lower]: Line): boolean {
  if (!upper || upper.page !== lower?.page) return false;
  return middleOf(lower) - middleOf(upper) < Math.max(heightOf(upper), heightOf(lower)) * HALF_LINE;
}

const filledIn = (row: readonly Printed[] = []): string =>
  row.map((cell) => Number(isBlank(cell))).join("");

/**
 * In a row whose cells are centred, one that wraps has a line half above the others and a line half
 * below. This makes them one row again.
 * @param rows One for each of the lines.
 */
export function withCentredRowsJoined(
  lines: readonly Line[],
  rows: readonly Printed[][],
): Printed[][] {
  const groups: Printed[][][] = [];
  rows.forEach((row, at) => {
    if (!isHalfBelow(lines[at - 1] ?? [], lines[at] ?? [])) groups.push([]);
    groups.at(-1)?.push(row);
  });
  return groups.flatMap((group) => {
    const columns = (group[0] ?? []).map((_, at) =>
      group.flatMap((row) => row[at] ?? []).filter((cell) => !isBlank(cell)),
    );
    const isCentred =
      group.length > 2 &&
      filledIn(group[0]) === filledIn(group.at(-1)) &&
      columns.every((cells) => cells.filter(isFigure).length < 2);
    return isCentred
      ? [columns.map((cells) => ({ text: cells.map(({ text }) => text).join(" ") }))]
      : group;
  });
}
