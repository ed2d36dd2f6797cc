import { layOut, passageOf, type Block, type Span } from "../document/snapshot.ts";
import { applyChanges, shift, type Change } from "../text/change.ts";
import { PARAGRAPH_BREAK, type Range } from "../text/characters.ts";
import type { Caution } from "./outcome.ts";
import type { RedlineChange } from "./redline-change.ts";

const cutsInto = (change: Range, span: Range): boolean =>
  change.start < span.end && change.end > span.start;
const covers = (change: Range, span: Range): boolean =>
  change.start <= span.start && span.end <= change.end;

/** Only these are copied, since a long paragraph may have thousands of spans and of edits. */
export function spansCutBy(blocks: readonly Block[], changes: readonly Range[]): Span[] {
  return layOut(blocks).flatMap(({ block, start }) => {
    const local = shift(changes, -start);
    const cut = block.spans.filter((span) => local.some((change) => cutsInto(change, span)));
    return shift(cut, start);
  });
}

/** True when the change takes a paragraph away, with everything anchored in it. */
export function removesBlock(change: Range, block: Range): boolean {
  return covers(change, block) && change.end - change.start > block.end - block.start;
}

export function breaksProtection(blocks: readonly Block[], changes: readonly Change[]): boolean {
  if (blocks.some((block) => block.readOnly)) return true;
  return spansCutBy(blocks, changes).some((span) =>
    changes.some((change) => {
      if (!cutsInto(change, span)) return false;
      if (span.kind === "field") return !covers(change, span);
      if (span.kind === "wrapper")
        return change.text.includes(PARAGRAPH_BREAK) && change.end < span.end;
      return span.kind === "locked";
    }),
  );
}

export function cautionsFor(blocks: readonly Block[], changes: readonly Change[]): Caution[] {
  const cut = spansCutBy(blocks, changes);
  const touches = (kind: Span["kind"]): boolean => cut.some((span) => span.kind === kind);
  const removed = layOut(blocks).filter((range) =>
    changes.some((change) => removesBlock(change, range)),
  );
  const blanksIn = (text: string): number =>
    text.split(PARAGRAPH_BREAK).filter((paragraph) => paragraph.trim() === "").length;
  const passage = passageOf(blocks);

  const cautions: Caution[] = [];
  if (touches("hidden")) cautions.push("hidden-text");
  if (touches("field")) cautions.push("field-removed");
  if (removed.some(({ block }) => block.spans.some(({ kind }) => kind === "note")))
    cautions.push("note-removed");
  const mayEmpty = changes.some(({ text }) => text.trim() === "" || text.includes(PARAGRAPH_BREAK));
  if (mayEmpty && blanksIn(applyChanges(passage, changes)) > blanksIn(passage))
    cautions.push("empty-paragraph");
  return cautions;
}

/** True when a new clause comes between a clause and its sub-clauses, which it would then number. */
export function takesSubclauses(
  blocks: readonly Block[],
  changes: readonly RedlineChange[],
): boolean {
  return layOut(blocks).some(({ block, end }, index) => {
    const hasSubclause = (blocks[index + 1]?.depth ?? -1) > (block.depth ?? Infinity);
    const addsSibling = ({ start, text, styles }: RedlineChange): boolean =>
      start === end && text.startsWith(PARAGRAPH_BREAK) && (styles?.includes(block.style) ?? true);
    return hasSubclause && changes.some(addsSibling);
  });
}
