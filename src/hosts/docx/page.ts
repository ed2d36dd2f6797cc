import { LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import { languageOf } from "../../core/language/script.ts";
import type { Direction } from "../../core/language/traits.ts";
import { atomsOf, isMark, liveText, type Atom } from "../ooxml/atoms.ts";
import type { Formatting } from "../ooxml/formatting.ts";
import { partOfKind, type Parts } from "../ooxml/parts.ts";
import { isObject, NOTE_REFERENCES } from "../ooxml/spans.ts";
import { isContainer, isDeletedContainer } from "../ooxml/story.ts";
import { child, descendants, elementsOf, isOn, valueOf, type XmlElement } from "../ooxml/xml.ts";

// Enough of a document's look to read and mark it up on screen. It is not a page layout.

export interface PageRun {
  readonly kind: "text" | "note" | "picture" | "mark";
  readonly text: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly capitals: boolean;
  readonly hidden: boolean;
  readonly points: number;
  readonly insertedBy?: string;
  readonly deletedBy?: string;
}

export interface PageParagraph {
  readonly runs: readonly PageRun[];
  readonly direction: Direction;
  readonly language: LanguageCode;
  readonly align: "start" | "center" | "end" | "justify";
  readonly indentPoints: number;
  readonly comments: readonly { readonly author: string; readonly text: string }[];
}

export interface PageTable {
  readonly direction: Direction;
  readonly rows: readonly {
    readonly deleted: boolean;
    readonly cells: readonly {
      readonly element: XmlElement;
      readonly span: number;
      readonly continues: boolean;
    }[];
  }[];
}

const TWIPS_IN_POINT = 20;
const DEFAULT_HALF_POINTS = 22;

/** The elements of those names in `parent`, looking through content controls and the like. */
function through(parent: XmlElement, ...names: string[]): XmlElement[] {
  return elementsOf(parent).flatMap((node) =>
    names.includes(node.name) ? node : isContainer(node) ? through(node, ...names) : [],
  );
}

export const contentOf = (parent: XmlElement): XmlElement[] => through(parent, "w:p", "w:tbl");

export function drawTable(table: XmlElement): PageTable {
  return {
    direction: isOn(child(child(table, "w:tblPr"), "w:bidiVisual")) ? "rtl" : "ltr",
    rows: through(table, "w:tr").map((row) => ({
      deleted: isDeletedContainer(row),
      cells: through(row, "w:tc").map((element) => {
        const properties = child(element, "w:tcPr");
        const continues =
          child(properties, "w:vMerge") !== undefined &&
          valueOf(properties, "w:vMerge") !== "restart";
        return { element, span: Number(valueOf(properties, "w:gridSpan")) || 1, continues };
      }),
    })),
  };
}

export function drawParagraph(
  paragraph: XmlElement,
  parts: Parts,
  formatting: Formatting,
): PageParagraph {
  const { styles, lookOf } = formatting;
  const atoms = atomsOf([paragraph]);
  const { isBidi, item } = lookOf(paragraph);
  const language = languageOf(atoms.map(({ text }) => text).join(""));
  const direction = isBidi ? "rtl" : LANGUAGES[language].direction;

  const justification = styles.ofParagraph(paragraph, "w:jc")?.attributes["w:val"] ?? "";
  // In a right-to-left paragraph "right" means the end, unless the file never said that it is one.
  const toEnd = ["right", "end"].includes(justification) && (isBidi || direction === "ltr");
  const align =
    justification === "center"
      ? "center"
      : /^both|Kashida$/.test(justification)
        ? "justify"
        : toEnd
          ? "end"
          : "start";

  const ownOrListIndent = [paragraph, item?.list.levels[item.depth]].map((owner) =>
    child(child(owner, "w:pPr"), "w:ind"),
  );
  const indent =
    (ownOrListIndent.find(Boolean) ?? styles.ofParagraph(paragraph, "w:ind"))?.attributes ?? {};
  const twips =
    (Number(indent["w:left"] ?? indent["w:start"]) || 0) - (Number(indent["w:hanging"]) || 0);

  const commentIds = atoms
    .filter(({ node }) => node.name === "w:commentReference")
    .map(({ node }) => node.attributes["w:id"]);
  const comments = (commentIds.length > 0 ? elementsOf(partOfKind(parts, "comments")) : [])
    .filter(({ attributes }) => commentIds.includes(attributes["w:id"]))
    .map((comment) => ({
      author: comment.attributes["w:author"] ?? "",
      text: descendants(comment, "w:p")
        .map((line) => liveText(atomsOf([line]).slice(0, -1)))
        .join("\n"),
    }));

  return {
    runs: mergeAlike(atoms.flatMap((atom) => drawRun(atom, paragraph, formatting) ?? [])),
    direction,
    language,
    align,
    indentPoints: Math.max(twips, 0) / TWIPS_IN_POINT,
    comments,
  };
}

function drawRun(atom: Atom, paragraph: XmlElement, { styles }: Formatting): PageRun | undefined {
  const { text, insertedBy, deletedBy } = atom;
  const isRevised = (insertedBy ?? deletedBy) !== undefined;
  const kind = isMark(atom)
    ? "mark"
    : NOTE_REFERENCES.includes(atom.node.name)
      ? "note"
      : isObject(atom)
        ? "picture"
        : "text";
  if ((kind === "mark" && !isRevised) || (kind === "text" && text === "")) return undefined;

  const property = (name: string): XmlElement | undefined =>
    styles.ofRun(atom.format, paragraph, name);
  const script = isOn(property("w:rtl")) ? "Cs" : "";
  const halfPoints =
    Number((property(`w:sz${script}`) ?? property("w:sz"))?.attributes["w:val"]) ||
    DEFAULT_HALF_POINTS;
  return {
    kind,
    text: kind === "text" ? text : "",
    bold: isOn(property(`w:b${script}`)),
    italic: isOn(property(`w:i${script}`)),
    underline: (property("w:u")?.attributes["w:val"] ?? "none") !== "none",
    capitals: isOn(property("w:caps")),
    hidden: isOn(property("w:vanish")),
    points: halfPoints / 2,
    insertedBy,
    deletedBy,
  };
}

function mergeAlike(runs: readonly PageRun[]): PageRun[] {
  const lookOf = (run: PageRun): string => JSON.stringify({ ...run, text: "" });
  const merged: PageRun[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last?.kind === "text" && lookOf(last) === lookOf(run))
      merged.splice(-1, 1, { ...last, text: last.text + run.text });
    else merged.push(run);
  }
  return merged;
}
