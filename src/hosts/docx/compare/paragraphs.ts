import { diffExactly } from "../../../core/text/exact-diff.ts";
import { isLiveMark, isMark, liveTextOf, type Atom } from "../../ooxml/atoms.ts";
import { noteKindOf } from "../../ooxml/notes.ts";
import { textBoxesOf } from "../../ooxml/read-document.ts";
import { NOTE_REFERENCES } from "../../ooxml/spans.ts";
import type { XmlElement } from "../../ooxml/xml.ts";
import { assemble } from "../assemble.ts";
import { cutAtEach, outsideRevisions, sharedWrappers, stepPastEndings } from "../cut.ts";
import { insertedMark } from "../marks.ts";
import { withUniqueIds, type Signer } from "../revisions.ts";
import { atomsToStrike, strike } from "../strike.ts";
import { adoptedParagraph, carry } from "./carry.ts";
import type { CompareContext } from "./context.ts";
import { glyphedAtoms, plainly, type Paragraph } from "./items.ts";
import { unshownIn } from "./looks.ts";

const isGlyph = (atom: Atom): boolean => liveTextOf(atom) !== "" && plainly(atom.text) === "";

/** The old paragraph's atoms with the new one's words tracked, or undefined if the words are the same. */
export function redlined(
  old: Paragraph,
  fresh: Paragraph,
  context: CompareContext,
): Atom[] | undefined {
  const isSame = old.text === fresh.text;
  const isPlain = isSame && plainly(old.text) === old.text;
  if (
    isPlain &&
    old.nodes[0].source === fresh.nodes[0].source &&
    !old.nodes[0].source?.includes("hyperlink")
  )
    return undefined;

  const differences = diffExactly(old.text, fresh.text);
  const was = cutAtEach(
    glyphedAtoms(old, context.old),
    differences.flatMap(({ start, end }) => [start, end]),
  );
  const now = cutAtEach(
    glyphedAtoms(fresh, context.fresh),
    differences.flatMap(({ from, text }) => [from, from + text.length]),
  );
  const stretches = differences.map(({ start, end, from, text }) => ({
    gone: stretchOf(was.atoms, was.indexAt(start), was.indexAt(end), text),
    come: stretchOf(now.atoms, now.indexAt(from), now.indexAt(from + text.length), ""),
    signer: start === 0 ? context.signer.opening() : context.signer,
  }));
  const kept = (all: Atom[], side: "gone" | "come"): Atom[] => {
    const changed = new Set(stretches.flatMap((stretch) => [...stretch[side].chosen]));
    return all.filter((atom) => !changed.has(atom) && !isMark(atom) && liveTextOf(atom) !== "");
  };
  const [keptOld, keptFresh] = [kept(was.atoms, "gone"), kept(now.atoms, "come")];
  context.unshown.push(...unshownIn(old, fresh, keptOld, keptFresh, context));
  compareWithin(keptOld.filter(isGlyph), keptFresh.filter(isGlyph), context);
  if (isSame) return undefined;

  const { atoms } = was;
  let done = 0;
  const marked = stretches.flatMap(({ gone, come, signer }) => {
    // A note's own number stays ahead of words put at its start.
    const after = gone.chosen.size > 0 ? gone.to : stepPastEndings(atoms, gone.to);
    const at = Math.min(after, atoms.length - 1);
    const around = outsideRevisions(sharedWrappers(atoms[at - 1], atoms[at]));
    const added = now.atoms.slice(come.from, come.to).filter((atom) => come.chosen.has(atom));
    const placed = carry(added, fresh, signer, context).map((atom) => ({
      ...atom,
      wrappers: [...around, ...atom.wrappers],
    }));
    // `strike` takes the last atom for a paragraph mark, so it is given one to spare.
    const before = struck(atoms.slice(done, at + 1), gone.chosen, signer, context).slice(0, -1);
    done = at;
    return [...before, ...placed];
  });
  return [...marked, ...atoms.slice(done)];
}

interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly chosen: ReadonlySet<Atom>;
}

/** The text between two indexes, with the codes of any field whose whole result is in it. */
function stretchOf(atoms: readonly Atom[], start: number, end: number, text: string): Stretch {
  let [from, to] = [start, end];
  // A field is whole only if the text on either side is outside it, so no more need be looked at.
  const isEmpty = (atom: Atom | undefined): boolean => atom !== undefined && !liveTextOf(atom);
  while (isEmpty(atoms[from - 1])) from--;
  while (isEmpty(atoms[to])) to++;
  from = Math.max(from - 1, 0);
  const near = atoms.slice(from, to + 1);
  const chosen = atomsToStrike(near, start - from, end - from, { start, end, text }, new Set());
  const last = near.findLastIndex((atom) => chosen.has(atom));
  return { from, to: Math.max(end, from + last + 1), chosen };
}

function struck(
  atoms: Atom[],
  doomed: ReadonlySet<Atom>,
  signer: Signer,
  context: CompareContext,
): Atom[] {
  for (const { node } of doomed) {
    const old = NOTE_REFERENCES.includes(node.name) ? context.old.noteAt(node) : undefined;
    if (old) context.stories.push({ part: noteKindOf(node), old });
  }
  return strike(atoms, doomed, signer);
}

function compareWithin(
  old: readonly Atom[],
  fresh: readonly Atom[],
  context: CompareContext,
): void {
  old.forEach(({ node }, index) => {
    const twin = fresh[index]?.node ?? node;
    if (NOTE_REFERENCES.includes(node.name)) {
      const note = context.old.noteAt(node);
      if (note)
        context.stories.push({
          part: noteKindOf(node),
          old: note,
          fresh: context.fresh.noteAt(twin),
        });
    }
    const boxes = textBoxesOf(twin);
    textBoxesOf(node).forEach((copies, at) => {
      for (const [copy, box] of copies.entries())
        if (box)
          context.stories.push({
            part: "textbox",
            old: box,
            fresh: boxes[at]?.[0],
            isCopy: copy > 0,
          });
    });
  });
}

/** A paragraph struck out whole, or all but its mark. */
export function removed(old: Paragraph, keepsMark: boolean, context: CompareContext): Atom[] {
  const atoms = glyphedAtoms(old, context.old);
  const end = atoms.length - Number(keepsMark);
  const change = { start: 0, end: 0, text: "" };
  const doomed = atomsToStrike(atoms, 0, end, change, new Set(atoms));
  for (const atom of atoms)
    if (/noteRef$/.test(atom.node.name) && atom.deletedBy === undefined) doomed.add(atom);
    // Text that is marked hidden stays so when it is struck. White or tiny text would show.
    else if (atom.unseen && atom.unseen !== "faint" && atom.node.name === "w:t") doomed.add(atom);
  return struck(atoms, doomed, context.signer.opening(), context);
}

export function added(fresh: Paragraph, context: CompareContext): Atom[] {
  const signer = context.signer.opening();
  return [
    ...carry(glyphedAtoms(fresh, context.fresh), fresh, signer, context),
    insertedMark(adoptedParagraph(fresh.nodes[0], context), signer),
  ];
}

export function withMarkStruck(atoms: Atom[], { signer }: CompareContext): Atom[] {
  return strike(atoms, new Set(atoms.slice(-1).filter(isLiveMark)), signer);
}

export function paragraphsFrom(atoms: readonly Atom[], { signer }: CompareContext): XmlElement[] {
  return withUniqueIds(assemble(atoms), signer);
}
