import { isMark, isRevision, type Field, type OpenFields } from "../../../ooxml/atoms.ts";
import { isPacked } from "../../../ooxml/packed-runs.ts";
import { textBoxesOf } from "../../../ooxml/read-document.ts";
import { NOTE_REFERENCES } from "../../../ooxml/spans.ts";
import { child, type XmlElement } from "../../../ooxml/xml.ts";
import { remember } from "../../../ooxml/remember.ts";
import { codeAround, codeOf, countsPages, type Code } from "./codes.ts";
import { isComplex } from "./formats.ts";
import { controlKey, formKey, isControl, objectKey } from "./keys.ts";
import { fieldCharacter, isGlyph, isShown, seenAtoms, type SeenAtom } from "./seen.ts";
import type { Reader, Version } from "./version.ts";

/** Versions that share their formats share these too. */
const CONTENTS = new WeakMap<Version["formats"], Map<XmlElement, Content>>();

export const ASPECTS = ["picture", "link", "field", "control", "formatting"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** All that one `w:p` shows, in a form that is the same however its runs are cut. */
export interface Content extends Readonly<Record<Aspect, string>> {
  readonly text: string;
  /** The format of the paragraph and of its mark. */
  readonly look: string;
  /** Each stretch that no reader sees. */
  readonly hidden: string;
  /** `text` and `hidden` as they stand together. */
  readonly whole: string;
  /** The fields and links that lead to a bookmark. */
  readonly references: readonly Code[];
  readonly bookmarks: readonly { readonly node: XmlElement; readonly offset: number }[];
  readonly notes: readonly XmlElement[];
  readonly boxes: readonly XmlElement[];
  /** Those still open after it. */
  readonly fields: OpenFields;
  readonly hasLiveMark: boolean;
  /** What it was read on. */
  readonly ground: string;
}

export const isBookmark = ({ name }: XmlElement): boolean => name.startsWith("w:bookmark");

/** Right-to-left letters have their direction whether or not their run is marked with it. */
const neutralsIn = (text: string): string =>
  text.replace(/(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}]|[\p{M}\p{Cf}\s]/gu, "");

/** A page number or a tick takes its look from the character that begins its field. */
export const lendsLook = (atom: SeenAtom): boolean =>
  fieldCharacter(atom) === "begin"
    ? countsPages(atom.fields.at(-1)?.field.instruction) ||
      child(atom.node, "w:ffData") !== undefined
    : false;

export function contentOf(paragraph: XmlElement, openFields: OpenFields, reader: Reader): Content {
  if (openFields.length > 0) return read(paragraph, openFields, reader);
  const { version } = reader;
  const contents = remember(CONTENTS, version.formats, () => new Map<XmlElement, Content>());
  const known = contents.get(paragraph);
  if (known?.ground === version.groundOf(paragraph)) return known;
  const content = read(paragraph, openFields, reader);
  contents.set(paragraph, content);
  return content;
}

/** Of paragraphs that pending deletions join, and that look like the one at `leading`. */
export function joined(contents: readonly Content[], leading: number): Content | undefined {
  if (contents.length === 1) return contents[0];
  const [main, last] = [contents.at(leading), contents.at(-1)];
  if (!main || !last) return main;
  const strings = ([...ASPECTS, "text", "hidden", "whole"] as const).map((key) => [
    key,
    contents.map((one) => one[key]).join(""),
  ]);
  const lists = (["references", "bookmarks", "notes", "boxes"] as const).map((key) => [
    key,
    contents.flatMap<unknown>((one) => one[key]),
  ]);
  return {
    ...last,
    ...(Object.fromEntries([...strings, ...lists]) as Partial<Content>),
    look: main.look,
  };
}

const NONE: readonly never[] = [];
const orNone = <Item>(items: readonly Item[]): readonly Item[] => (items.length > 0 ? items : NONE);

