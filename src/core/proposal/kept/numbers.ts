import { isContainer, type Clause } from "../../contract/clauses/clauses.ts";
import type { Contract } from "../../contract/contract.ts";
import { plain } from "../../text/plain.ts";

/** A main clause's or dotted sub-clause's number, as [7, 2]. Undefined for an item, a note or a letter. */
export function pathOf({ steps, positions, parent, marker }: Clause): number[] | undefined {
  if (marker.kind === "note" || marker.isBis) return undefined;
  if (steps.length > 1)
    return steps.every((step) => /^\d+$/.test(step)) ? steps.map(Number) : undefined;
  const [{ series, value } = { series: "", value: 0 }] = positions;
  const isLetter = marker.designator?.form === "letters" && series !== "I";
  return isLetter || (parent && !isContainer(parent)) ? undefined : [value];
}

/** The sub-clauses with dotted numbers in the same run as a clause, the nearest before it first. */
export function dottedNear({ clauses }: Contract, { marker: { line }, run }: Clause): Clause[] {
  const dotted = clauses.filter(
    (one) =>
      one.run === run &&
      !one.schedule &&
      one.marker.line.language === line.language &&
      (pathOf(one)?.length ?? 0) > 1,
  );
  const distance = ({ marker }: Clause): number => Math.abs(marker.line.order - line.order);
  return dotted.sort((a, b) => distance(a) - distance(b));
}

/**
 * Writes a number as these sub-clauses do theirs: "7.2", "7.02" or «۲-۷». The digits follow later, with the house style.
 * @param otherwise A number to copy the separator of, if there are none.
 */
export function numberWriter(
  dotted: readonly Clause[],
  otherwise = "",
): (path: readonly number[]) => string {
  const typed = dotted.map(({ marker }) => plain(marker.number));
  const groups = typed.map((number) => number.match(/\d+/g) ?? []);
  const separator = /\d\s*(\D)\s*\d/.exec(typed[0] ?? plain(otherwise))?.[1] ?? ".";
  const isPadded = groups.some((one) => /^0\d/.test(one[1] ?? ""));
  const isReversed = dotted.some((one, at) => Number(groups[at]?.[0]) !== Number(one.steps[0]));
  return (path) => {
    const steps = path.map((step, at) => String(step).padStart(isPadded && at === 1 ? 2 : 1, "0"));
    return (isReversed ? steps.reverse() : steps).join(separator);
  };
}
