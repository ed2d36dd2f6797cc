import type { Pairable } from "../../../../core/text/pair-up.ts";
import type { OpenFields } from "../../../ooxml/atoms.ts";
import { skippedBy, spanOf } from "../../../ooxml/cells.ts";
import { INKLESS } from "../../../ooxml/insets.ts";
import { remember } from "../../../ooxml/remember.ts";
import { isContainer, isDeletedContainer, sectionOf } from "../../../ooxml/story.ts";
import type { XmlElement } from "../../../ooxml/xml.ts";
import { contentOf, isBookmark, joined, type Content } from "./content.ts";
import { controlKey, isBound, isControl } from "./keys.ts";
import type { Reader, Version } from "./version.ts";

// A story as it is compared: its paragraphs, tables and controls, with pending revisions accepted.

interface Unit extends Pairable {
  /** It has words, and none of them can be seen. */
  readonly isUnseen: boolean;
}

export interface Paragraph extends Unit {
  readonly type: "paragraph";
  /** More than one where pending deletions join them. */
  readonly nodes: readonly XmlElement[];
  readonly content: Content;
  /** The one whose number and format it has. */
  readonly leading: XmlElement;
  readonly openFields: OpenFields;
  /** The starts and ends of bookmarks that stand beside it, outside any paragraph. */
  readonly before: readonly XmlElement[];
  readonly after: XmlElement[];
}

export interface Cell {
  readonly node: XmlElement;
  /** The first column of the grid that it covers. */
  readonly column: number;
  readonly items: readonly Item[];
  readonly text: string;
}

export interface Row extends Unit {
  readonly node: XmlElement;
  readonly cells: readonly Cell[];
  /** The controls that stand around it or its cells. */
  readonly controls: string;
}

export interface Table extends Unit {
  readonly type: "table";
  readonly node: XmlElement;
  readonly rows: readonly Row[];
}

export interface Control extends Unit {
  readonly type: "control";
  readonly node: XmlElement;
  readonly items: readonly Item[];
}

/** Such as a document embedded whole. It cannot be tracked. */
export interface Unknown extends Unit {
  readonly type: "unknown";
  readonly node: XmlElement;
}

export type Item = Paragraph | Table | Control | Unknown;

export const textIn = (units: readonly Pairable[], between = " "): string =>
  units.map(({ text }) => text).join(between);

const areUnseen = (units: readonly Unit[]): boolean =>
  units.some(({ isUnseen }) => isUnseen) &&
  units.every(({ isUnseen, text }) => isUnseen || text.trim() === "");

const isRow = ({ name }: XmlElement): boolean => name === "w:tr";
const isCell = ({ name }: XmlElement): boolean => name === "w:tc";
const isBlock = (node: XmlElement): boolean =>
  node.name === "w:p" ||
  node.name === "w:tbl" ||
  isControl(node) ||
  !(isContainer(node) || INKLESS.test(node.name) || node.name === "mc:Fallback");

const stories = new WeakMap<Version, Map<XmlElement, readonly Item[]>>();

export const itemsOf = (story: XmlElement, reader: Reader): readonly Item[] =>
  remember(
    remember(stories, reader.version, () => new Map<XmlElement, readonly Item[]>()),
    story,
    () => readItems(story, reader),
  );

