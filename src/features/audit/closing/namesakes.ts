import { says, without } from "../../../core/language/audit/cues.ts";
import { isLevy } from "../sums/labels.ts";
import type { Guess } from "./best-guess.ts";
import { justly } from "./combinations.ts";
import type { Line } from "./lines.ts";
import { addedUp, type Source } from "./sources.ts";
import type { Surroundings } from "./surroundings.ts";

const [STEM, MOST_LINES] = [5, 300];

const stemsOf = (words: string): string[] =>
  (without(words, "total", "subtotal", "due", "including", "excluding").match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => word.length > 3 || says(word, "tax", "amount"))
    .map((word) => word.slice(0, STEM).replace(/s$/, ""));

/** The sums and the lines in other tables that go by this line's name. */
export function namesakes(line: Line, { sums, lines, open }: Surroundings): Guess[] {
  const stems = says(line.row.label, "special", "previous") ? [] : stemsOf(line.row.label);
  const isNamed = (words: string): boolean => stemsOf(words).some((stem) => stems.includes(stem));
  if (stems.length === 0 || lines.length > MOST_LINES) return [];
  const isOpen = ({ terms }: Source): boolean =>
    open.some((one) => one.terms[0]?.entry === terms[0]?.entry);
  // "Total VAT" may stand under the column of that name, below another column's total.
  const isOfColumn = (terms: Source["terms"]): boolean =>
    terms.length > 1 &&
    (says(line.row.label, "total") ||
      (isLevy(line.row) && terms[0]?.entry.column !== line.amount.column)) &&
    line.grid.columns.some(
      ({ index, heading }) =>
        index === terms[0]?.entry.column && isNamed(heading) && line.grid.columns.length > 1,
    );
  const isApart = ({ line: other, terms }: Source): boolean =>
    other.grid !== line.grid ||
    terms[0]?.entry.column !== line.amount.column ||
    isOfColumn(terms) ||
    (other.isTotal && other.at < line.at - 1);
  const listed = lines.filter(
    ({ grid, row, claim }) => grid !== line.grid && claim === "item" && isNamed(row.label),
  );
  return [
    ...sums
      .filter((one) => one.line !== line && isApart(one) && isNamed(one.words))
      .map((one) => ({
        parts: justly(one),
        isMeant:
          one.line.grid === line.grid
            ? isOfColumn(one.terms) && isLevy(line.row)
            : isOpen(one) && !isLevy(line.row),
        isClaimed: true,
      })),
    ...(line.claim === "item" ? [] : addedUp(listed)).map((one) => ({
      parts: justly(one),
      isMeant: true,
    })),
  ];
}
