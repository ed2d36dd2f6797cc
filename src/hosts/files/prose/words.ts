import type { Paragraph } from "../../../core/document/paper.ts";
import type { Span } from "../../../core/document/snapshot.ts";

/** A stretch of text that is all seen, or all unseen. */
export interface Stretch {
  readonly text: string;
  readonly isHidden?: boolean;
  /** Small and above the line, like the mark of a footnote. */
  readonly isRaised?: boolean;
  /** A bracket in right-to-left text. */
  readonly isMirrored?: boolean;
}

export const isSpace = ({ text }: Stretch): boolean => /^\s+$/.test(text);

export const textIn = (stretches: readonly Stretch[]): string =>
  stretches.map(({ text }) => text).join("");

export function paragraphOf(stretches: readonly Stretch[]): Paragraph {
  const whole = textIn(stretches);
  const text = whole.trim();
  const spans: Span[] = [];
  let at = whole.trimStart().length - whole.length;
  for (const stretch of stretches) {
    const start = Math.max(at + stretch.text.length - stretch.text.trimStart().length, 0);
    const end = Math.min((at += stretch.text.length), text.length);
    if (!stretch.isHidden || end <= start) continue;
    const last = spans.at(-1);
    if (last && text.slice(last.end, start).trim() === "") spans.splice(-1, 1, { ...last, end });
    else spans.push({ kind: "hidden", start, end });
  }
  return { text, spans };
}
