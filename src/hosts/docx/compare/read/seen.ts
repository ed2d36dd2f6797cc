import { groupBy } from "../../../../core/group-by.ts";
import { atomsOf, isMark, liveText, type Atom, type OpenFields } from "../../../ooxml/atoms.ts";
import { INKLESS } from "../../../ooxml/insets.ts";
import { isPacked } from "../../../ooxml/packed-runs.ts";
import { spansOf } from "../../../ooxml/spans.ts";
import { isHiddenShape } from "../../../ooxml/switched-off.ts";
import type { Unseen } from "../../../ooxml/visibility.ts";
import { descendants, elementsOf, type XmlElement } from "../../../ooxml/xml.ts";
import { countsPages } from "./codes.ts";
import type { Version } from "./version.ts";

// Only what a reader sees is compared, since a revision's colour would show even white words.

export interface SeenAtom extends Atom {
  readonly unseen?: Unseen;
  /** A page number as Word last worked it out. */
  readonly isCached?: boolean;
}

const PAGE_NUMBER = /^[\s-]{0,3}(\p{Nd}{0,4}|[ivxlcdm]{1,7})[\s-]{0,3}$/iu;

/** The field that an atom is the result of, if that counts pages. */
function counterOf({ text, fields, wrappers, deletedBy }: Atom): object | undefined {
  if (text === "" || deletedBy !== undefined || fields.length + wrappers.length === 0)
    return undefined;
  const field = fields.at(-1)?.field;
  return countsPages(field?.instruction)
    ? field
    : wrappers.find(({ attributes }) => countsPages(attributes["w:instr"]));
}

/** Words typed over a page number are no page number. */
function cachedIn(atoms: readonly Atom[]): Set<Atom> {
  const results = [...groupBy(atoms.filter(counterOf), counterOf).values()];
  return new Set(results.filter((result) => PAGE_NUMBER.test(liveText(result))).flat());
}

/** It has ink, and its characters, if any, do not say all about it. */
export function isGlyph({ node }: Atom): boolean {
  if (isPacked(node) || node.name === "w:t" || node.name === "w:p") return false;
  if (node.name === "w:br") return (node.attributes["w:type"] ?? "textWrapping") !== "textWrapping";
  return /noteRef$|^w:ptab$/.test(node.name) || !INKLESS.test(node.name);
}

export const isShown = (atom: SeenAtom): boolean => atom.deletedBy === undefined && !atom.unseen;
export const fieldCharacter = ({ node }: Atom): string | undefined =>
  node.attributes["w:fldCharType"];

function isSwitchedOff(object: XmlElement): boolean {
  const drawings = object.name.startsWith("w:") ? [object] : descendants(object, "w:drawing");
  return drawings.some((one) =>
    (one.name === "w:drawing" ? [one] : elementsOf(one)).some(isHiddenShape),
  );
}

export function seenAtoms(
  paragraph: XmlElement,
  openFields: OpenFields,
  { formatting: { visibility } }: Version,
  mayStayPacked: boolean,
): SeenAtom[] {
  const judge = visibility.within(paragraph);
  const atoms = atomsOf(
    [paragraph],
    openFields,
    ({ formats }) => mayStayPacked && !formats.some(judge),
  );
  const whyUnseen = (atom: Atom): Unseen | undefined => {
    if (isGlyph(atom))
      return isSwitchedOff(atom.node) ? "concealed" : visibility.whyUnseen(atom, paragraph);
    return atom.run && visibility.whyUnseen(atom, paragraph);
  };
  if (!atoms.some((atom) => whyUnseen(atom) ?? counterOf(atom))) return atoms;
  const hidden = spansOf(atoms, paragraph, visibility).filter(({ kind }) => kind === "hidden");
  const cached = cachedIn(atoms);
  let offset = 0;
  return atoms.map((atom) => {
    if (isMark(atom) || atom.deletedBy !== undefined) return atom;
    const at = offset;
    offset += atom.text.length;
    // A span takes in the spaces between white words.
    const isInSpan = atom.text !== "" && hidden.some(({ start, end }) => start <= at && at < end);
    const unseen = isInSpan ? judge(atom.format) : whyUnseen(atom);
    return unseen || cached.has(atom) ? { ...atom, unseen, isCached: cached.has(atom) } : atom;
  });
}
