import type { DocumentHost } from "../../core/document/host.ts";
import type { MarkupHost } from "../../core/document/markup.ts";
import { DocxHost } from "../../hosts/docx/docx-host.ts";
import { markupOf } from "../../hosts/docx/docx-markup.ts";
import type { ParsedDocument } from "../../hosts/ooxml/read-document.ts";
import { createQueue } from "../../hosts/queue.ts";
import { downloadDocx } from "../controls/download-docx.ts";
import type { Address, SavedDocument } from "../shell/saved-document.ts";
import type { Workspace } from "../shell/workspace.ts";
import { hashOf, hold, openElsewhere, saveCopy } from "./working-copy.ts";

export interface FileView {
  readonly reading: ParsedDocument;
  readonly selected: readonly [number, number] | undefined;
  /** Counts the requests to scroll the selection into view. */
  readonly reveals: number;
}

/** What a file needs from the app around it. */
export interface FileOwner {
  /** Rejects if the user will not give a name. */
  readonly askAuthor: () => Promise<string>;
  readonly reopen: (saved: SavedDocument) => Promise<void>;
}

/** A .docx open in the browser app. The page and the pane both watch it. */
export class OpenFile implements Workspace {
  readonly id = crypto.randomUUID();
  readonly canWrite = true;
  readonly host: DocumentHost;
  readonly markup: MarkupHost;
  readonly #listeners = new Set<() => void>();
  #view: FileView;
  #downloaded: ParsedDocument;
  /** The file as it was last packed. */
  #packed: { reading: ParsedDocument; bytes: Uint8Array<ArrayBuffer> };
  readonly #opened: ParsedDocument;
  readonly #inTurn = createQueue();
  #savedAs: string | undefined;
  readonly reopen: FileOwner["reopen"];
  readonly openElsewhere = openElsewhere;

  private constructor(
    readonly address: Address,
    readonly docx: DocxHost,
    bytes: Uint8Array<ArrayBuffer>,
    { askAuthor, reopen }: FileOwner,
  ) {
    this.#view = { reading: docx.reading, selected: undefined, reveals: 0 };
    this.#opened = this.#downloaded = docx.reading;
    this.#packed = { reading: docx.reading, bytes };
    this.reopen = reopen;

    // Nothing is shown as done until the working copy is stored.
    const kept = <Result>(write: Promise<Result>): Promise<Result> =>
      write.finally(() => this.#changed());
    const signed = async <Result>(write: () => Promise<Result>): Promise<Result> => {
      docx.author = await askAuthor();
      return kept(write());
    };
    const markup = markupOf(docx);
    this.markup = {
      ...markup,
      resolve: (...given) => kept(markup.resolve(...given)),
      withdraw: (...given) => kept(markup.withdraw(...given)),
      reverse: (...given) => signed(() => markup.reverse(...given)),
      reply: (...given) => signed(() => markup.reply(...given)),
    };
    this.host = {
      read: () => docx.read(),
      selection: () => docx.selection(),
      apply: (groups) => signed(() => docx.apply(groups)),
      reveal: (snapshot, index) =>
        docx.reveal(snapshot, index).then(() => {
          this.#announce(true);
        }),
    };
  }

  /** @throws UnreadableDocument */
  static async open(
    address: Address,
    bytes: Uint8Array<ArrayBuffer>,
    owner: FileOwner,
  ): Promise<OpenFile> {
    return new OpenFile(address, await DocxHost.open(bytes), bytes, owner);
  }

  readonly getView = (): FileView => this.#view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  watchSelection: Workspace["watchSelection"] = (listener, onError) => {
    const report = (): void => void this.docx.selection().then(listener, onError);
    report();
    return this.subscribe(report);
  };

  get isUndownloaded(): boolean {
    return this.docx.reading !== this.#downloaded;
  }

  /** From now on the working copy is stored with this document's work. */
  async keepAs(id: string): Promise<void> {
    this.#savedAs = id;
    await Promise.all([hold(id), this.#store()]);
  }

  select(first: number, last: number, reveal = false): void {
    this.docx.select(first, last);
    this.#announce(reveal);
  }

  undo(): Promise<void> {
    this.docx.undo();
    return this.#changed();
  }

  async download(): Promise<void> {
    const { reading, bytes } = await this.#pack();
    const name = this.address.name.replace(
      /(\.redline)?(\.do[ct][xm])?$/i,
      (_, _again, ending?: string) => `.redline${ending ?? ".docx"}`,
    );
    await downloadDocx(name, bytes);
    this.#downloaded = reading;
  }

  async #pack(): Promise<{ reading: ParsedDocument; bytes: Uint8Array<ArrayBuffer> }> {
    const { reading } = this.docx;
    if (reading !== this.#packed.reading) this.#packed = { reading, bytes: await this.docx.save() };
    return this.#packed;
  }

  #store(): Promise<void> {
    return this.#inTurn(async () => {
      const isChanged = this.#packed.reading !== this.#opened || this.docx.reading !== this.#opened;
      const { bytes } = await this.#pack();
      if (this.#savedAs !== undefined)
        await saveCopy(this.#savedAs, bytes, isChanged ? await hashOf(bytes) : undefined);
    });
  }

  async #changed(): Promise<void> {
    await this.#store();
    this.#announce(false);
  }

  #announce(reveal: boolean): void {
    const { reading, selected } = this.docx;
    this.#view = { reading, selected, reveals: this.#view.reveals + Number(reveal) };
    for (const listener of this.#listeners) listener();
  }
}