function read(paragraph: XmlElement, openFields: OpenFields, reader: Reader): Content {
  const { version } = reader;
  const atoms = seenAtoms(paragraph, openFields, version, true);
  const said = { picture: "", link: "", field: "", control: "", formatting: "" };
  const last = { picture: "", link: "", field: "", control: "", formatting: "" };
  const references: Code[] = [];
  const bookmarks: Content["bookmarks"][number][] = [];
  const notes: XmlElement[] = [];
  const boxes: XmlElement[] = [];
  /** Each field and wrapper that has been met. */
  let codes: Map<Field | XmlElement, Code | undefined> | undefined;
  let text = "";
  let hidden = "";
  let whole = "";
  let turned = "";
  let wasHidden = false;

  const say = (aspect: Aspect, value: string, offset = text.length): void => {
    said[aspect] += `${String(offset)}:${value};`;
  };
  /** Says it where it starts to hold. */
  const hold = (aspect: Aspect, value: string, offset?: number): boolean => {
    if (last[aspect] === value) return false;
    say(aspect, (last[aspect] = value), offset);
    return true;
  };
  /** Of the next run of an atom that starts where `text` ends. */
  function look(format: XmlElement | undefined, words: string, from: number, to: number): void {
    const shown = version.runFormat(format, paragraph);
    if (last.formatting !== shown.key)
      hold("formatting", shown.key, text.length + Math.min(from, words.length));
    if (isComplex(shown)) turned += neutralsIn(words.slice(from, to));
  }

  /** The links, fields, controls and other wrappers around an atom. */
  function surround({ node, wrappers, fields }: SeenAtom, isInked: boolean): void {
    const [links, around] = [[] as Code[], { field: "", control: "", formatting: "" }];
    const own = node.name === "w:fldSimple" ? [node] : [];
    for (const owner of [...wrappers, ...own, ...fields.map(({ field }) => field)]) {
      const isMet = (codes ??= new Map()).has(owner);
      if (!isMet)
        codes.set(owner, "name" in owner ? codeAround(owner, reader) : codeOf(owner.instruction));
      const code = codes.get(owner);
      if (code?.isLink) links.push(code);
      else if (code) {
        around.field += `${code.key}|`;
        if (code.bookmark && !isMet) references.push(code);
      } else if ("name" in owner && isControl(owner)) around.control += `${controlKey(owner)}|`;
      else if ("name" in owner && !isRevision(owner))
        around.formatting += owner.attributes["w:val"] ?? "";
    }
    hold("field", around.field);
    hold("control", around.control + around.formatting);
    const link = links.map(({ key, bookmark }) => `${key}${bookmark ? "#" : ""}`).join();
    if (
      isInked &&
      (hold("link", link) || links.some((code) => code.bookmark && !references.includes(code)))
    )
      references.push(...links.filter(({ bookmark }) => bookmark));
  }

  for (const atom of atoms) {
    const { node } = atom;
    if (isBookmark(node)) bookmarks.push({ node, offset: text.length });
    if (isMark(atom) || atom.deletedBy !== undefined) continue;
    const isObject = isGlyph(atom);
    if (NOTE_REFERENCES.includes(node.name)) notes.push(node);
    else if (isObject) boxes.push(...textBoxesOf(node).map(([box]) => box));
    if (atom.text !== "" && !atom.isCached) {
      whole += atom.text;
      if (atom.unseen) hidden += (wasHidden ? "" : " ") + atom.text;
      wasHidden = atom.unseen !== undefined;
    }
    if (!isShown(atom) || (atom.isCached && atom.fields.length > 0)) continue;

    const isInked = isObject || (atom.text !== "" && !atom.isCached);
    const opens =
      fieldCharacter(atom) === "begin" || node.name === "w:sdtPr" || node.name === "w:fldSimple";
    if (!isInked && !opens && !atom.isCached) continue;
    if (atom.wrappers.length + atom.fields.length > 0 || opens || codes) surround(atom, isInked);
    if (child(node, "w:ffData")) say("field", formKey(node));
    if (isObject) say("picture", version.shorten(objectKey(node, reader)));
    const words = atom.isCached ? "" : atom.text;
    if (isPacked(node)) {
      let from = 0;
      node.lengths.forEach((length, at) => {
        if (length > 0) look(node.formats[at], words, from, (from += length));
      });
    } else if (atom.run && (isInked || atom.isCached || lendsLook(atom)))
      look(atom.format, words, 0, words.length);
    text += words;
  }

  const mark = atoms.at(-1);
  return {
    picture: said.picture,
    link: said.link,
    field: said.field,
    control: said.control,
    formatting: version.shorten(said.formatting + turned),
    look: `${version.paragraphFormat(paragraph).key} ${version.runFormat(child(child(paragraph, "w:pPr"), "w:rPr"), paragraph).key}`,
    text,
    hidden: hidden.trim(),
    whole: hidden === "" ? text : whole,
    references: orNone(references),
    bookmarks: orNone(bookmarks),
    notes: orNone(notes),
    boxes: orNone(boxes),
    fields: mark?.fields ?? [],
    hasLiveMark: mark?.deletedBy === undefined,
    ground: version.groundOf(paragraph),
  };
}
