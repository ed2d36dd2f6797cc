import { nearestIndex } from "../../core/document/align.ts";
import type {
  ApplyResult,
  DocumentHost,
  EditGroup,
  Selection,
  Underline,
} from "../../core/document/host.ts";
import type { Handled, MarkupHost } from "../../core/document/markup.ts";
import type { Place, Snapshot } from "../../core/document/snapshot.ts";
import { batchOf, isInDoubt, resultOf, settle, writeBatch } from "../../core/edit/batch.ts";
import { createQueue } from "../queue.ts";
import { unlessWordFailed } from "./office.ts";
import type { ParagraphEvents } from "./paragraph-events.ts";
import { loadParagraphs } from "./paragraphs.ts";
import { readWord, type WordState } from "./read-word.ts";
import { withTracking } from "./tracking.ts";
import type { Drawn } from "./underlines.ts";
import { readWordFile } from "./word-file.ts";
import type { MarkupWork, Session } from "./word-markup.ts";
import { findSelected } from "./word-selection.ts";
import { createWordWriter, type Learnt } from "./word-writer.ts";

/** How often an edit is tried, reading the document again each time that it has moved on. */
const ROUNDS = 2;

/** Reading revisions takes much code, which the pane's first load can do without. */
const loadMarkup = (): Promise<typeof import("./word-markup.ts")> => import("./word-markup.ts");

const isStale = (result: ApplyResult): boolean =>
  result.status === "refused" && result.reason === "stale";

/** The document open in Word. It remembers its last reading, so an edit need not repeat it. */
export class WordHost implements DocumentHost {
  #state: WordState | undefined;
  #author: string | undefined;
  #events: ParagraphEvents | undefined;
  readonly #drawn: Drawn = new Map();
  readonly #inTurn = createQueue();

  readonly markup: MarkupHost = {
    read: () => this.#onMarkup((work) => work.read()),
    resolve: (...given) => this.#onMarkup((work) => work.resolve(...given)),
    withdraw: (...given) => this.#onMarkup((work) => work.withdraw(...given)),
    reply: (...given) => this.#onMarkup((work) => work.reply(...given)),
    author: () => this.#author,
    file: readWordFile,
  };

  read(): Promise<Snapshot> {
    return this.#inTurn(async () => (await this.#refresh()).snapshot);
  }

  apply(groups: readonly EditGroup[]): Promise<ApplyResult[]> {
    return this.#run(async (context) => {
      if (groups.length === 0) return [];
      const batch = batchOf(groups);
      const learnt: Learnt = { retyped: new Set() };
      const refusal = await withTracking(context, async (tracking) => {
        let waiting = batch;
        for (let round = 0; round < ROUNDS && waiting.length > 0 && !isInDoubt(batch); round++) {
          // If Word has stopped answering, what was written before must still be reported.
          const known = this.#known();
          const state = await (round === 0 ? known : known.catch(unlessWordFailed));
          if (!state) break;
          const writer = createWordWriter(state, tracking, learnt);
          await writeBatch(state.snapshot, waiting, writer);
          waiting = waiting
            .filter((group) => group.some(({ result }) => isStale(result)))
            .map((group) => group.filter(({ result }) => result.status === "refused"));
          this.#state = isInDoubt(batch) || waiting.length > 0 ? undefined : writer.finish();
        }
        return undefined;
      });
      this.#author = learnt.author ?? this.#author;
      if (!isInDoubt(batch) && (await this.#dropRetyped(context, learnt)) === "unconfirmed")
        settle(
          batch.filter((group) => resultOf(group).status === "applied"),
          { status: "unconfirmed" },
        );
      return batch.map((group) => refusal ?? resultOf(group));
    });
  }

