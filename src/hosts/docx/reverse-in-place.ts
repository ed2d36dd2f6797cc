import { cutAfter } from "../../core/document/pieces.ts";
import { groupBy } from "../../core/group-by.ts";
import { atomsOf, DELETIONS, INSERTIONS, isMark, liveTextOf, type Atom } from "../ooxml/atoms.ts";
import type { ParsedDocument } from "../ooxml/read-document.ts";
import type { Site } from "../ooxml/revision-sites.ts";
import { child, elementsOf, type Replacements, type XmlElement } from "../ooxml/xml.ts";
import { assemble } from "./assemble.ts";
import { outsideRevisions } from "./cut.ts";
import { tracked } from "./insert.ts";
import { insertedMark } from "./marks.ts";
import { newRuns } from "./new-runs.ts";
import { withUniqueIds, type Signer } from "./revisions.ts";
import { strike } from "./strike.ts";

/**
 * Takes back, each where it stands, the plain words, splits and joins among these revisions.
 * A comparison goes by whole words and paragraphs, so it would retype their neighbours under our name.
 * Whole paragraphs, rows, fields and notes are left to it.
 */
export function reversedInPlace(
  { entries, formatting: { styles, visibility } }: ParsedDocument,
  sites: readonly Site[],
  signer: Signer,
): Replacements {
  const byOwner = groupBy(sites, ({ owner }) => owner);
  function isChosen(atom: Atom, paragraph: XmlElement, kinds: readonly string[]): boolean {
    const revisions = isMark(atom)
      ? elementsOf(child(child(paragraph, "w:pPr"), "w:rPr"))
      : atom.wrappers;
    const chosen = byOwner.get(paragraph) ?? [];
    return chosen.some(({ node }) => kinds.includes(node.name) && revisions.includes(node));
  }
  const keepsWords = (paragraph: XmlElement): boolean =>
    atomsOf([paragraph]).some(
      (atom) =>
        !isMark(atom) && liveTextOf(atom).trim() !== "" && !isChosen(atom, paragraph, INSERTIONS),
    );

  function reversed(paragraph: XmlElement, isLast: boolean): XmlElement[] | undefined {
    const atoms = atomsOf([paragraph]);
    const own = isLast ? atoms.slice(0, -1) : atoms;
    const added = new Set(own.filter((atom) => isChosen(atom, paragraph, INSERTIONS)));
    const taken = new Set(own.filter((atom) => isChosen(atom, paragraph, DELETIONS)));
    const isPlain = (atom: Atom): boolean =>
      isMark(atom) ||
      (/^w:(t|delText|tab)$/.test(atom.node.name) &&
        atom.fields.length === 0 &&
        !visibility.whyUnseen(atom, paragraph));
    const chosen = new Set([...added, ...taken]);
    if (chosen.size === 0 || ![...chosen].every(isPlain)) return undefined;

    const retyped = (atom: Atom): Atom[] =>
      isMark(atom)
        ? [insertedMark(paragraph, signer)]
        : tracked(
            newRuns(atom.text, atom, { paragraph, styles }),
            outsideRevisions(atom.wrappers),
            signer,
          );
    const stretches = cutAfter(atoms, (a, b) => !chosen.has(a) || !chosen.has(b) || isMark(b));
    const marked = stretches.flatMap((stretch) => [
      ...stretch,
      ...stretch.filter((atom) => taken.has(atom) && !added.has(atom)).flatMap(retyped),
    ]);
    const doomed = new Set([...added].filter(({ deletedBy }) => deletedBy === undefined));
    if (doomed.size === 0 && marked.length === atoms.length) return undefined;
    return withUniqueIds(assemble(strike(marked, doomed, signer)), signer);
  }

  const isSplit = (paragraph: XmlElement): boolean =>
    byOwner.has(paragraph) &&
    atomsOf([paragraph]).some((atom) => isMark(atom) && isChosen(atom, paragraph, INSERTIONS));
  const wholes = cutAfter(
    entries,
    ({ block, paragraphs }) => !block.joinsNext || !paragraphs.slice(-1).some(isSplit),
  ).map((halves) => halves.flatMap(({ paragraphs }) => paragraphs));
  return new Map(
    wholes
      .filter((paragraphs) => paragraphs.some((one) => byOwner.has(one)))
      .flatMap((all) => {
        const kept = all.slice(all.findIndex(keepsWords), all.findLastIndex(keepsWords) + 1);
        return kept.flatMap((paragraph) => {
          const made = reversed(paragraph, paragraph === kept.at(-1));
          return made ? [[paragraph, made] as const] : [];
        });
      }),
  );
}
