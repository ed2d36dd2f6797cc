import { blockId, type Snapshot } from "../../../core/document/snapshot.ts";
import { refuse } from "../../../core/edit/outcome.ts";
import { verify, type Verdict } from "../../../core/edit/verify.ts";
import { applyChanges, shift, type Change } from "../../../core/text/change.ts";
import type { Range } from "../../../core/text/characters.ts";
import { isInsideWord } from "../../../core/text/words.ts";

/** A quote may not start or end inside a word. */
export function toWholeWords(text: string, range: Range): Range {
  let { start, end } = range;
  while (isInsideWord(text, start)) start--;
  while (isInsideWord(text, end)) end++;
  return { start, end };
}

/** Changes to one paragraph as one edit, since the quotes that made each unique would overlap. */
export function paragraphEdit(
  snapshot: Snapshot,
  index: number,
  changes: readonly Change[],
): Verdict {
  const text = snapshot.blocks[index]?.text;
  const [first, last] = [changes[0], changes.at(-1)];
  if (text === undefined || !first || !last) return refuse("unchanged");
  const quoting = ({ start, end }: Range): Verdict => {
    const quote = text.slice(start, end);
    const replacement = applyChanges(quote, shift(changes, -start));
    return verify(snapshot, { block: blockId(index), quote, replacement });
  };
  const narrow = quoting(toWholeWords(text, { start: first.start, end: last.end }));
  return narrow.status === "verified" ? narrow : quoting({ start: 0, end: text.length });
}
