import { passageOf } from "../../core/document/snapshot.ts";
import type { Redline } from "../../core/edit/redline.ts";

export interface Segment {
  readonly kind: "kept" | "deleted" | "inserted";
  readonly text: string;
}

const CONTEXT_LENGTH = 70;

const head = (text: string): string => text.slice(0, CONTEXT_LENGTH).replace(/\s\S*$/, "");
const tail = (text: string): string => text.slice(-CONTEXT_LENGTH).replace(/^\S*\s/, "");

/** Every changed word, with enough of the unchanged ones around it to judge it by. */
export function excerptOf({ blocks, changes, comment }: Redline): Segment[] {
  const passage = passageOf(blocks);
  if (changes.length === 0)
    return [{ kind: "kept", text: passage.slice(comment?.start, comment?.end) }];
  const segments: Segment[] = [];
  const keep = (from: number, to: number): void => {
    const text = passage.slice(from, to);
    const [before, after] = [from === 0 ? "" : head(text), to === passage.length ? "" : tail(text)];
    const isShort = text.length < before.length + after.length + CONTEXT_LENGTH;
    segments.push({
      kind: "kept",
      text: isShort ? text : [before, "…", after].filter(Boolean).join(" "),
    });
  };
  let done = 0;
  for (const { start, end, text } of changes) {
    keep(done, start);
    segments.push({ kind: "deleted", text: passage.slice(start, end) }, { kind: "inserted", text });
    done = end;
  }
  keep(done, passage.length);
  return segments.filter(({ text }) => text !== "");
}