function readItems(story: XmlElement, reader: Reader): Item[] {
  const { lookOf, visibility } = reader.version.formatting;
  let fields: OpenFields = [];
  let bookmarks: XmlElement[] = [];
  let controls = "";
  let latest: Paragraph | undefined;

  /** Looks through what has no meaning of its own there, and notes the bookmarks on its way. */
  function eachLive(
    parent: XmlElement,
    isWanted: (node: XmlElement) => boolean,
    visit: (node: XmlElement) => void,
  ): void {
    for (const node of parent.children) {
      if (typeof node === "string") continue;
      const holdsOthers = node.name !== "w:p" && isContainer(node);
      if (isBookmark(node)) bookmarks.push(node);
      else if (holdsOthers && isDeletedContainer(node)) continue;
      else if (isWanted(node)) visit(node);
      else if (holdsOthers) {
        if (isControl(node)) controls += controlKey(node);
        eachLive(node, isWanted, visit);
      }
    }
  }

  function paragraphOf(
    nodes: XmlElement[],
    contents: Content[],
    openFields: OpenFields,
  ): Paragraph | undefined {
    const at = contents.findLastIndex(({ whole }) => whole !== "");
    const leading = nodes.at(at);
    const content = joined(contents, at);
    if (!leading || !content) return undefined;
    const { text, picture } = content;
    if (!content.hasLiveMark && text + picture === "") return undefined;
    const isUnseen =
      (content.hidden !== "" || visibility.backdropOf(leading).isConcealed === true) &&
      text.trim() + picture === "" &&
      !nodes.some(sectionOf) &&
      content.fields.length === openFields.length;
    const { style } = lookOf(leading);
    const before = bookmarks;
    bookmarks = [];
    latest = {
      type: "paragraph",
      nodes,
      content,
      leading,
      text,
      style,
      openFields,
      isUnseen,
      before,
      after: [],
    };
    return latest;
  }

  function read(parent: XmlElement): Item[] {
    const items: Item[] = [];
    const nodes: XmlElement[] = [];
    const contents: Content[] = [];
    let openFields = fields;
    const endParagraph = (): void => {
      const paragraph =
        nodes.length > 0 && paragraphOf(nodes.splice(0), contents.splice(0), openFields);
      if (paragraph) items.push(paragraph);
      openFields = fields;
    };
    eachLive(parent, isBlock, (node) => {
      if (node.name === "w:p") {
        const content = contentOf(node, fields, reader);
        nodes.push(node);
        contents.push(content);
        fields = content.fields;
        if (content.hasLiveMark) endParagraph();
        return;
      }
      endParagraph();
      if (node.name === "w:tbl") items.push(...readTable(node));
      else if (isControl(node)) {
        const inner = read(node);
        const [text, isUnseen] = [textIn(inner), areUnseen(inner)];
        items.push({
          type: "control",
          kind: controlKey(node) + (isBound(node) ? text : ""),
          node,
          items: inner,
          text,
          isUnseen,
        });
      } else items.push({ type: "unknown", node, text: "", isUnseen: false });
      openFields = fields;
    });
    endParagraph();
    // Copied, since a list that was pushed to keeps room for more.
    return items.slice();
  }

  function readRow(node: XmlElement): Row {
    let column = skippedBy(node, "w:gridBefore");
    const cells: Cell[] = [];
    eachLive(node, isCell, (cell) => {
      const items = read(cell);
      cells.push({ node: cell, column, items, text: textIn(items) });
      column += spanOf(cell);
    });
    const isUnseen =
      cells.some(({ items }) => items.some((item) => item.isUnseen)) &&
      areUnseen(cells.flatMap(({ items }) => items));
    const row = { node, cells, text: textIn(cells, " | "), isUnseen, controls };
    controls = "";
    return row;
  }

  function readTable(node: XmlElement): Table[] {
    const rows: Row[] = [];
    eachLive(node, isRow, (row) => rows.push(readRow(row)));
    const style = String(rows.reduce((most, { cells }) => Math.max(most, cells.length), 0));
    const [text, isUnseen] = [textIn(rows, "\n"), areUnseen(rows)];
    return rows.length > 0 ? [{ type: "table", node, rows, text, style, isUnseen }] : [];
  }

  const items = read(story);
  latest?.after.push(...bookmarks);
  return items;
}

/** Less what is wholly out of sight. A cell or story must still end with a paragraph. */
export function inSight(items: readonly Item[]): readonly Item[] {
  if (!items.some(({ isUnseen }) => isUnseen)) return items;
  const shown = items.filter(({ isUnseen }) => !isUnseen);
  const last = items.at(-1);
  const isNeeded =
    last?.type === "paragraph" && last.isUnseen && (shown.at(-1)?.type ?? "table") === "table";
  return isNeeded ? [...shown, last] : shown;
}
