import type { Pairable } from "../../../core/text/pair-up.ts";
import { atomsOf, isLiveMark, isMark, type Atom, type OpenFields } from "../../ooxml/atoms.ts";
import { isObject, NOTE_REFERENCES, spansOf } from "../../ooxml/spans.ts";
import { isContainer, isDeletedContainer } from "../../ooxml/story.ts";
import type { Unseen } from "../../ooxml/visibility.ts";
import { descendants, elementsOf, localName, textOf, type XmlElement } from "../../ooxml/xml.ts";
import type { Version } from "./context.ts";

// A story as it is compared: its live paragraphs and tables, whatever controls stand around them.
// Only what a reader sees has text, since a revision's colour would show even white words.

interface Unit extends Pairable {
  /** It has words, and none of them can be seen. */
  readonly isUnseen: boolean;
}

export interface Paragraph extends Unit {
  readonly kind: "paragraph";
  /** More than one where pending deletions join them. */
  readonly nodes: readonly [XmlElement, ...XmlElement[]];
  readonly openFields: OpenFields;
}

export interface Cell {
  readonly node: XmlElement;
  readonly items: readonly Item[];
}

export interface Row extends Unit {
  readonly node: XmlElement;
  readonly cells: readonly Cell[];
}

export interface Table extends Unit {
  readonly kind: `table ${string}`;
  readonly nodes: readonly [XmlElement];
  readonly rows: readonly Row[];
}

export type Item = Paragraph | Table;

/** No XML can hold a lone surrogate, so these can stand in text for what is not text. */
const FIRST_GLYPH = 0xdc00;
const PAGE_GLYPH = "\uDFFF";
export const plainly = (text: string): string => text.replace(/\p{Cs}/gu, "");

/** One character for a note's mark, symbol, picture or equation. Those that read alike get the same. */
function glyphOf(atom: Atom): string {
  const { node } = atom;
  const isSymbol = node.name === "w:sym";
  if (!isSymbol && !NOTE_REFERENCES.includes(node.name) && !isObject(atom)) return "";
  const isEquation = localName(node).startsWith("oMath");
  const key = isSymbol
    ? (node.attributes["w:char"] ?? "")
    : isEquation
      ? descendants(node, "m:t").map(textOf).join("")
      : isObject(atom)
        ? ""
        : node.name;
  let hash = 0;
  for (const character of key) hash = (hash * 31 + character.charCodeAt(0)) % 1021;
  return String.fromCharCode(FIRST_GLYPH + hash);
}

const PAGE_NUMBER = /^\s*(PAGE|NUMPAGES|SECTIONPAGES)\b/i;

/** What an atom is compared by. A page number is one glyph, whatever Word last computed it to be. */
function comparedText(atom: Atom): string {
  if (isMark(atom) || !PAGE_NUMBER.test(atom.fields.at(-1)?.field.instruction ?? ""))
    return atom.text || glyphOf(atom);
  return atom.node.attributes["w:fldCharType"] === "end" ? PAGE_GLYPH : "";
}

export interface ComparedAtom extends Atom {
  readonly unseen?: Unseen;
}

/** The atoms of one `w:p`, each with the text that it is compared by. */
function comparedAtoms(
  paragraph: XmlElement,
  openFields: OpenFields,
  { formatting: { visibility } }: Version,
  mayStayPacked: boolean,
): ComparedAtom[] {
  const judge = visibility.within(paragraph);
  const atoms = atomsOf(
    [paragraph],
    openFields,
    ({ formats }) => mayStayPacked && !formats.some(judge),
  );
  const hidden = atoms.some((atom) => visibility.whyUnseen(atom, paragraph))
    ? spansOf(atoms, paragraph, visibility).filter(({ kind }) => kind === "hidden")
    : [];
  let offset = 0;
  return atoms.map((atom) => {
    if (isMark(atom) || atom.deletedBy !== undefined) return { ...atom, text: comparedText(atom) };
    const at = offset;
    offset += atom.text.length;
    // A span takes in the spaces between white words.
    const isInSpan = atom.text !== "" && hidden.some(({ start, end }) => start <= at && at < end);
    const unseen = isInSpan ? judge(atom.format) : visibility.whyUnseen(atom, paragraph);
    const text = unseen ? "" : comparedText(atom);
    return text === atom.text && !unseen ? atom : { ...atom, text, unseen };
  });
}

export function glyphedAtoms({ nodes, openFields }: Paragraph, version: Version): ComparedAtom[] {
  let fields = openFields;
  return nodes.flatMap((node) => {
    const atoms = comparedAtoms(node, fields, version, false);
    fields = atoms.at(-1)?.fields ?? [];
    return atoms;
  });
}

const areUnseen = (units: readonly Unit[]): boolean =>
  units.some(({ isUnseen }) => isUnseen) &&
  units.every(({ isUnseen, text }) => isUnseen || text.trim() === "");

function liveElements(parent: XmlElement, names: readonly string[]): XmlElement[] {
  return elementsOf(parent).flatMap((node) => {
    if (node.name !== "w:p" && (!isContainer(node) || isDeletedContainer(node))) return [];
    return names.includes(node.name) ? node : liveElements(node, names);
  });
}

export function itemsOf(story: XmlElement, version: Version): Item[] {
  let fields: OpenFields = [];

  function read(parent: XmlElement): Item[] {
    const items: Item[] = [];
    let [nodes, text, openFields] = [[] as XmlElement[], "", fields];
    let hidesWords = false;
    const endParagraph = (hasMark: boolean): void => {
      const [first, ...rest] = nodes;
      if (first && (hasMark || text !== "")) {
        const { style } = version.formatting.lookOf(first);
        const isUnseen = hidesWords && text.trim() === "";
        items.push({
          kind: "paragraph",
          nodes: [first, ...rest],
          text,
          style,
          openFields,
          isUnseen,
        });
      }
      [nodes, text, openFields, hidesWords] = [[], "", fields, false];
    };
    for (const node of liveElements(parent, ["w:p", "w:tbl"])) {
      if (node.name === "w:tbl") {
        endParagraph(false);
        items.push(...readTable(node));
        continue;
      }
      const atoms = comparedAtoms(node, fields, version, true);
      for (const atom of atoms)
        if (!isMark(atom) && atom.deletedBy === undefined) text += atom.text;
      hidesWords ||=
        atoms.some(({ unseen, node: { name } }) => unseen && name === "w:t") ||
        version.formatting.visibility.backdropOf(node).isConcealed === true;
      nodes.push(node);
      fields = atoms.at(-1)?.fields ?? [];
      if (isLiveMark(atoms.at(-1))) endParagraph(true);
    }
    endParagraph(false);
    return items;
  }

  function readTable(table: XmlElement): Table[] {
    const rows = liveElements(table, ["w:tr"]).map((node): Row => {
      const cells = liveElements(node, ["w:tc"]).map((cell) => ({ node: cell, items: read(cell) }));
      const texts = cells.map(({ items }) => items.map(({ text }) => text).join(" "));
      const isUnseen = areUnseen(cells.flatMap(({ items }) => items));
      // A hidden row is no version of one in view.
      const kind = [cells.length, isUnseen].join();
      return { node, cells, text: texts.join(" | "), kind, isUnseen };
    });
    const columns = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const text = rows.map((row) => row.text).join("\n");
    return rows.length > 0
      ? [
          {
            kind: `table ${String(columns)}`,
            nodes: [table],
            rows,
            text,
            isUnseen: areUnseen(rows),
          },
        ]
      : [];
  }

  return read(story);
}
