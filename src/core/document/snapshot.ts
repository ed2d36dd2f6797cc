import type { Direction } from "../language/traits.ts";
import { PARAGRAPH_BREAK, type Range } from "../text/characters.ts";

export type Part = "body" | "footnote" | "endnote" | "header" | "footer" | "textbox";

/** A stretch of a block that is more than text. */
export interface Span extends Range {
  readonly kind:
    | "hidden"
    /** Computed, like a cross-reference: it can be removed whole but not changed. */
    | "field"
    | "locked"
    /** A link or content control: its words can change, but it cannot be cut in two. */
    | "wrapper"
    /** The mark of a footnote or endnote. It has no length. */
    | "note"
    /** A picture, text box or equation. It has no length. */
    | "object";
}

export interface Revised extends Range {
  readonly author: string;
}

/** A paragraph, as it would read with every pending revision accepted. */
export interface Block {
  /** Unique within one snapshot only. */
  readonly id: string;
  readonly part: Part;
  /** The automatic number, such as "7.1". It is not part of `text` and cannot be quoted. */
  readonly label: string;
  /** The level of the automatic number, from 0. */
  readonly depth?: number;
  readonly text: string;
  readonly direction: Direction;
  /** Equal for paragraphs that are styled and numbered alike. */
  readonly style: string;
  /** False at the end of a cell, section or note and before a table: no quote runs past those. */
  readonly joinsNext: boolean;
  /** In a table: rows count through the whole story, and columns from 0. */
  readonly cell?: { readonly row: number; readonly column: number };
  /** Where it starts in a PDF, from 1. */
  readonly page?: number;
  /** Its sheet's name, in a workbook. */
  readonly sheet?: string;
  readonly readOnly: boolean;
  /** In a header or footer that is switched off. Its words count as hidden, but nobody hid them. */
  readonly isOffPage?: boolean;
  readonly spans: readonly Span[];
  /** Where the look of its words changes, as at each end of a bold term. */
  readonly seams?: readonly number[];
  /** Where it has pending revisions, and whose. One that only strikes has no length. */
  readonly revised?: readonly Revised[];
}

export interface Warning {
  readonly code:
    | "hidden-text"
    | "equation"
    | "embedded-content"
    | "unclosed-field"
    | "protected"
    | "plain-text-only"
    /** Some or all of it was read from pictures. */
    | "scanned";
  readonly block?: string;
}

export interface Snapshot {
  readonly blocks: readonly Block[];
  readonly warnings: readonly Warning[];
}

/** A range of text. Offsets count from the start of block `index`, and may run on past its end. */
export interface Place extends Range {
  readonly index: number;
}

export function blockId(index: number): string {
  return `b${String(index + 1)}`;
}

export const blockIndex = (id: string): number => Number(id.slice(1)) - 1;

/** Numbers the blocks, and adds a warning for each that hides text. */
export function createSnapshot(blocks: readonly Block[], warnings: readonly Warning[]): Snapshot {
  const numbered = blocks.map((block, index) => {
    const id = blockId(index);
    return block.id === id ? block : { ...block, id };
  });
  const hidden = numbered
    .filter(({ spans, isOffPage }) => !isOffPage && spans.some((span) => span.kind === "hidden"))
    .map(({ id }): Warning => ({ code: "hidden-text", block: id }));
  return { blocks: numbered, warnings: [...warnings, ...hidden] };
}

export function passageOf(blocks: readonly Block[]): string {
  return blocks.map((block) => block.text).join(PARAGRAPH_BREAK);
}

/** The blocks that a place touches. */
export function blocksAt(blocks: readonly Block[], place: Place): Block[] {
  const touched: Block[] = [];
  for (let index = place.index, offset = 0; offset <= place.end; index++) {
    const block = blocks[index];
    if (!block) break;
    touched.push(block);
    offset += block.text.length + 1;
  }
  return touched;
}

/** Each block with its range in `passageOf(blocks)`. */
export function layOut(blocks: readonly Block[]): (Range & { readonly block: Block })[] {
  let next = 0;
  return blocks.map((block) => {
    const start = next;
    next += block.text.length + 1;
    return { block, start, end: next - 1 };
  });
}
