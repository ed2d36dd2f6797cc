import type { ApplyResult, EditGroup } from "../../core/document/host.ts";
import type { Markup, MarkupHost } from "../../core/document/markup.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { DocxHost } from "../../hosts/docx/docx-host.ts";
import { markupOf } from "../../hosts/docx/docx-markup.ts";
import { drawParagraph, type PageParagraph } from "../../hosts/docx/page.ts";
import type { ParsedDocument } from "../../hosts/ooxml/read-document.ts";
import { WorkerFailed } from "../worker/failed.ts";
import { chunksOf, keyOf, type Chunk, type Content } from "./chunks.ts";

export { nearestIndex } from "../../core/document/align.ts";

// The .docx files that the browser app has open, each under the id that it gave.

const files = new Map<string, DocxHost>();
const pages = new WeakMap<ParsedDocument, readonly Chunk[]>();

export interface FileState {
  /** The same again after an undo. */
  readonly version: number;
  readonly snapshot: Snapshot;
  readonly canUndo: boolean;
  /** One for each chunk of the page. */
  readonly signatures: readonly string[];
}

export interface DrawnChunk extends Pick<Chunk, "title" | "signature"> {
  readonly content: Content<PageParagraph>;
  /** The indexes of its first and last blocks. */
  readonly range: readonly [number, number];
}

function fileOf(id: string): DocxHost {
  const file = files.get(id);
  if (!file) throw new WorkerFailed("The thread that had the file open has ended");
  return file;
}

function pageOf(reading: ParsedDocument): readonly Chunk[] {
  const page = pages.get(reading) ?? chunksOf(reading);
  pages.set(reading, page);
  return page;
}

/** @throws UnreadableDocument */
export async function open(id: string, bytes: Uint8Array): Promise<FileState> {
  const file = await DocxHost.open(bytes);
  const state = stateIn(file);
  files.set(id, file);
  return state;
}

export function close(id: string): void {
  files.delete(id);
}

const stateIn = ({ reading, canUndo }: DocxHost): FileState => ({
  version: keyOf(reading),
  snapshot: reading.snapshot,
  canUndo,
  signatures: pageOf(reading).map(({ signature }) => signature),
});

export const stateOf = (id: string): FileState => stateIn(fileOf(id));

const indexesIn = (content: Content<unknown>): number[] =>
  content
    .flatMap((one) =>
      "index" in one
        ? one.index
        : one.rows.flatMap(({ cells }) => cells.flatMap((cell) => indexesIn(cell.content))),
    )
    .filter((index) => index >= 0);

export function draw(id: string, at: number): DrawnChunk | undefined {
  const { parts, reading } = fileOf(id);
  const chunk = pageOf(reading)[at];
  if (!chunk) return undefined;
  const content = chunk.contentWith((one) => drawParagraph(one, parts, reading.formatting));
  const indexes = indexesIn(content);
  const range = [indexes[0] ?? -1, indexes.at(-1) ?? -1] as const;
  return { title: chunk.title, signature: chunk.signature, content, range };
}

export function apply(
  id: string,
  author: string,
  groups: readonly EditGroup[],
): Promise<ApplyResult[]> {
  return Object.assign(fileOf(id), { author }).apply(groups);
}

export const readMarkup = (id: string): Promise<Markup> => markupOf(fileOf(id)).read();

export type Change = "resolve" | "withdraw" | "reverse" | "reply";

export function change(
  id: string,
  author: string,
  name: Change,
  given: readonly unknown[],
): ReturnType<MarkupHost["resolve"]> {
  const markup = markupOf(Object.assign(fileOf(id), { author }));
  return Reflect.apply(markup[name], markup, given) as ReturnType<MarkupHost["resolve"]>;
}

export function undo(id: string): void {
  fileOf(id).undo();
}

export interface Packed {
  readonly version: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export async function pack(id: string): Promise<Packed> {
  const file = fileOf(id);
  return { version: keyOf(file.reading), bytes: await file.save() };
}
