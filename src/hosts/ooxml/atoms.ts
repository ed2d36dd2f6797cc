import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { isPacked, unpack, type PackedRuns } from "./packed-runs.ts";
import { answerIn, baseOf, tickOf } from "./readings.ts";
import { LIMITS, UnreadableDocument } from "./unreadable.ts";
import { child, element, textOf, type XmlElement } from "./xml.ts";

/** A complex field, from its `begin` character to its `end` (ECMA-376 §17.16.18). */
export interface Field {
  instruction: string;
  closed: boolean;
  /** The tick or choice of a form field that has no result of its own. */
  answer?: string;
}

interface OpenField {
  readonly field: Field;
  readonly showsResult: boolean;
}

/** The fields open at some point, outermost first. A table of contents spans paragraphs. */
export type OpenFields = readonly OpenField[];

/**
 * The smallest thing in a paragraph: a piece of text, a tab, a field character, a bookmark, or the
 * paragraph mark. A flat list of these is easy to cut and splice, and loses nothing of the tree.
 */
export interface Atom {
  /** For a paragraph mark, the `w:p`. */
  readonly node: XmlElement;
  /** For a paragraph mark that we have struck out, the `w:p` as it was. */
  readonly was?: XmlElement;
  readonly run?: XmlElement;
  /** The run's `w:rPr`. */
  readonly format?: XmlElement;
  /** The links, content controls and revisions around it, outermost first. */
  readonly wrappers: readonly XmlElement[];
  readonly fields: OpenFields;
  /** Its characters, even if struck out. */
  readonly text: string;
  readonly insertedBy?: string;
  readonly deletedBy?: string;
}

export const INSERTIONS = ["w:ins", "w:moveTo"];
export const DELETIONS = ["w:del", "w:moveFrom"];
/** What struck text is called once it stands again. */
export const LIVE_NAMES = new Map([
  ["w:delText", "w:t"],
  ["w:delInstrText", "w:instrText"],
]);
const WRAPPERS = new Set([
  ...INSERTIONS,
  ...DELETIONS,
  ...[
    "w:hyperlink",
    "w:sdt",
    "w:sdtContent",
    "w:smartTag",
    "w:customXml",
    "w:fldSimple",
    "w:dir",
    "w:bdo",
  ],
]);
const CHARACTERS = new Map([
  ["w:tab", "\t"],
  ["w:ptab", "\t"],
  ["w:br", "\n"],
  ["w:cr", "\n"],
  ["w:noBreakHyphen", "\u2011"],
  ["w:softHyphen", "\u00AD"],
]);

export const isMark = (atom: Atom): boolean => atom.node.name === "w:p";
export const isLiveMark = (atom: Atom | undefined): boolean =>
  atom !== undefined && isMark(atom) && atom.deletedBy === undefined;
export const liveTextOf = (atom: Atom): string => (atom.deletedBy === undefined ? atom.text : "");

/** Its text is how it reads, and cannot be cut or searched for. */
export const isReading = ({ node, text }: Atom): boolean =>
  text !== "" && /^w:(ruby|sym|fldChar)$/.test(node.name);

export function liveText(atoms: readonly Atom[]): string {
  return atoms.map(liveTextOf).join("");
}

export function isRevision({ name }: XmlElement): boolean {
  return INSERTIONS.includes(name) || DELETIONS.includes(name);
}

/** Links and form fields hold what the user typed. Word computes the result of any other field. */
export function isComputed({ instruction }: Field): boolean {
  return !/^\s*(HYPERLINK|FORMTEXT)\b/i.test(instruction);
}

/** Who made the revision among `properties`, if it has one of those kinds. */
export function authorIn(
  properties: XmlElement | undefined,
  kinds: readonly string[],
): string | undefined {
  if (!properties) return undefined;
  for (const kind of kinds) {
    const revision = child(properties, kind);
    if (revision) return revision.attributes["w:author"] ?? "";
  }
  return undefined;
}

/**
 * The atoms of consecutive paragraphs. Each mark's `fields` are those still open after it.
 * A caller that only reads may let packed runs stand as one atom, which is much quicker.
 */
