import { looksLikeMoney, readFigure } from "./figure.ts";
import type { Printed } from "./statement.ts";

const [LONGEST_LINE, MOST_WORDS] = [200, 9];
/** A tab, a colon, a leader of dots or a run of spaces. */
const GAP = /\t|[:=] |[.…_]{3,}| {2,}/g;

/**
 * A line such as "Total due: £1,250.00" as a row, for bills that are typed and not tabulated.
 * @param isAlone Nothing else is on its line, so a few words and a sum of money need no gap between them.
 */
export function rowIn(line: Printed, isAlone = true): Printed[] | undefined {
  const { text } = line;
  if (text.length > LONGEST_LINE || !/\p{Nd}/u.test(text)) return undefined;
  const [gaps, spaces] = [[...text.matchAll(GAP)], [...text.matchAll(/ /g)]];
  const isShort = isAlone && spaces.length < MOST_WORDS && !/[.;,؛،)]$/.test(text);
  for (const gap of [...gaps.slice(-1), ...(isShort ? spaces.slice(-3) : [])]) {
    const [label, amount] = [
      text.slice(0, gap.index),
      text.slice(gap.index + gap[0].length).trim(),
    ];
    const figure = readFigure(amount);
    const isAmount =
      figure &&
      (gap[0] === " " ? figure.isMoney && !/\p{Nd}$/u.test(label) : looksLikeMoney(figure, amount));
    if (isAmount && /\p{L}/u.test(label))
      return [
        { ...line, text: label.replace(/\s+/g, " ").trim() },
        { ...line, text: amount },
      ];
  }
  return undefined;
}
