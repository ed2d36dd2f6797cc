import type { Block, Part, Warning } from "../../core/document/snapshot.ts";
import { atomsOf, authorIn, DELETIONS, liveText, type Atom, type OpenFields } from "./atoms.ts";
import { blockOf, type UnfinishedBlock, type SourcedBlock } from "./blocks.ts";
import type { Formatting } from "./formatting.ts";
import type { ListItem } from "./numbering.ts";
import { isLockedControl, isObject, NOTE_REFERENCES } from "./spans.ts";
import type { Judge } from "./visibility.ts";
import { child, localName, type XmlElement } from "./xml.ts";

/** One run of prose: the body, a note, a header or a text box. */
export interface Story {
  readonly blocks: readonly UnfinishedBlock[];
  /** Every paragraph in order, struck out or not. */
  readonly paragraphs: readonly XmlElement[];
  readonly noteReferences: readonly Atom[];
  readonly objects: readonly XmlElement[];
  readonly sections: readonly XmlElement[];
  readonly warnings: readonly Warning["code"][];
}

const CONTAINERS = new Set([
  "tbl",
  "tr",
  "tc",
  "sdt",
  "sdtContent",
  "customXml",
  "ins",
  "moveTo",
  "del",
  "moveFrom",
  "AlternateContent",
  "Choice",
]);

export function isContainer(node: XmlElement): boolean {
  return CONTAINERS.has(localName(node));
}

export function isDeletedContainer(node: XmlElement): boolean {
  return (
    DELETIONS.includes(node.name) ||
    authorIn(child(node, "w:trPr"), DELETIONS) !== undefined ||
    child(child(node, "w:tcPr"), "w:cellDel") !== undefined
  );
}

export function sectionOf(paragraph: XmlElement): XmlElement | undefined {
  return child(child(paragraph, "w:pPr"), "w:sectPr");
}

export function readStory(
  root: XmlElement,
  part: Part,
  formatting: Formatting,
  count: (item: ListItem) => string,
  /** The blocks of an earlier state, by their leading paragraphs. */
  earlier?: ReadonlyMap<XmlElement, SourcedBlock>,
): Story {
  const story = {
    blocks: [] as UnfinishedBlock[],
    paragraphs: [] as XmlElement[],
    noteReferences: [] as Atom[],
    objects: [] as XmlElement[],
    sections: [] as XmlElement[],
    warnings: [] as Warning["code"][],
  };
  let pending: Atom[] = [];
  let fieldsAtBlock: OpenFields = [];
  let fields: OpenFields = [];
  let cell: Block["cell"];
  let rows = 0;

  function startBlock(): void {
    pending = [];
    fieldsAtBlock = fields;
  }

  const pendingBlock = (judge?: Judge): UnfinishedBlock =>
    blockOf(pending, fieldsAtBlock, part, formatting, judge);

  function endBlock(draft: UnfinishedBlock, readOnly: boolean): void {
    const { item } = formatting.lookOf(draft.leading);
    // Word gives no number to a paragraph that is only a section break.
    const isBreak = draft.block.text === "" && sectionOf(draft.leading) !== undefined;
    draft.block.label = item && !isBreak ? count(item) : "";
    draft.block.joinsNext = true;
    draft.block.readOnly = readOnly;
    draft.block.cell = cell;
    story.blocks.push(draft);
    startBlock();
  }

  function endFlow(readOnly: boolean): void {
    if (pending.length > 0 && liveText(pending) !== "") endBlock(pendingBlock(), readOnly);
    startBlock();
    const last = story.blocks.at(-1);
    if (last) last.block.joinsNext = false;
  }

  /** The block that it ends, unless its mark is struck out. */
  function blockEndedBy(paragraph: XmlElement): UnfinishedBlock | undefined {
    const judge = formatting.visibility.within(paragraph);
    let standsAlone = pending.length + fields.length === 0;
    const known = standsAlone ? earlier?.get(paragraph) : undefined;
    if (known?.judge === judge) return { ...known, block: { ...known.block } };

    const atoms = atomsOf([paragraph], fields, ({ formats }) => !formats.some(judge));
    for (const atom of atoms) {
      pending.push(atom);
      if (atom.text !== "") continue;
      if (NOTE_REFERENCES.includes(atom.node.name)) story.noteReferences.push(atom);
      else if (atom.deletedBy === undefined && isObject(atom)) story.objects.push(atom.node);
      else continue;
      standsAlone = false;
    }
    const mark = atoms.at(-1);
    fields = mark?.fields ?? [];
    if (mark?.deletedBy !== undefined) return undefined;
    return pendingBlock(standsAlone && fields.length === 0 ? judge : undefined);
  }

  function readParagraph(paragraph: XmlElement, readOnly: boolean): void {
    const draft = blockEndedBy(paragraph);
    if (draft) endBlock(draft, readOnly);
    const section = sectionOf(paragraph);
    if (!section) return;
    story.sections.push(section);
    if (draft) endFlow(readOnly);
  }

  function read(parent: XmlElement, readOnly: boolean, deleted: boolean): void {
    for (const node of parent.children) {
      if (typeof node === "string") continue;
      if (node.name === "w:p") {
        story.paragraphs.push(node);
        if (!deleted) readParagraph(node, readOnly);
      } else if (isContainer(node)) {
        endFlow(readOnly);
        const outer = cell;
        if (node.name === "w:tr") cell = { row: rows++, column: -1 };
        if (node.name === "w:tc" && cell) cell = { ...cell, column: cell.column + 1 };
        read(node, readOnly || isLockedControl(node), deleted || isDeletedContainer(node));
        if (node.name === "w:tbl") cell = outer;
      } else if (node.name === "w:sectPr") story.sections.push(node);
      else if (node.name === "w:altChunk") story.warnings.push("embedded-content");
    }
    endFlow(readOnly);
  }

  read(root, false, false);
  if (fields.length > 0) story.warnings.push("unclosed-field");
  if (story.objects.some((node) => localName(node).startsWith("oMath")))
    story.warnings.push("equation");
  if (story.objects.some((node) => node.name === "w:object"))
    story.warnings.push("embedded-content");
  return story;
}
