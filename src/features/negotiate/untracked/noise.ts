import type { Block, Snapshot } from "../../../core/document/snapshot.ts";
import type { Difference } from "../../../core/text/exact-diff.ts";
import type { Located } from "./looks-changed.ts";

/** The fields that Word works out afresh by itself. */
const SELF_UPDATING = /^(PAGE|PAGEREF|NUMPAGES|SECTIONPAGES|DATE|TIME|(SAVE|PRINT)DATE)\b/;
const PAGE_NUMBER = /^\s*(\p{Nd}*|[ivxlc]+)$/iu;

const collapsed = (text: string): string => text.replace(/\s+/g, " ");

/** Programs write a header or footer out again for each section that shares it, each with its own page number. */
export function repeatsMarginOf({ blocks }: Snapshot): (block: Block | undefined) => boolean {
  const keyOf = ({ part, text, spans }: Block): string =>
    part +
    spans.reduceRight(
      (left, { kind, start, end }) =>
        kind === "field" ? left.slice(0, start) + left.slice(end) : left,
      text,
    );
  const known = new Set(
    blocks.filter(({ part }) => part === "header" || part === "footer").map(keyOf),
  );
  return (block) => block !== undefined && known.has(keyOf(block));
}

/** LibreOffice saves some symbols as the private character that their font gives them. This is its code. */
export function symbolCodeOf({ start, end, text }: Difference): string | undefined {
  return start === end && /^[\uF020-\uF0FF]$/.test(text)
    ? (text.charCodeAt(0) & 0xff).toString(16).toUpperCase()
    : undefined;
}

/** A copy for sending loses the text that is marked hidden, and reads the same. */
export function dropsHiddenText({ start, end, text }: Difference, [was, sent]: Located): boolean {
  const seen = sent
    .styledIn({ start: was.start + start, end: was.start + end })
    .flatMap((one) =>
      one.look.hidden ? [] : was.text.slice(one.start - was.start, one.end - was.start),
    )
    .join("");
  return seen.length < end - start && seen.trim() === text.trim();
}

/** Word itself changes kinds of space, page numbers, and whatever it computes in a margin. */
export function isNoise(
  { start, end, from, text }: Difference,
  block: Block | undefined,
  sent: Located | undefined,
  received: Located | undefined,
): boolean {
  const paragraph = sent?.[0].text ?? "";
  const old = paragraph.slice(start, end);
  const [lead, rest] = [paragraph[start - 1] ?? " ", paragraph[end] ?? " "];
  if (collapsed(lead + old + rest) === collapsed(lead + text + rest)) return true;
  if (!block) return false;

  const isInSpan = (kind: string): boolean =>
    block.spans.some((span) => span.kind === kind && span.start <= start && end <= span.end);
  const isInMargin = block.part === "header" || block.part === "footer";
  if (isInMargin && (isInSpan("field") || (isInSpan("locked") && !/\p{L}/u.test(old + text))))
    return true;
  if (!sent || !received) return false;

  const fieldsIn = ([one, shown]: Located, first: number, last: number): string[] =>
    shown
      .styledIn({ start: one.start + first, end: one.start + last })
      .map(({ look }) => look.field ?? "");
  const fields = [...fieldsIn(sent, start, end), ...fieldsIn(received, from, from + text.length)];
  if (fields.every((field) => SELF_UPDATING.test(field))) return true;
  // An entry in a table of contents ends with a tab and its page.
  const isEntry = fields.every((field) => field === "TOC") || block.readOnly || isInSpan("locked");
  const isPage = lead === "\t" && end === paragraph.length;
  return isEntry && isPage && PAGE_NUMBER.test(old) && PAGE_NUMBER.test(text);
}
