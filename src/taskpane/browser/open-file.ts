import type { DocumentHost, Selection } from "../../core/document/host.ts";
import type { Handled, MarkupHost } from "../../core/document/markup.ts";
import { DEFAULT_AUTHOR } from "../../hosts/docx/docx-host.ts";
import { createQueue } from "../../hosts/queue.ts";
import { downloadDocx } from "../controls/download-docx.ts";
import { attempt } from "../shell/jobs.ts";
import type { Address, SavedDocument } from "../shell/saved-document.ts";
import type { Workspace } from "../shell/workspace.ts";
import { createWorker } from "../worker/worker.ts";
import type { Change, DrawnChunk, FileState, Packed } from "./work.ts";
import { hashOf, hold, openElsewhere, saveCopy } from "./working-copy.ts";

export interface FileView {
  readonly selected: readonly [number, number] | undefined;
  /** Counts the requests to scroll the selection into view. */
  readonly reveals: number;
}

export interface Page {
  readonly chunks: readonly DrawnChunk[];
  /** True until every chunk shows the document as it now is. */
  readonly isDrawing: boolean;
}

/** What a file needs from the app around it. */
export interface FileOwner {
  /** Rejects if the user will not give a name. */
  readonly askAuthor: () => Promise<string>;
  readonly reopen: (saved: SavedDocument) => Promise<void>;
}

/** The file has a thread of its own, so that Apply never waits for a check or a search. */
const engine = createWorker().file;

/** A .docx open in the browser app. The page and the pane both watch it. */
export class OpenFile implements Workspace {
  readonly canWrite = true;
  readonly host: DocumentHost;
  readonly markup: MarkupHost;
  readonly #listeners = new Set<() => void>();
  readonly #pageListeners = new Set<() => void>();
  #view: FileView & FileState;
  #page: Page = { chunks: [], isDrawing: true };
  #author = DEFAULT_AUTHOR;
  #downloaded: number;
  /** The file as it was last packed. */
  #packed: Packed;
  readonly #opened: number;
  readonly #inTurn = createQueue();
  #savedAs: string | undefined;
  #isClosed = false;
  readonly reopen: FileOwner["reopen"];
  readonly openElsewhere = openElsewhere;

