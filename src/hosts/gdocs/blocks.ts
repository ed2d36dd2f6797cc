import { seamsOf } from "../../core/document/seams.ts";
import type { Block, Span } from "../../core/document/snapshot.ts";
import { isMostlyRtl } from "../../core/language/script.ts";
import { isLive, liveText, liveTextOf, type Look, type Run } from "./runs.ts";
import { isFaint } from "./visibility.ts";

/** What a block takes from its surroundings and not from its runs. */
export type Setting = Pick<Block, "part" | "label" | "joinsNext" | "cell" | "readOnly">;

const SPAN_KINDS = { chip: "field", note: "note", object: "object" } as const;

/** Of paragraphs that pending deletions join, the last that keeps any text gives its look. */
export function leadingLook(runs: readonly Run[]): Look {
  const leading = runs.findLast((run) => isLive(run) && run.kind !== "mark") ?? runs.at(-1);
  if (!leading) throw new Error("A block's runs must end with a paragraph mark");
  return leading.look;
}

/** The block that some runs make. The last of them is its paragraph mark. */
export function blockOf(runs: readonly Run[], setting: Setting): Block {
  const text = liveText(runs.slice(0, -1));
  const { style, isRtl, bullet } = leadingLook(runs);
  return {
    ...setting,
    id: "",
    text,
    style,
    depth: bullet?.nestingLevel,
    direction: isRtl || isMostlyRtl(text) ? "rtl" : "ltr",
    spans: spansOf(runs),
    ...seamsOf(runs.map((run) => ({ text: liveTextOf(run), look: JSON.stringify(run.textStyle) }))),
  };
}

function spansOf(runs: readonly Run[]): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const run of runs.filter(isLive)) {
    const [{ kind, text }, start] = [run, end];
    end += text.length;
    if (kind !== "text" && kind !== "mark") spans.push({ kind: SPAN_KINDS[kind], start, end });
    if (text.trim() !== "" && isFaint(run)) spans.push({ kind: "hidden", start, end });
  }
  return spans;
}