  selection(): Promise<Selection> {
    return this.#run(async (context) => {
      const known = this.#state && (await selectionIn(context, await this.#known()));
      if (known) return known;
      const state = await this.#refresh();
      return (await selectionIn(context, state)) ?? { snapshot: state.snapshot, blocks: [] };
    });
  }

  /** Like `selection`, for while the lawyer is in the document. Undefined as she types, so that no keystroke costs a reading. */
  glance(): Promise<Selection | undefined> {
    return this.#run(async (context) => {
      const known = await selectionIn(context, await this.#latest());
      if (known) return known;
      const range = context.document.getSelection().load("isEmpty");
      await context.sync();
      return range.isEmpty ? undefined : selectionIn(context, await this.#follow());
    });
  }

  /** Takes in what has been typed, without taking the focus from a comment. */
  follow(): Promise<Selection> {
    return this.#run(async (context) => {
      const state = await this.#follow();
      return (await selectionIn(context, state)) ?? { snapshot: state.snapshot, blocks: [] };
    });
  }

  /** Has Word say which paragraphs change, where it can, so that `follow` reads only those. */
  async listen(onEvent: () => void): Promise<void> {
    this.#events = await (await import("./paragraph-events.ts")).listenToParagraphs(onEvent);
  }

  /** Makes these the only underlines, where Word has annotations. */
  underline(snapshot: Snapshot, underlines: readonly Underline[]): Promise<void> {
    return this.#run(async (context) => {
      if (underlines.length + this.#drawn.size === 0) return;
      const { drawUnderlines } = await import("./underlines.ts");
      await drawUnderlines(context, await this.#latest(), snapshot, underlines, this.#drawn);
    }).catch(unlessWordFailed);
  }

  /** Other work does not wait for it to end. */
  async highlight(snapshot: Snapshot, place: Place, ended: Promise<unknown>): Promise<void> {
    const { highlightPlace } = await import("./highlight.ts");
    const state = await this.#inTurn(() => this.#latest());
    await Word.run((context) => highlightPlace(context, state, snapshot, place, ended)).catch(
      unlessWordFailed,
    );
  }

  reveal(snapshot: Snapshot, index: number): Promise<void> {
    return this.#run(async (context) => {
      const state = await this.#latest();
      const spot = state.spots[nearestIndex(snapshot, index, state.snapshot)];
      if (!spot) return;
      (await loadParagraphs(context, spot.story.address, spot.first, spot.count)).at(-1)?.select();
      await context.sync();
    });
  }

  #run<T>(task: (context: Word.RequestContext) => Promise<T>): Promise<T> {
    return this.#inTurn(() => Word.run(task));
  }

  #session(context: Word.RequestContext): Session {
    return { context, known: this.#state, refresh: () => this.#refresh() };
  }

  #onMarkup<T>(task: (work: MarkupWork) => Promise<T>): Promise<T> {
    return this.#run(async (context) =>
      task((await loadMarkup()).markupWork(this.#session(context))),
    );
  }

  async #dropRetyped(
    context: Word.RequestContext,
    { author, retyped }: Learnt,
  ): Promise<Handled | undefined> {
    // The edits are written by now, and must be reported even if this code cannot be fetched.
    const code = retyped.size > 0 ? await loadMarkup().catch(() => undefined) : undefined;
    return author === undefined
      ? undefined
      : code?.dropRetyped(this.#session(context), author, retyped).catch(unlessWordFailed);
  }

  async #latest(): Promise<WordState> {
    return this.#state ?? this.#refresh();
  }

  /** The last reading, if an edit can be written from it. */
  async #known(): Promise<WordState> {
    return this.#state?.isProvisional ? this.#refresh() : this.#latest();
  }

  async #follow(): Promise<WordState> {
    const { followTyping } = await import("./follow-typing.ts");
    const [state, heard] = [await this.#latest(), this.#events?.take()];
    this.#state = await Word.run((context) => followTyping(context, state, heard));
    return this.#latest();
  }

  /** In a `Word.run` of its own, which sees the paragraphs that any other has added. */
  async #refresh(): Promise<WordState> {
    return (this.#state = await Word.run(readWord));
  }
}

async function selectionIn(
  context: Word.RequestContext,
  state: WordState,
): Promise<Selection | undefined> {
  const blocks = await findSelected(context, state);
  return blocks && { snapshot: state.snapshot, blocks };
}
