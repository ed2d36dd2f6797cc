import { layOut, passageOf, type Snapshot } from "../../document/snapshot.ts";
import { applyChanges, shift, type Change } from "../../text/change.ts";
import { PARAGRAPH_BREAK, type Range } from "../../text/characters.ts";
import { amended } from "../amended.ts";
import { allVerified, verify, type Verdict, type VerifiedEdit } from "../verify.ts";
import type { Written } from "./written.ts";

/** Whole paragraphs, and the changes to them. */
interface Passage extends Range {
  readonly block: string;
  readonly changes: readonly Change[];
}

/** Edits that put back what these changes struck. Undefined unless they give exactly that. */
export function retyped(
  snapshot: Snapshot,
  written: readonly Written[],
): VerifiedEdit[] | undefined {
  if (written.length === 0) return [];
  const [text, layout] = [passageOf(snapshot.blocks), layOut(snapshot.blocks)];
  if (!written.every(({ at, added }) => text.startsWith(added, at))) return undefined;
  const changes = written.map(({ at, added, struck }) => ({
    start: at,
    end: at + added.length,
    text: struck,
  }));

  const passages: Passage[] = [];
  for (const change of changes) {
    const [first, last] = [change.start, change.end].map((at) =>
      layout.find(({ end }) => at <= end),
    );
    if (!first || !last) return undefined;
    const open = first.start <= (passages.at(-1)?.end ?? -1) ? passages.pop() : undefined;
    passages.push({
      ...(open ?? { block: first.block.id, start: first.start }),
      end: last.end,
      changes: [...(open?.changes ?? []), change],
    });
  }

  function editOf({ block, start, end, changes: own }: Passage): Verdict {
    const upTo = (stop: number): Verdict => {
      const old = text.slice(start, stop);
      const lines = (passage: string): string => passage.replaceAll(PARAGRAPH_BREAK, "\n");
      const replacement = lines(applyChanges(old, shift(own, -start)));
      return verify(snapshot, { block, quote: lines(old), replacement });
    };
    // A quote that ends with the change keeps each space on the side where it was.
    const short = upTo(own.at(-1)?.end ?? end);
    return short.status === "verified" ? short : upTo(end);
  }
  const edits = allVerified(passages.map(editOf));
  return !("reason" in edits) &&
    passageOf(amended(snapshot, edits).blocks) === applyChanges(text, changes)
    ? edits
    : undefined;
}
