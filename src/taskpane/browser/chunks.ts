import type { Part } from "../../core/document/snapshot.ts";
import type { Direction } from "../../core/language/traits.ts";
import { contentOf, drawTable } from "../../hosts/docx/page.ts";
import type { ParsedDocument } from "../../hosts/ooxml/read-document.ts";
import type { XmlElement } from "../../hosts/ooxml/xml.ts";

/** @param Look What is known of how it looks. */
export interface Paragraph<Look> {
  /** The same for as long as its XML is. */
  readonly key: number;
  /** Of its block, or -1 where it is struck out with its row. */
  readonly index: number;
  readonly label: string;
  readonly look: Look;
}

export interface Table<Look> {
  readonly direction: Direction;
  readonly rows: readonly {
    readonly deleted: boolean;
    readonly cells: readonly {
      readonly span: number;
      readonly continues: boolean;
      readonly content: Content<Look>;
    }[];
  }[];
}

export type Content<Look> = readonly (Paragraph<Look> | Table<Look>)[];

/** So many paragraphs and tables are drawn at a time. */
const CHUNK_LENGTH = 20;

const keys = new WeakMap<object, number>();
let lastKey = 0;

/** An edit leaves other paragraphs the same objects, so keyed by identity they are not drawn again. */
export function keyOf(one: object): number {
  if (!keys.has(one)) keys.set(one, ++lastKey);
  return keys.get(one) ?? 0;
}

/** A stretch of the page. */
export interface Chunk {
  /** Set on the first chunk of a note, header or text box. */
  readonly title?: Part;
  /** The same for two chunks that would be drawn alike. */
  readonly signature: string;
  contentWith<Look>(lookOf: (paragraph: XmlElement) => Look): Content<Look>;
}

export function chunksOf({ stories, entries }: ParsedDocument): Chunk[] {
  const indexes = new Map(
    entries.flatMap(({ paragraphs }, index) => paragraphs.map((one) => [one, index] as const)),
  );

  function laidOut<Look>(
    elements: readonly XmlElement[],
    lookOf: (paragraph: XmlElement) => Look,
  ): Content<Look> {
    return elements.map((element) => {
      if (element.name === "w:p") {
        const index = indexes.get(element) ?? -1;
        const label = entries[index]?.leading === element ? entries[index].block.label : "";
        return { key: keyOf(element), index, label, look: lookOf(element) };
      }
      const { direction, rows } = drawTable(element);
      return {
        direction,
        rows: rows.map(({ deleted, cells }) => ({
          deleted,
          cells: cells.map(({ element: cell, ...rest }) => ({
            ...rest,
            content: laidOut(contentOf(cell), lookOf),
          })),
        })),
      };
    });
  }

  return stories.flatMap(({ root, address: { part }, blocks }) => {
    if (part !== "body" && blocks.every(({ block }) => block.text.trim() === "")) return [];
    const content = contentOf(root);
    return Array.from({ length: Math.ceil(content.length / CHUNK_LENGTH) }, (_, at): Chunk => {
      const title = part !== "body" && at === 0 ? part : undefined;
      const elements = content.slice(at * CHUNK_LENGTH, (at + 1) * CHUNK_LENGTH);
      return {
        title,
        signature: JSON.stringify([title, laidOut(elements, () => undefined)]),
        contentWith: (lookOf) => laidOut(elements, lookOf),
      };
    });
  });
}
