import { textsOf, type DraftRule } from "./assemble.ts";
import { figuresBeyond } from "./figures.ts";
import { excerptsOf, shareRow, wordsIn, type Sentence } from "./memo.ts";
import type { ProvedRule, Statement } from "./prove-memo.ts";

/** Of a heading, an item or a table's row. */
const NUMBERING = /^[\s(]*\p{Nd}{1,3}(?:\.\p{Nd}{1,2})*\s?[.)\-–ـ](?:\s|$)/u;

const withoutNumbering = ({ text, block }: Sentence): string =>
  (block.cell?.column === 0 && /^[\p{Nd}.]+$/u.test(text) ? "" : text).replace(NUMBERING, "");

/** A cited sentence with a figure that nothing made from it keeps is added whole, and a cell with its row. */
export function withLostFigures(
  memo: readonly Sentence[],
  rules: readonly ProvedRule[],
  guidance: readonly Statement[],
): { rules: DraftRule[]; guidance: string[] } {
  const kept = new Map<Sentence, string[]>();
  const note = (from: readonly Sentence[], texts: readonly string[]): void => {
    for (const sentence of new Set(from))
      kept.set(sentence, [...(kept.get(sentence) ?? []), ...texts]);
  };
  for (const rule of rules) note(rule.from, textsOf(rule));
  for (const { from, text } of guidance) note(from, [text]);
  const lost = new Set(
    [...kept].flatMap(([one, texts]) =>
      figuresBeyond(withoutNumbering(one), texts, one.paper).length > 0 ? one : [],
    ),
  );
  const lostIn = (from: readonly Sentence[]): string[] =>
    from
      .filter((one) => lost.delete(one))
      .map((one) =>
        one.block.cell ? wordsIn(memo.filter((other) => shareRow(one, other))) : one.text,
      );
  return {
    rules: rules.map((rule) => ({
      ...rule,
      notes: [...rule.notes, ...lostIn(rule.from)],
      from: excerptsOf(rule.from),
    })),
    guidance: guidance.flatMap(({ text, from }) => [text, ...lostIn(from)]),
  };
}
