import { looksLikeMoney, readFigure } from "./figure.ts";
import type { Printed } from "./statement.ts";

const LONGEST_LINE = 200;
/** A tab, a colon, a leader of dots or a run of spaces. */
const GAP = /\t|[:=] |[.…_]{3,}| {2,}/g;

/** A line such as "Total due: £1,250.00" as a row, for bills that are typed and not tabulated. */
export function rowIn(line: Printed): Printed[] | undefined {
  const { text } = line;
  const gap = text.length > LONGEST_LINE ? undefined : [...text.matchAll(GAP)].at(-1);
  if (!gap) return undefined;
  const [label, amount] = [text.slice(0, gap.index), text.slice(gap.index + gap[0].length).trim()];
  const figure = readFigure(amount);
  if (!figure || !looksLikeMoney(figure, amount) || !/\p{L}/u.test(label)) return undefined;
  return [
    { ...line, text: label.replace(/\s+/g, " ").trim() },
    { ...line, text: amount },
  ];
}