export function atomsOf(
  paragraphs: readonly XmlElement[],
  openAtStart: OpenFields = [],
  staysPacked: (runs: PackedRuns) => boolean = () => false,
): Atom[] {
  const atoms: Atom[] = [];
  let fields = openAtStart;

  function readRunItem(node: XmlElement): { text: string; fields: OpenFields } {
    const innermost = fields.at(-1);
    const before = fields;
    if (node.name === "w:fldChar") {
      const type = node.attributes["w:fldCharType"];
      if (type === "begin") {
        if (fields.length >= LIMITS.depth) throw new UnreadableDocument("too-deep");
        fields = [
          ...fields,
          {
            field: { instruction: "", closed: false, answer: answerIn(child(node, "w:ffData")) },
            showsResult: false,
          },
        ];
      } else if (innermost) {
        fields = fields.slice(0, -1);
        if (type === "separate") fields = [...fields, { ...innermost, showsResult: true }];
        else innermost.field.closed = true;
      }
      const isShown = type === "end" && fields.every((open) => open.showsResult);
      return {
        text: (isShown && innermost?.field.answer) || "",
        fields: type === "begin" ? fields : before,
      };
    }
    if (innermost && /^w:(instr|delInstr)Text$/.test(node.name))
      innermost.field.instruction += textOf(node);
    const text = fields.every((open) => open.showsResult) ? charactersOf(node) : "";
    if (innermost && text !== "") innermost.field.answer = undefined;
    return { text, fields };
  }

  function read(
    parent: XmlElement,
    wrappers: readonly XmlElement[],
    insertedBy?: string,
    deletedBy?: string,
  ): void {
    for (const node of parent.children) {
      if (typeof node === "string" || node.name === "w:pPr") continue;
      const before = atoms.length;
      if (isPacked(node)) {
        if (staysPacked(node)) {
          const { text } = readRunItem(node);
          atoms.push({ node, wrappers, fields, text, insertedBy, deletedBy });
        } else read(element("w:p", {}, unpack(node)), wrappers, insertedBy, deletedBy);
      } else if (node.name === "w:r") {
        const format = child(node, "w:rPr");
        for (const item of node.children) {
          if (typeof item === "string" || item.name === "w:rPr") continue;
          const { text, fields: around } = readRunItem(item);
          atoms.push({
            node: item,
            run: node,
            format,
            wrappers,
            fields: around,
            text,
            insertedBy,
            deletedBy,
          });
        }
      } else if (WRAPPERS.has(node.name)) {
        const author = node.attributes["w:author"] ?? "";
        const inserter = INSERTIONS.includes(node.name) ? author : insertedBy;
        read(
          node,
          [...wrappers, node],
          inserter,
          DELETIONS.includes(node.name) ? author : deletedBy,
        );
      }
      if (atoms.length === before) {
        atoms.push({
          node,

          wrappers,
          fields,
          text: "",
          insertedBy,
          deletedBy,
        });
      }
    }
  }

  for (const paragraph of paragraphs) {
    read(paragraph, []);
    const mark = child(child(paragraph, "w:pPr"), "w:rPr");
    const insertedBy = authorIn(mark, INSERTIONS);
    const deletedBy = authorIn(mark, DELETIONS);
    atoms.push({
      node: paragraph,

      wrappers: [],
      fields,
      text: PARAGRAPH_BREAK,
      insertedBy,
      deletedBy,
    });
  }
  return atoms;
}

function charactersOf(node: XmlElement): string {
  if (isPacked(node)) return node.text;
  if (node.name === "w:ruby") return baseOf(node);
  if (node.name === "w:sym") return tickOf(node) ?? "";
  if (node.name !== "w:t" && node.name !== "w:delText") return CHARACTERS.get(node.name) ?? "";
  const text = textOf(node);
  return node.attributes["xml:space"] === "preserve"
    ? text
    : text.replace(/^[ \t\r\n]+|(?<![ \t\r\n])[ \t\r\n]+$/g, "");
}
