import type { DocumentHost, Selection } from "../../core/document/host.ts";
import type { Paper } from "../../core/document/paper.ts";
import { nearestIndex } from "../../core/document/align.ts";
import { refuse } from "../../core/edit/outcome.ts";
import type { Address } from "../shell/saved-document.ts";
import type { Workspace } from "../shell/workspace.ts";
import type { FileOwner, FileView } from "./open-file.ts";
import { hold, openElsewhere, saveCopy } from "./working-copy.ts";

/** A PDF open in the browser app. Its text never changes, so there is only a selection to watch. */
export class OpenPdf implements Workspace {
  readonly id = crypto.randomUUID();
  readonly canWrite = false;
  readonly isPdf = true;
  readonly isUndownloaded = false;
  readonly openElsewhere = openElsewhere;
  readonly reopen: FileOwner["reopen"];
  readonly #listeners = new Set<() => void>();
  #view: FileView = { selected: undefined, reveals: 0 };

  readonly host: DocumentHost = {
    read: () => Promise.resolve(this.paper.snapshot),
    selection: () => Promise.resolve(this.#selection()),
    apply: (groups) => Promise.resolve(groups.map(() => refuse("protected"))),
    // Work may have been carried over from another version of the contract.
    reveal: (snapshot, index) => {
      const nearest = nearestIndex(snapshot, index, this.paper.snapshot);
      this.select(nearest, nearest, true);
      return Promise.resolve();
    },
  };

  constructor(
    readonly address: Address,
    readonly paper: Paper,
    { reopen }: FileOwner,
  ) {
    this.reopen = reopen;
  }

  readonly getView = (): FileView => this.#view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  watchSelection: Workspace["watchSelection"] = (listener, onError) => {
    const report = (): void => void this.host.selection().then(listener, onError);
    report();
    return this.subscribe(report);
  };

  async keepAs(id: string): Promise<void> {
    await Promise.all([hold(id), saveCopy(id, this.paper)]);
  }

  select(first: number, last: number, reveal = false): void {
    this.#view = { selected: [first, last], reveals: this.#view.reveals + Number(reveal) };
    for (const listener of this.#listeners) listener();
  }

  #selection(): Selection {
    const { snapshot } = this.paper;
    const [first, last] = this.#view.selected ?? [0, -1];
    return { snapshot, blocks: snapshot.blocks.slice(first, last + 1) };
  }
}
