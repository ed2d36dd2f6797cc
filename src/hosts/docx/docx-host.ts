import { nearestIndex } from "../../core/document/align.ts";
import type { ApplyResult, DocumentHost, EditGroup, Selection } from "../../core/document/host.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { batchOf, resultOf, writeCopy } from "../../core/edit/batch.ts";
import { isWritable } from "../../core/edit/wording.ts";
import type { Parts } from "../ooxml/parts.ts";
import { readAgain, readDocument, type ParsedDocument } from "../ooxml/read-document.ts";
import { createQueue } from "../queue.ts";
import { openDocx, saveDocx, type DocxFile } from "./docx-file.ts";
import { createDocxWriter } from "./docx-writer.ts";

export const DEFAULT_AUTHOR = "Verbatim";
const UNDO_STEPS = 30;

/** A name goes into an attribute, where a line break has no element to become. */
export const isAuthorName = (name: string): boolean =>
  name.trim() !== "" &&
  name.length <= 255 &&
  isWritable(name) &&
  !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(name);

/** A .docx held in memory, for the command line and the browser app. */
export class DocxHost implements DocumentHost {
  /** The name on the tracked changes and comments written from now on. */
  author: string;
  #file: DocxFile;
  #reading: ParsedDocument | undefined;
  #history: (readonly [DocxFile, ParsedDocument])[] = [];
  #selected: { snapshot: Snapshot; first: number; last: number } | undefined;
  readonly #inTurn = createQueue();

  private constructor(file: DocxFile, author: string) {
    this.#file = file;
    this.author = author;
  }

  /** @throws UnreadableDocument */
  static async open(bytes: Uint8Array, author = DEFAULT_AUTHOR): Promise<DocxHost> {
    return new DocxHost(await openDocx(bytes), author);
  }

  get reading(): ParsedDocument {
    const earlier = this.#history.at(-1)?.[1];
    const { parts } = this.#file;
    return (this.#reading ??= earlier ? readAgain(parts, earlier) : readDocument(parts));
  }

  get parts(): Parts {
    return this.#file.parts;
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  /** Takes back the last batch. The snapshot from before it becomes the present one again. */
  undo(): void {
    const earlier = this.#history.pop();
    if (earlier) [this.#file, this.#reading] = earlier;
  }

  read(): Promise<Snapshot> {
    return Promise.resolve(this.reading.snapshot);
  }

  apply(groups: readonly EditGroup[]): Promise<ApplyResult[]> {
    // Two batches at once would each start from the same file, and one would be lost.
    return this.#inTurn(async () => {
      const batch = batchOf(groups);
      const writer = await writeCopy(this.reading.snapshot, batch, () =>
        createDocxWriter(this.#file, this.reading, this.author),
      );
      const results = batch.map(resultOf);
      if (results.some(({ status }) => status === "applied")) this.#become(writer.finish());
      return results;
    });
  }

  /** For work on revisions and comments, which adds no words of its own. `make` may decline. */
  change(make: (file: DocxFile) => DocxFile | undefined): Promise<void> {
    return this.#inTurn(() => {
      const changed = make(this.#file);
      if (changed) this.#become(changed);
      return Promise.resolve();
    });
  }

  #become(file: DocxFile): void {
    this.#history = [...this.#history.slice(1 - UNDO_STEPS), [this.#file, this.reading]];
    [this.#file, this.#reading] = [file, undefined];
  }

  select(first: number, last = first): void {
    this.#selected = { snapshot: this.reading.snapshot, first, last };
  }

  /** The indexes of the first and last selected blocks, which stay selected through edits. */
  get selected(): readonly [number, number] | undefined {
    if (!this.#selected) return undefined;
    const { snapshot: old, first, last } = this.#selected;
    const { snapshot } = this.reading;
    if (old === snapshot) return [first, last];
    this.select(nearestIndex(old, first, snapshot), nearestIndex(old, last, snapshot));
    return this.selected;
  }

  selection(): Promise<Selection> {
    const { snapshot } = this.reading;
    const [first, last] = this.selected ?? [0, -1];
    const blocks = snapshot.blocks.slice(first, last + 1).filter(({ text }) => text.trim() !== "");
    return Promise.resolve({ snapshot, blocks });
  }

  reveal(snapshot: Snapshot, index: number): Promise<void> {
    this.select(nearestIndex(snapshot, index, this.reading.snapshot));
    return Promise.resolve();
  }

  save(): Promise<Uint8Array<ArrayBuffer>> {
    return saveDocx(this.#file);
  }
}