  private constructor(
    readonly id: string,
    readonly address: Address,
    state: FileState,
    bytes: Uint8Array<ArrayBuffer>,
    { askAuthor, reopen }: FileOwner,
  ) {
    this.#view = { ...state, selected: undefined, reveals: 0 };
    this.#opened = this.#downloaded = state.version;
    this.#packed = { version: state.version, bytes };
    this.reopen = reopen;

    const signed = async <Result>(write: () => Promise<Result>): Promise<Result> => {
      this.#author = await askAuthor();
      return write();
    };
    const change = (name: Change, given: readonly unknown[]): Promise<Handled> =>
      this.#write(() => engine.change(id, this.#author, name, given));
    this.markup = {
      read: () => this.#inTurn(() => engine.readMarkup(id)),
      file: () => this.#inTurn(async () => (await engine.pack(id)).bytes),
      author: () => this.#author,
      resolve: (...given) => change("resolve", given),
      withdraw: (...given) => change("withdraw", given),
      reverse: (...given) => signed(() => change("reverse", given)),
      reply: (...given) => signed(() => change("reply", given)),
    };
    this.host = {
      read: () => this.#inTurn(() => Promise.resolve(this.#view.snapshot)),
      selection: () => Promise.resolve(this.#selection()),
      apply: (groups) => signed(() => this.#write(() => engine.apply(id, this.#author, groups))),
      reveal: (snapshot, index) =>
        this.#inTurn(async () => {
          const nearest = await engine.nearestIndex(snapshot, index, this.#view.snapshot);
          this.select(nearest, nearest, true);
        }),
    };
  }

  /** @throws UnreadableDocument */
  static async open(
    address: Address,
    bytes: Uint8Array<ArrayBuffer>,
    owner: FileOwner,
  ): Promise<OpenFile> {
    const id = crypto.randomUUID();
    const file = new OpenFile(id, address, await engine.open(id, bytes), bytes, owner);
    await file.#drawChunk(0);
    attempt(file.#draw());
    return file;
  }

  /** Lets the worker forget it, once what is being written has been. */
  close(): void {
    this.#isClosed = true;
    attempt(this.#inTurn(() => engine.close(this.id)));
  }

  readonly getView = (): FileView & FileState => this.#view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly getPage = (): Page => this.#page;

  readonly watchPage = (listener: () => void): (() => void) => {
    this.#pageListeners.add(listener);
    return () => this.#pageListeners.delete(listener);
  };

  watchSelection: Workspace["watchSelection"] = (listener, onError) => {
    const report = (): void => void this.host.selection().then(listener, onError);
    report();
    return this.subscribe(report);
  };

  get isUndownloaded(): boolean {
    return this.#view.version !== this.#downloaded;
  }

  /** From now on the working copy is stored with this document's work. */
  async keepAs(id: string): Promise<void> {
    this.#savedAs = id;
    await Promise.all([hold(id), this.#inTurn(() => this.#store(this.#view.version))]);
  }

  select(first: number, last: number, reveal = false): void {
    this.#announce({ selected: [first, last], reveals: this.#view.reveals + Number(reveal) });
  }

  undo(): Promise<void> {
    return this.#write(() => engine.undo(this.id));
  }

  async download(): Promise<void> {
    const { version, bytes } = await this.#inTurn(() => this.#pack(this.#view.version));
    const name = this.address.name.replace(
      /(\.redline)?(\.do[ct][xm])?$/i,
      (_, _again, ending?: string) => `.redline${ending ?? ".docx"}`,
    );
    await downloadDocx(name, bytes);
    this.#downloaded = version;
  }

  #selection(): Selection {
    const { snapshot, selected: [first, last] = [0, -1] } = this.#view;
    const blocks = snapshot.blocks.slice(first, last + 1).filter(({ text }) => text.trim() !== "");
    return { snapshot, blocks };
  }

  async #pack(version: number): Promise<Packed> {
    if (version !== this.#packed.version) this.#packed = await engine.pack(this.id);
    return this.#packed;
  }

  async #store(version: number): Promise<void> {
    const isChanged = this.#packed.version !== this.#opened || version !== this.#opened;
    const { bytes } = await this.#pack(version);
    if (this.#savedAs !== undefined)
      await saveCopy(this.#savedAs, bytes, isChanged ? await hashOf(bytes) : undefined);
  }

  /** Nothing is shown as done until the working copy is stored. */
  #write<Result>(write: () => Promise<Result>): Promise<Result> {
    return this.#inTurn(() =>
      write().finally(async () => {
        const state = await engine.stateOf(this.id);
        await this.#store(state.version);
        // The same paragraphs stay selected, wherever they now stand.
        const { snapshot, selected } = this.#view;
        const follow = (index: number): Promise<number> =>
          engine.nearestIndex(snapshot, index, state.snapshot);
        this.#announce({
          ...state,
          selected: selected && (await Promise.all([follow(selected[0]), follow(selected[1])])),
        });
        attempt(this.#draw());
      }),
    );
  }

  #announce(change: Partial<FileView & FileState>): void {
    this.#view = { ...this.#view, ...change };
    for (const listener of this.#listeners) listener();
  }

  /** Draws the chunks that have changed, each in a task of its own. */
  async #draw(): Promise<void> {
    const { signatures, selected } = this.#view;
    this.#show({ chunks: this.#page.chunks.slice(0, signatures.length), isDrawing: true });
    const { chunks } = this.#page;
    // What is in sight is most likely near the selection, and goes first. New chunks go last, in order.
    const here = chunks.findIndex(({ range }) => range[1] >= (selected?.[0] ?? 0));
    const turnOf = (at: number): number => (at < chunks.length ? Math.abs(at - here) : at + 1);
    for (const at of [...signatures.keys()].sort((a, b) => turnOf(a) - turnOf(b))) {
      if (signatures[at] !== this.#page.chunks[at]?.signature) await this.#drawChunk(at);
      if (this.#isClosed || signatures !== this.#view.signatures) return;
    }
    this.#show({ chunks: this.#page.chunks.slice(0, signatures.length), isDrawing: false });
  }

  async #drawChunk(at: number): Promise<void> {
    const chunk = await engine.draw(this.id, at);
    const { chunks } = this.#page;
    if (chunk && at <= chunks.length)
      this.#show({ ...this.#page, chunks: chunks.toSpliced(at, 1, chunk) });
  }

  #show(page: Page): void {
    this.#page = page;
    for (const listener of this.#pageListeners) listener();
  }
}
