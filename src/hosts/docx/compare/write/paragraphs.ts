import { isMark, type Atom } from "../../../ooxml/atoms.ts";
import { idOf } from "../../../ooxml/threads.ts";
import { element, type XmlElement } from "../../../ooxml/xml.ts";
import { assemble } from "../../assemble.ts";
import { withUniqueIds } from "../../revisions.ts";
import { isBallast, isBreak, isLeaf, type Inline, type Leaf } from "../plan/inlines.ts";
import type { Op, Script } from "../plan/script.ts";
import { textIn } from "../read/items.ts";
import type { Scene } from "../scene.ts";
import { createPen, marker } from "./pen.ts";
import { newMark, oldMark } from "./marks.ts";

/** What is written, and the earlier version's element that it replaces, if any. */
export type Written = readonly [made: XmlElement, old?: XmlElement];

const markIn = (inline: Inline | undefined): Leaf | undefined =>
  inline && isLeaf(inline) && isMark(inline.atom) ? inline : undefined;

/** For each op, the mark that ends its paragraph in that version. */
function nextMarks(ops: readonly Op[], side: "old" | "fresh"): Map<Op, Leaf | undefined> {
  let next: Leaf | undefined;
  return new Map(
    ops.toReversed().map((op) => {
      const inline = op[side];
      if (isBreak(inline)) next = inline;
      return [op, next];
    }),
  );
}

/** The paragraphs of scripts that follow each other. */
export function writeScripts(scripts: readonly Script[], scene: Scene): Written[] {
  const asTheyWere = (): Written[] =>
    scripts.flatMap(({ old }) =>
      old.flatMap(({ nodes }) => nodes.map((node): Written => [node, node])),
    );
  const marks = scripts.flatMap(({ ops }) => ops.filter((op) => markIn(op.old ?? op.fresh)));
  const [nextOld, nextFresh] = [nextMarks(marks, "old"), nextMarks(marks, "fresh")];
  const atoms: Atom[] = [];
  /** Of moves that take their mark with them, by the paragraph that they follow. */
  const ends = new Map<number, XmlElement>();
  const replaced: (XmlElement | undefined)[] = [];
  let [hasOld, hasFresh, isChanged] = [false, false, false];

  for (const script of scripts) {
    const { ops, old, fresh, move } = script;
    const pen = createPen(script, scene);
    const range =
      move === undefined
        ? undefined
        : scene.signer
            .opening()
            .sign(old.length > 0 ? "w:moveFromRangeStart" : "w:moveToRangeStart");
    const from = atoms.length;
    const breaks = ops.filter((op) => isBreak(op.old) || isBreak(op.fresh));
    // A lone mark that is added or struck has only changed places with the last of its cell.
    const isReshaped =
      old.length !== fresh.length ||
      (breaks.length > 1 && !breaks.every((op) => op.old && op.fresh));
    let isRestyled = false;

    for (const op of ops) {
      const [was, now] = [markIn(op.old), markIn(op.fresh)];
      if (!was && !now) {
        for (const atom of pen.write(op)) atoms.push(atom);
        hasOld ||= op.old !== undefined && !isBallast(op.old);
        hasFresh ||= op.fresh !== undefined && !isBallast(op.fresh);
        continue;
      }
      if (was) {
        const isLive = was.atom.deletedBy === undefined;
        const isLeading = was.text !== "" || old.some(({ leading }) => leading === was.atom.node);
        const like = now ?? (hasFresh && isLeading ? nextFresh.get(op) : undefined);
        const mark = oldMark(
          was,
          like,
          now ? "kept" : isLive ? pen.revisionOfMark("del") : undefined,
          scene,
        );
        isRestyled ||=
          mark !== was.atom && (now !== undefined || !isLive) && old.length === fresh.length;
        isChanged ||= mark !== was.atom;
        atoms.push(mark);
      } else if (now)
        atoms.push(
          newMark(now, hasOld ? nextOld.get(op) : undefined, pen.revisionOfMark("ins"), scene),
        );

      replaced.push(was?.atom.node);
      [hasOld, hasFresh] = [false, false];
      pen.startParagraph();
    }

    if (range && move !== undefined) {
      const end = element(range.name.replace("Start", "End"), { "w:id": idOf(range) });
      const last = atoms.at(-1);
      if (last && isMark(last) && !breaks.some((op) => op.old && op.fresh))
        ends.set(replaced.length - 1, end);
      else atoms.splice(last && isMark(last) ? -1 : atoms.length, 0, marker(end, []));
      atoms.splice(
        from,
        0,
        marker(element(range.name, { ...range.attributes, "w:name": move }), []),
      );
    }
    const [before, after] = [textIn(old, "\n"), textIn(fresh, "\n")];
    const kind = old.length === 0 ? "added" : fresh.length === 0 ? "removed" : "changed";
    if (move !== undefined) {
      if (kind === "added") scene.tell("moved", after, after);
    } else if (isReshaped || pen.did.retype) scene.tell(kind, before, after);
    else if (isRestyled || pen.did.restyle) scene.tell("formatted", before, after);
    isChanged ||= isReshaped || Object.values(pen.did).includes(true);
  }

  if (!isChanged) return asTheyWere();
  return withUniqueIds(assemble(atoms), scene.signer).flatMap((paragraph, at) =>
    [paragraph, ends.get(at) ?? []].flat().map((node): Written => [node, replaced[at]]),
  );
}
