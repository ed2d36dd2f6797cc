import { lineOf } from "../../../core/contract/lines.ts";
import { visibleTextOf } from "../../../core/contract/visible.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { languageOf } from "../../../core/language/script.ts";
import { textAfter, textBefore, type Segment } from "../../../core/text/segments.ts";
import type { Issue } from "./issues.ts";

export interface Rewording {
  readonly clause: string;
  readonly before: string;
  readonly after: string;
}

const LONGEST_NAME = 200;

/** The longest go first, since taking out a short one could leave the rest of a long one. */
export const withoutWords = (text: string, hidden: readonly string[] = []): string =>
  hidden
    .toSorted((a, b) => b.length - a.length)
    .reduce((done, words) => done.replaceAll(words, "[…]"), text);

/** Text from the other side, less what is hidden and whatever speaks to a model. */
export const forModel = (text: string, hidden?: readonly string[]): string =>
  withoutWords(text, hidden)
    .split(/[\n\u2029]/)
    .map((line) => visibleTextOf([lineOf(line, languageOf(line))]))
    .join("\n");

/** An issue as a model may see it, with no hidden text. */
export function rewordingOf(
  { place, passages, blocks, hiddenWords = [] }: Issue,
  snapshot: Snapshot,
): Rewording {
  const hidden = blocks.flatMap((index) => {
    const { spans = [], text = "" } = snapshot.blocks[index] ?? {};
    return spans.flatMap(
      ({ kind, start, end }) => (kind === "hidden" && text.slice(start, end).trim()) || [],
    );
  });
  const side = (textOf: (segments: readonly Segment[]) => string): string =>
    forModel(passages.map(({ segments }) => textOf(segments)).join("\n"), [
      ...hidden,
      ...hiddenWords,
    ]).trim();
  return {
    clause: place.isAfter ? "" : place.address.slice(0, LONGEST_NAME),
    before: side(textBefore),
    after: side(textAfter),
  };
}
