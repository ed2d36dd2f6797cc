import { diffExactly } from "../../../core/text/exact-diff.ts";
import { isLiveMark, isMark, liveTextOf, type Atom } from "../../ooxml/atoms.ts";
import { textBoxesOf } from "../../ooxml/read-document.ts";
import { NOTE_REFERENCES } from "../../ooxml/spans.ts";
import type { XmlElement } from "../../ooxml/xml.ts";
import { assemble } from "../assemble.ts";
import { cutAtEach, outsideRevisions, sharedWrappers, stepPastEndings } from "../cut.ts";
import { insertedMark } from "../marks.ts";
import { withUniqueIds, type Signer } from "../revisions.ts";
import { atomsToStrike, strike } from "../strike.ts";
import { adoptedParagraph, carry } from "./carry.ts";
import { glyphedAtoms, plainly, type Paragraph } from "./items.ts";
import { unshownIn } from "./looks.ts";
import type { Workbench } from "./workbench.ts";

const isGlyph = (atom: Atom): boolean => liveTextOf(atom) !== "" && plainly(atom.text) === "";
const noteKindOf = ({ name }: XmlElement): "footnote" | "endnote" =>
  name === "w:footnoteReference" ? "footnote" : "endnote";

/** The old paragraph's atoms with the new one's words tracked, or undefined if the words are the same. */
export function redlined(old: Paragraph, fresh: Paragraph, bench: Workbench): Atom[] | undefined {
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
    glyphedAtoms(old, bench.old),
    differences.flatMap(({ start, end }) => [start, end]),
  );
  const now = cutAtEach(
    glyphedAtoms(fresh, bench.fresh),
    differences.flatMap(({ from, text }) => [from, from + text.length]),
  );
  const stretches = differences.map(({ start, end, from, text }) => ({
    gone: stretchOf(was.atoms, was.indexAt(start), was.indexAt(end), text),
    come: stretchOf(now.atoms, now.indexAt(from), now.indexAt(from + text.length), ""),
    signer: start === 0 ? bench.signer.opening() : bench.signer,
  }));
  const kept = (all: Atom[], side: "gone" | "come"): Atom[] => {
    const changed = new Set(stretches.flatMap((stretch) => [...stretch[side].chosen]));
    return all.filter((atom) => !changed.has(atom) && !isMark(atom) && liveTextOf(atom) !== "");
  };
  const [keptOld, keptFresh] = [kept(was.atoms, "gone"), kept(now.atoms, "come")];
  bench.unshown.push(...unshownIn(old, fresh, keptOld, keptFresh, bench));
  compareWithin(keptOld.filter(isGlyph), keptFresh.filter(isGlyph), bench);
  if (isSame) return undefined;

  const { atoms } = was;
  let done = 0;
  const marked = stretches.flatMap(({ gone, come, signer }) => {
    // A note's own number stays ahead of words put at its start.
    const after = gone.chosen.size > 0 ? gone.to : stepPastEndings(atoms, gone.to);
    const at = Math.min(after, atoms.length - 1);
    const around = outsideRevisions(sharedWrappers(atoms[at - 1], atoms[at]));
    const added = now.atoms.slice(come.from, come.to).filter((atom) => come.chosen.has(atom));
    const placed = carry(added, fresh, signer, bench).map((atom) => ({
      ...atom,
      wrappers: [...around, ...atom.wrappers],
    }));
    // `strike` takes the last atom for a paragraph mark, so it is given one to spare.
    const before = struck(atoms.slice(done, at + 1), gone.chosen, signer, bench).slice(0, -1);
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
  bench: Workbench,
): Atom[] {
  for (const { node } of doomed) {
    const old = NOTE_REFERENCES.includes(node.name) ? bench.old.noteAt(node) : undefined;
    if (old) bench.jobs.push({ part: noteKindOf(node), old });
  }
  return strike(atoms, doomed, signer);
}

function compareWithin(old: readonly Atom[], fresh: readonly Atom[], bench: Workbench): void {
  old.forEach(({ node }, index) => {
    const twin = fresh[index]?.node ?? node;
    if (NOTE_REFERENCES.includes(node.name)) {
      const note = bench.old.noteAt(node);
      if (note)
        bench.jobs.push({ part: noteKindOf(node), old: note, fresh: bench.fresh.noteAt(twin) });
    }
    const boxes = textBoxesOf(twin);
    textBoxesOf(node).forEach((copies, at) => {
      for (const [copy, box] of copies.entries())
        if (box)
          bench.jobs.push({ part: "textbox", old: box, fresh: boxes[at]?.[0], isCopy: copy > 0 });
    });
  });
}

/** A paragraph struck out whole, or all but its mark. */
export function removed(old: Paragraph, keepsMark: boolean, bench: Workbench): Atom[] {
  const atoms = glyphedAtoms(old, bench.old);
  const end = atoms.length - Number(keepsMark);
  const change = { start: 0, end: 0, text: "" };
  const doomed = atomsToStrike(atoms, 0, end, change, new Set(atoms));
  for (const atom of atoms)
    if (/noteRef$/.test(atom.node.name) && atom.deletedBy === undefined) doomed.add(atom);
    // Text that is marked hidden stays so when it is struck. White or tiny text would show.
    else if (atom.unseen && atom.unseen !== "faint" && atom.node.name === "w:t") doomed.add(atom);
  return struck(atoms, doomed, bench.signer.opening(), bench);
}

export function added(fresh: Paragraph, bench: Workbench): Atom[] {
  const signer = bench.signer.opening();
  return [
    ...carry(glyphedAtoms(fresh, bench.fresh), fresh, signer, bench),
    insertedMark(adoptedParagraph(fresh.nodes[0], bench), signer),
  ];
}

export function withMarkStruck(atoms: Atom[], { signer }: Workbench): Atom[] {
  return strike(atoms, new Set(atoms.slice(-1).filter(isLiveMark)), signer);
}

export function paragraphsFrom(atoms: readonly Atom[], { signer }: Workbench): XmlElement[] {
  return withUniqueIds(assemble(atoms), signer);
}
