import { nearestIndex } from "../../core/document/align.ts";
import type { ApplyResult, DocumentHost, EditGroup, Selection } from "../../core/document/host.ts";
import type { Handled, Markup, MarkupHost, Revision } from "../../core/document/markup.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { createQueue } from "../queue.ts";
import type { AddOn, Selected } from "./add-on.ts";
import { applyEdits } from "./apply-edits.ts";
import { replyTo, resolveSuggestions } from "./decide.ts";
import { DocsApi } from "./docs-api.ts";
import { SYSTEM_CLOCK } from "./quota.ts";
import type { ParsedDocs } from "./read-docs.ts";
import { markupOf } from "./read-markup.ts";
import { selectedBlocks, spotOfBlock } from "./spots.ts";
import { SuggestMode } from "./suggest-mode.ts";
import { dropRetyped, userIn, withdraw } from "./withdraw.ts";

/** The document open in Google Docs. What cannot return a failure throws `DocsUnreadable`. */
export class DocsHost implements DocumentHost {
  readonly #addOn: AddOn;
  readonly #api: DocsApi;
  readonly #mode: SuggestMode;
  readonly #inTurn = createQueue();

  readonly markup: MarkupHost = {
    read: () => this.#inTurn(async () => markupOf(await this.#api.mustRead())),
    resolve: (markup, revisions, resolution) =>
      this.#handle(markup, blockOf(markup, revisions), () =>
        resolveSuggestions(this.#api, markup, revisions, resolution),
      ),
    withdraw: (markup, revisions, threads) =>
      this.#handle(markup, threads[0]?.block ?? blockOf(markup, revisions), () =>
        withdraw(this.#api, markup, revisions, threads),
      ),
    author: () => this.#api.lastReading && userIn(this.#api.lastReading),
    reply: (markup, thread, text) =>
      this.#handle(markup, thread.block, () => replyTo(this.#api, thread, text)),
    // Drive exports a document only to an add-on that may read all of the user's files.
    file: () => Promise.resolve(undefined),
  };

  constructor(addOn: AddOn, clock = SYSTEM_CLOCK) {
    this.#addOn = addOn;
    this.#api = new DocsApi(addOn, clock);
    this.#mode = new SuggestMode(this.#api, clock);
  }

  /** False where the last reading was a commenter's. */
  get mayEdit(): boolean {
    return this.#api.lastReading?.document.revisionId !== undefined;
  }

  /** From the last reading. */
  get address(): { name: string; place: string } {
    const { title = "", documentId = "" } = this.#api.lastReading?.document ?? {};
    return { name: title, place: documentId };
  }

  read(): Promise<Snapshot> {
    return this.#inTurn(async () => (await this.#api.mustRead()).snapshot);
  }

  apply(groups: readonly EditGroup[]): Promise<ApplyResult[]> {
    return this.#inTurn(async () => {
      if (groups.length === 0) return [];
      const results = await applyEdits(this.#api, this.#mode, groups);
      const isApplied = ({ status }: ApplyResult): boolean => status === "applied";
      const written = groups.filter((_, at) => results[at]?.status === "applied").flat();
      const isDoubtful = (await dropRetyped(this.#api, written)) === "unconfirmed";
      return results.map((one) => (isDoubtful && isApplied(one) ? { status: "unconfirmed" } : one));
    });
  }

  async selection(): Promise<Selection> {
    return this.locate(await this.#addOn.readSelection());
  }

  /** The blocks that Apps Script says are selected. It reads again if the last reading lacks them. */
  locate(selected: Selected | null): Promise<Selection> {
    return this.#inTurn(async () => {
      const known = this.glance(selected);
      if (known) return known;
      const reading = await this.#api.mustRead();
      return { snapshot: reading.snapshot, blocks: selectedBlocks(reading, selected, true) ?? [] };
    });
  }

  /** Like `locate`, but from the last reading alone, so that no keystroke costs a new one. */
  glance(selected: Selected | null): Selection | undefined {
    const reading = this.#api.lastReading;
    const blocks = reading && selectedBlocks(reading, selected, false);
    return blocks && { snapshot: reading.snapshot, blocks };
  }

  async reveal(snapshot: Snapshot, index: number): Promise<void> {
    const reading = await this.#inTurn(() => this.#known());
    const spot = spotOfBlock(reading, nearestIndex(snapshot, index, reading.snapshot));
    if (spot) await this.#addOn.selectParagraph(spot);
  }

  /** Runs a task with the API to itself. It is for the self-check, which must lay out its own text. */
  exclusively<T>(task: (api: DocsApi, mode: SuggestMode) => Promise<T>): Promise<T> {
    return this.#inTurn(() => task(this.#api, this.#mode));
  }

  async #known(): Promise<ParsedDocs> {
    return this.#api.lastReading ?? this.#api.mustRead();
  }

  async #handle(markup: Markup, block: number, task: () => Promise<Handled>): Promise<Handled> {
    const handled = await this.#inTurn(task);
    if (handled === "by-hand") await this.reveal(markup.snapshot, block);
    return handled;
  }
}

function blockOf({ pieces, alterations }: Markup, [first]: readonly Revision[]): number {
  const isFirst = (revision?: Revision): boolean => revision?.id === first?.id;
  const place =
    pieces.find(({ inserted, deleted }) => isFirst(inserted) || isFirst(deleted)) ??
    alterations.find(({ revision }) => isFirst(revision));
  return place?.block ?? 0;
}
