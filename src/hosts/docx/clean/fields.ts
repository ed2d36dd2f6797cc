import { isPublic } from "../../../core/document/appearance.ts";
import { isPacked, unpack } from "../../ooxml/packed-runs.ts";
import { remember } from "../../ooxml/remember.ts";
import {
  elementsOf,
  textOf,
  withEachChild,
  type Replacement,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { without } from "../properties.ts";
import { resolvePart } from "../resolve/resolve.ts";
import { distinctElements, elementsNamed, holds } from "./inventory.ts";
import type { Leave, Tell } from "./ledger.ts";
import { isPlain } from "./plain.ts";
import { transformNamed } from "./transform.ts";
import { isFormal } from "./vocabulary.ts";

export interface FieldCode {
  /** The field's first character, or its `w:fldSimple`. */
  readonly start: XmlElement;
  /** With the results of the fields inside it. */
  code: string;
  /** Its characters and its code: all but its result. */
  readonly workings: XmlElement[];
  isClosed: boolean;
  holdsPageNumber: boolean;
}

/** Fields that are worked out from the document itself, or whose code is what the page shows. */
const OWN_FIELDS =
  /^(=|(PAGE|NUMPAGES|SECTION|SECTIONPAGES|REF|PAGEREF|NOTEREF|STYLEREF|SEQ|TOC|TOA|INDEX|TC|TA|XE|DATE|TIME|LISTNUM|AUTONUM(LGL|OUT)?|SYMBOL|EQ|ADVANCE|FORM(TEXT|CHECKBOX|DROPDOWN)|(MACRO|GOTO)BUTTON|(DISPLAY)?BARCODE|BIDIOUTLINE|EMBED|SHAPE)\b)/i;
const PAGE_NUMBER = /^\s*(PAGE|NUMPAGES|SECTION|SECTIONPAGES)\b/i;
const CODE = /^w:(instrText|delInstrText)$/;

/** For a link, its address, which is empty if it leads to a bookmark. */
export function addressIn(code: string): string | undefined {
  const [, rest] = /^\s*HYPERLINK\b(.*)/is.exec(code) ?? [];
  const bare = rest?.replace(/\\[lot]\s*("[^"]*"|\S+)|(?<=\s)\\[mnh](?!\S)/gi, "");
  return bare?.trim().replace(/^"|"$/g, "");
}

const known = new WeakMap<XmlElement, readonly FieldCode[]>();

/** Every field of a part. A field may span paragraphs, and a text box has fields of its own. */
export const fieldsIn = (root: XmlElement): readonly FieldCode[] =>
  remember(known, root, readFields);

function readFields(root: XmlElement): FieldCode[] {
  const fields: FieldCode[] = [];
  const begin = (start: XmlElement, code: string, isClosed: boolean): FieldCode => {
    const field = { start, code, workings: [], isClosed, holdsPageNumber: false };
    fields.push(field);
    return field;
  };

  function visit(parent: XmlElement, open: { field: FieldCode; inCode: boolean }[]): void {
    for (const node of parent.children) {
      if (typeof node === "string" || (open.length === 0 && isPlain(node))) continue;
      const type = node.name === "w:fldChar" ? node.attributes["w:fldCharType"] : undefined;
      if (type === "begin") open.push({ field: begin(node, "", false), inCode: true });
      if (node.name === "w:fldSimple") begin(node, node.attributes["w:instr"] ?? "", true);
      if (open.length === 0 && !CODE.test(node.name)) {
        visit(node, node.name === "w:txbxContent" ? [] : open);
        continue;
      }
      const innermost = open.at(-1);
      const coding = open.filter(({ inCode }) => inCode).map(({ field }) => field);
      const isInRun =
        parent.name === "w:r" && node.name !== "w:rPr" && node.name !== "w:commentReference";
      if (isInRun || isPacked(node)) for (const field of coding) field.workings.push(node);
      const writing = coding.at(-1);
      if (writing && isPacked(node)) writing.code += node.text;
      else if (writing && (CODE.test(node.name) || /^w:(t|delText)$/.test(node.name)))
        writing.code += textOf(node);
      // Code that belongs to no field is never shown.
      else if (CODE.test(node.name))
        begin(node, `PRIVATE ${textOf(node)}`, true).workings.push(node);
      if (innermost && type === "separate") innermost.inCode = false;
      if (innermost && type === "end") {
        open.pop();
        innermost.field.workings.push(node);
        innermost.field.isClosed = true;
      }
      if (
        PAGE_NUMBER.test(
          type === "end" ? (innermost?.field.code ?? "") : (node.attributes["w:instr"] ?? ""),
        )
      )
        for (const field of coding) field.holdsPageNumber = true;
      visit(node, node.name === "w:txbxContent" ? [] : open);
    }
  }
  if (holds(root, /^w:(fldChar|fldSimple|instrText|delInstrText)$/)) visit(root, []);
  return fields;
}

/** Turns each field that draws on anything outside the document into the words that it shows. */
export function withoutOutsideFields(
  root: XmlElement,
  bookmarks: ReadonlySet<string>,
  tell: Tell,
): XmlElement {
  const gone = new Set<XmlElement>();
  for (const { start, code, workings, isClosed, holdsPageNumber } of fieldsIn(root)) {
    const address = addressIn(code);
    const isOwn =
      address === undefined
        ? OWN_FIELDS.test(code.trim()) ||
          bookmarks.has(code.trim().split(/\s/)[0]?.toLowerCase() ?? "")
        : address === "" || isPublic(address);
    // A condition on the page number shows different words on different pages.
    if (isOwn || !isClosed || holdsPageNumber || gone.has(start)) continue;
    tell(/[\\/]{2}/.test(code) || address ? "path" : "data", address ?? code.trim());
    for (const node of [start, ...workings]) gone.add(node);
  }
  if (gone.size === 0) return root;
  const unlinked = (node: XmlElement): Replacement => {
    if (!gone.has(node)) return isPlain(node) ? node : withEachChild(node, unlinked);
    if (isPacked(node)) return unpack(node).map((run) => without(run, "w:t"));
    return node.name === "w:fldSimple" ? elementsOf(node).flatMap(unlinked) : [];
  };
  return withEachChild(root, unlinked);
}

/** In lower case, since Word ignores the case of these names. */
export function bookmarksIn(root: XmlElement): string[] {
  return elementsNamed(root, /^w:bookmarkStart$/).flatMap(
    ({ attributes }) => attributes["w:name"]?.toLowerCase() ?? [],
  );
}

/** Every word in a field's code or a link's anchor, in lower case: each may name a bookmark. */
export function namesCitedIn(root: XmlElement): string[] {
  const anchors = distinctElements(root)
    .map(({ attributes }) => attributes["w:anchor"])
    .filter((name) => name !== undefined);
  // A name may be half struck out, and must be there whichever way that is settled.
  const views = !holds(root, /^w:delInstrText$/)
    ? [root]
    : (["accept", "reject"] as const).map((resolution) =>
        resolvePart(root, resolution, () => true),
      );
  const words = views
    .flatMap(fieldsIn)
    .flatMap(({ code }) => [...code.split(/[\s"]+/), ...code.split(/[^\p{L}\p{N}_]+/u)]);
  return [...anchors, ...words].map((name) => name.toLowerCase());
}

/** The names that Word, LibreOffice and Google Docs make up. */
const isMadeUp = (name: string): boolean =>
  /^(_(Ref|Toc|Hlk|Hlt|bookmark)\d+|_top|_GoBack|OLE_LINK\d+|__Ref\w*Heading_+[\w\d]*\d|_?(heading=h|bookmark=id|kix)\.[a-z\d]{6,13})$/i.test(
    name,
  );

export function withoutIdleBookmarks(
  root: XmlElement,
  cited: ReadonlySet<string>,
  tell: Tell,
): XmlElement {
  const nameOf = (start: XmlElement): string => start.attributes["w:name"] ?? "";
  const isIdle = (start: XmlElement): boolean => !cited.has(nameOf(start).toLowerCase());
  const ids = new Set(
    elementsNamed(root, /^w:bookmarkStart$/)
      .filter(isIdle)
      .map(({ attributes }) => attributes["w:id"]),
  );
  if (ids.size === 0) return root;
  return transformNamed(root, /^w:bookmark(Start|End)$/, (node) => {
    if (node.name === "w:bookmarkEnd") return ids.has(node.attributes["w:id"]) ? [] : node;
    if (!isIdle(node)) return node;
    if (isMadeUp(nameOf(node))) tell("history");
    else tell("label", nameOf(node));
    return [];
  });
}

/** The arguments of fields that the format defines, and the parts of a date. */
const KEYWORD =
  /^(MERGEFORMAT(INET)?|CHARFORMAT|ARABIC\w*|ALPHABETIC|ROMAN|ORDINAL|(Card|Ord|Dollar)Text|Caps|FirstCap|Upper|Lower|SUM|AVERAGE|PRODUCT|ABOVE|BELOW|LEFT|RIGHT|NoMacro|Figure|Table|Equation|Heading|Symbol|Wingdings|\w+Default|[dMyhHms]+)$/i;

/** Lists each bookmark and field code that says more than the pages do. `isShown` judges a word or an address. */
export function listCodes(
  root: XmlElement,
  bookmarks: ReadonlySet<string>,
  isShown: (text: string) => boolean,
  leave: Leave,
): void {
  const saysNothing = (text: string): boolean =>
    isMadeUp(text) ||
    (text.match(/[\p{L}\p{N}]+/gu) ?? []).every(
      (word) => KEYWORD.test(word) || isFormal(word) || isShown(word),
    );
  for (const node of distinctElements(root)) {
    const name = node.attributes[node.name === "w:bookmarkStart" ? "w:name" : "w:anchor"];
    if (name !== undefined && !saysNothing(name)) leave("bookmark", name, node);
  }
  for (const { start, code } of fieldsIn(root)) {
    const address = addressIn(code) ?? "";
    if (address !== "" && !isShown(address)) leave("link", address, start);
    const words = code
      .trim()
      .replace(address, "")
      .replace(OWN_FIELDS, "")
      .replace(/^HYPERLINK/i, "")
      .split(/[\s"]+/);
    if (!words.every((word) => bookmarks.has(word.toLowerCase()) || saysNothing(word)))
      leave("field", code.trim(), start);
  }
}
