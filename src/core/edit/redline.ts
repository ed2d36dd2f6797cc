import { blocksAt, layOut, passageOf, type Block, type Place } from "../document/snapshot.ts";
import { shift, type Change } from "../text/change.ts";
import { PARAGRAPH_BREAK, type Range } from "../text/characters.ts";
import { breaksProtection, cautionsFor, takesSubclauses } from "./guards.ts";
import { refuse, type Caution, type Refusal } from "./outcome.ts";
import { joinPhrases } from "./phrases.ts";
import type { RedlineChange } from "./redline-change.ts";
import { partAtWrappers } from "./wrappers.ts";
import { mergeTouching, removeWholeParagraphs } from "./whole-paragraphs.ts";

export interface NewParagraph {
  readonly text: string;
  /** The `style` of the blocks that it should look like. */
  readonly style: string;
}

/** What an edit comes to, apart from the paragraphs around it. */
export interface Plan {
  readonly place: Place;
  /** The document's own characters at `place`. */
  readonly original: string;
  /** Just the words that differ, counted from the start of `place`. A redline joins them into phrases. */
  readonly changes: readonly Change[];
  /** To follow the paragraph in which `place` ends. */
  readonly added: readonly NewParagraph[];
  /** For the other side; empty for none. */
  readonly comment: string;
}

/** Exactly what a host writes and a card shows. Ranges count in `passageOf(blocks)`. */
export interface Redline {
  /** The index of the first of `blocks`. */
  readonly index: number;
  readonly blocks: readonly Block[];
  readonly changes: readonly RedlineChange[];
  readonly comment?: Range & { readonly text: string };
  readonly cautions: readonly Caution[];
}

/** Fits a plan to the paragraphs as they now stand. Hosts call it again at the moment of writing. */
export function drawRedline(document: readonly Block[], plan: Plan): Redline | Refusal {
  const { place } = plan;
  const quoted = blocksAt(document, place);
  const passage = passageOf(quoted);
  if (passage.slice(place.start, place.end) !== plan.original) return refuse("stale");

  // A removed paragraph hands its place to a neighbour, so both neighbours are in view.
  const previous = document[place.index - 1];
  const next = quoted.at(-1)?.joinsNext ? document[place.index + quoted.length] : undefined;
  const inView = [...(previous?.joinsNext ? [previous] : []), ...quoted, ...(next ? [next] : [])];
  const lead = previous?.joinsNext ? previous.text.length + 1 : 0;

  const changes: RedlineChange[] = mergeTouching(
    inView,
    joinPhrases(inView, shift(plan.changes, lead + place.start))
      .flatMap((change) => partAtWrappers(inView, change))
      .flatMap((change) => removeWholeParagraphs(inView, change)),
  );
  if (plan.added.length > 0) {
    const end = lead + passage.length;
    const text = plan.added.map((paragraph) => PARAGRAPH_BREAK + paragraph.text).join("");
    changes.push({ start: end, end, text, styles: plan.added.map(({ style }) => style) });
  }

  const marked = {
    start: changes[0]?.start ?? lead + place.start,
    end: changes.at(-1)?.end ?? lead + place.end,
  };
  const touched = layOut(inView).filter(
    ({ start, end }) => end >= marked.start && start <= marked.end,
  );
  const blocks = touched.map(({ block }) => block);
  const origin = touched[0]?.start ?? 0;
  const local = shift(changes, -origin);

  // Word takes no comment in a header or text box, and one in a note fails Microsoft's validator.
  const takesComment = blocks.every(({ part }) => part === "body");
  const [comment] =
    plan.comment && takesComment ? shift([{ ...marked, text: plan.comment }], -origin) : [];
  if (local.length === 0 && !comment) return refuse(plan.comment ? "unsupported" : "unchanged");
  if (breaksProtection(blocks, local)) return refuse("protected");

  const cautions = cautionsFor(blocks, local);
  if (takesSubclauses(inView, changes)) cautions.push("takes-subclauses");
  if (plan.comment && !comment) cautions.push("comment-dropped");
  const index = place.index - (lead > 0 ? 1 : 0) + inView.findIndex((block) => block === blocks[0]);
  return { index, blocks, changes: local, comment, cautions };
}
