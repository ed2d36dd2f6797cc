import { sectionOf } from "../../../ooxml/story.ts";

import { ASPECTS } from "../read/content.ts";
import type { Item, Paragraph } from "../read/items.ts";
import type { Scene } from "../scene.ts";
import { inlinesOf, isBreak, type Inline } from "./inlines.ts";
import { come, gone, scriptOf, type Op, type Script } from "./script.ts";

/** It has nothing that leads elsewhere, and that another part of the comparison must follow. */
const isSelfContained = ({ content, nodes, before, after, openFields }: Paragraph): boolean =>
  nodes.length === 1 &&
  !nodes.some(sectionOf) &&
  before.length + after.length + openFields.length + content.fields.length === 0 &&
  content.references.length + content.bookmarks.length === 0 &&
  content.notes.length + content.boxes.length === 0;

/** True for a paragraph with nothing to write or to follow. Most are such, and are not looked into. */
export const isUnchanged = (
  old: Item | undefined,
  fresh: Item | undefined,
  { formats }: Scene,
): boolean =>
  old?.type === "paragraph" &&
  fresh?.type === "paragraph" &&
  old.text === fresh.text &&
  old.isUnseen === fresh.isUnseen &&
  old.content.look === fresh.content.look &&
  ASPECTS.every((aspect) => old.content[aspect] === fresh.content[aspect]) &&
  isSelfContained(old) &&
  isSelfContained(fresh) &&
  formats.looksAlike(old.leading, fresh.leading);

export function planParagraphs(
  old: readonly Paragraph[],
  fresh: readonly Paragraph[],
  scene: Scene,
): Script {
  const isPair = old.length === 1 && fresh.length === 1;
  const [was, now] = [
    old.flatMap((one) => inlinesOf(one, scene.old)),
    fresh.flatMap((one) => inlinesOf(one, scene.fresh)),
  ];
  if (was.length === 0 || now.length === 0)
    return { old, fresh, ops: [...was.map(gone), ...now.map(come)] };
  return {
    old,
    fresh,
    ops: [
      ...scriptOf(was.slice(0, -1), now.slice(0, -1), isPair),
      { old: was.at(-1), fresh: now.at(-1) },
    ],
  };
}

/**
 * Word can neither add nor remove the last mark of a cell or story. So the last marks of the two
 * versions are made one, and the mark that was kept before them is added or struck instead.
 * `scripts` run from the last that has both sides, if any has, to the end.
 */
export function keepLastMark(scripts: readonly Script[]): void {
  const marks = scripts.flatMap(({ ops }) =>
    ops.filter((op) => isBreak(op.old) || isBreak(op.fresh)),
  );
  const [old, fresh] = [marks.findLast((op) => op.old), marks.findLast((op) => op.fresh)];
  if (!old || !fresh || old === fresh) return;
  const last: Op = { old: old.old, fresh: fresh.fresh };
  [old.old, fresh.fresh] = [undefined, undefined];
  for (const script of scripts) script.ops = script.ops.filter((op) => op.old ?? op.fresh);
  scripts.at(-1)?.ops.push(last);
}

const endsSection = (mark: Inline | undefined): boolean =>
  isBreak(mark) && sectionOf(mark.atom.node) !== undefined;

/** A mark cannot gain or lose a section break under tracking, so such a one is replaced. */
export function withSectionsApart(ops: readonly Op[]): Op[] {
  return ops.flatMap((op): Op | Op[] => {
    const { old, fresh } = op;
    if (!old || !fresh || endsSection(old) === endsSection(fresh)) return op;
    return endsSection(old) ? [{ fresh }, { old }] : [{ old }, { fresh }];
  });
}
