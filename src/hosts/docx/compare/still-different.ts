import { overlaps } from "../../../core/contract/mention.ts";
import type { Unshown } from "../../../core/document/comparison.ts";
import type { Block } from "../../../core/document/snapshot.ts";
import { applyChanges } from "../../../core/text/change.ts";
import { pairUp } from "../../../core/text/pair-up.ts";
import type { Opened } from "./context.ts";

interface Read {
  readonly kind: Block["part"];
  readonly label: string;
  /** What can be seen, less any page number. */
  readonly text: string;
  readonly hidden: string;
  readonly whole: string;
}

function readBlock({ part, label, text, spans }: Block): Read {
  const hidden = spans.filter(({ kind }) => kind === "hidden");
  const numbers = spans.filter(
    (span) =>
      (part === "header" || part === "footer") &&
      span.kind === "field" &&
      /^\p{Nd}+$/u.test(text.slice(span.start, span.end)) &&
      !hidden.some((one) => overlaps(one, span)),
  );
  const left = [...hidden, ...numbers].sort((a, b) => a.start - b.start);
  return {
    kind: part,
    label,
    text: applyChanges(
      text,
      left.map((span) => ({ ...span, text: "" })),
    ),
    hidden: hidden
      .map(({ start, end }) => text.slice(start, end).trim())
      .join(" ")
      .trim(),
    whole: text,
  };
}

const blocksOf = ({ reading }: Opened): Read[] => reading.snapshot.blocks.map(readBlock);

/** Where the redline, once accepted, would not read as the later version: in view, or out of it. */
export function stillDifferent(redline: Opened, wanted: Opened): Unshown[] {
  const [ours, theirs] = [blocksOf(redline), blocksOf(wanted)];
  const worded = (blocks: Read[]): Read[] => blocks.filter(({ text }) => text.trim() !== "");
  const seen = pairUp(worded(ours), worded(theirs)).flatMap(({ old, fresh }): Unshown | [] => {
    const [before = "", after = ""] = [old?.text, fresh?.text];
    if (before !== after) return { kind: "text", text: after || before, before, after };
    return old?.label === fresh?.label
      ? []
      : { kind: "numbering", text: after, before: old?.label, after: fresh?.label };
  });
  const hiding = (blocks: Read[]): Read[] =>
    worded(blocks.map((block) => ({ ...block, text: block.hidden })));
  const unseen = pairUp(hiding(ours), hiding(theirs)).flatMap(({ old, fresh }): Unshown | [] => {
    const [before = "", after = ""] = [old?.hidden, fresh?.hidden];
    return before === after ? [] : { kind: "hidden", text: (fresh ?? old).whole, before, after };
  });
  return [...seen, ...unseen];
}
