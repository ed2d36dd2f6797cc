import type {
  Handled,
  Markup,
  MarkupHost,
  Resolution,
  Revision,
  Thread,
} from "../../core/document/markup.ts";
import {
  deletionsLeft,
  idleRevisions,
  isWithdrawn,
  wouldResolveTo,
} from "../../core/document/resolved.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { supportsWordApi, trySync, unlessWordFailed } from "./office.ts";
import { loadParagraphs, rangeOver } from "./paragraphs.ts";
import { markupIn } from "./read-word-markup.ts";
import type { WordState } from "./read-word.ts";
import { prepareResolving } from "./resolving.ts";
import { textKey } from "./word-text.ts";

export interface Session {
  readonly context: Word.RequestContext;
  readonly known: WordState | undefined;
  refresh(): Promise<WordState>;
}

export type MarkupWork = Omit<MarkupHost, "author" | "file">;

/** The work on revisions and comments that one `Word.run` can do. */
export function markupWork(session: Session): MarkupWork {
  /** Runs `task` if `markup` is the last reading, and selects `block` where it has to decline. */
  async function attempt(
    markup: Markup,
    block: number,
    task: (state: WordState) => Promise<Handled>,
  ): Promise<Handled> {
    const { context, known } = session;
    if (!known || markupIn(known) !== markup) return "stale";
    const handled = await task(known);
    const spot = known.spots[block];
    if (handled === "by-hand" && spot) {
      rangeOver(
        await loadParagraphs(context, spot.story.address, spot.first, spot.count),
      )?.select();
      await trySync(context);
    }
    return handled;
  }

  return {
    read: async () => markupIn(await session.refresh()),

    resolve: (markup, revisions, resolution) =>
      attempt(markup, firstBlockOf(markup, revisions), (state) =>
        resolveIn(session, state, revisions, resolution),
      ),

    withdraw: (markup, revisions, threads) =>
      attempt(markup, threads[0]?.block ?? firstBlockOf(markup, revisions), async (state) => {
        const { context } = session;
        if (mayLoseComment(markup, revisions, threads)) return "by-hand";
        const comments: Word.Comment[] = [];
        for (const thread of threads) {
          const comment = await findComment(context, markup, thread);
          if (!comment) return "by-hand";
          comments.push(comment);
        }
        const reject = await prepareResolving(context, state, markup, revisions, "reject");
        if (typeof reject === "string") return reject;
        // First, since a comment may go with the words that it hangs from.
        for (const comment of comments) comment.delete();
        reject();
        await trySync(context);
        const now = await finishResolving(session, markup, revisions, "reject");
        if (isWithdrawn(markup, now, revisions, threads)) return "done";
        return isWithdrawn(markup, now, [], []) ? "by-hand" : "unconfirmed";
      }),

    reply: (markup, thread, text) =>
      attempt(markup, thread.block, async () => {
        const comment =
          supportsWordApi("1.4") && isWritable(text)
            ? await findComment(session.context, markup, thread)
            : undefined;
        const reply = comment?.reply(text).load("content");
        // The web sometimes refuses replies (office-js #6720).
        if (!reply || (await trySync(session.context))) return "by-hand";
        await session.refresh();
        return textKey(reply.content) === textKey(text) ? "done" : "unconfirmed";
      }),
  };
}

/** Words that are struck and typed again become plain words, where Word can single them out. */
export async function dropRetyped(
  session: Session,
  author: string,
  paragraphs: ReadonlySet<string>,
): Promise<Handled> {
  const state = await session.refresh();
  const idle = idleRevisions(markupIn(state), author, (text) => paragraphs.has(text));
  return idle.length > 0 ? resolveIn(session, state, idle, "reject") : "done";
}

async function resolveIn(
  session: Session,
  state: WordState,
  revisions: readonly Revision[],
  resolution: Resolution,
): Promise<Handled> {
  const markup = markupIn(state);
  const resolve = await prepareResolving(session.context, state, markup, revisions, resolution);
  if (typeof resolve === "string") return resolve;
  resolve();
  await trySync(session.context);
  const now = wouldResolveTo(await finishResolving(session, markup, revisions, resolution));
  if (now === wouldResolveTo(markup, revisions, resolution)) return "done";
  return now === wouldResolveTo(markup) ? "by-hand" : "unconfirmed";
}

/** Reads back. Word may list the deleted half of a replacement only once the other half is resolved. */
async function finishResolving(
  session: Session,
  was: Markup,
  revisions: readonly Revision[],
  resolution: Resolution,
): Promise<Markup> {
  const state = await session.refresh();
  const now = markupIn(state);
  const left = deletionsLeft(was, revisions, resolution, now);
  if (left.length === 0 || wouldResolveTo(now) === wouldResolveTo(was)) return now;
  await Word.run(async (context) => {
    const resolve = await prepareResolving(context, state, now, left, resolution);
    if (typeof resolve !== "string") resolve();
    await trySync(context);
  }).catch(unlessWordFailed);
  return markupIn(await session.refresh());
}

/** Word deletes a comment with the words that it hangs from, and one made since may hang from ours. */
function mayLoseComment(
  { pieces, threads }: Markup,
  revisions: readonly Revision[],
  own: readonly Thread[],
): boolean {
  return pieces.some(
    ({ inserted, block }) =>
      inserted &&
      revisions.includes(inserted) &&
      threads.some((thread) => {
        const [first] = thread.remarks;
        const isOlder = (first?.date ?? "") < (inserted.date ?? "");
        return thread.block === block && !own.includes(thread) && !isOlder;
      }),
  );
}

function firstBlockOf({ pieces, alterations }: Markup, revisions: readonly Revision[]): number {
  const isChosen = (revision: Revision | undefined): boolean =>
    revisions.some(({ id }) => id === revision?.id);
  const first =
    pieces.find(({ inserted, deleted }) => isChosen(inserted) || isChosen(deleted)) ??
    alterations.find(({ revision }) => isChosen(revision));
  return Math.max(first?.block ?? 0, 0);
}

/** A comment's id in the API is not its id in the file (office-js #5946), so its words must do. */
async function findComment(
  context: Word.RequestContext,
  { threads }: Markup,
  thread: Thread,
): Promise<Word.Comment | undefined> {
  const comments = context.document.body.getComments().load("authorName, content");
  if (await trySync(context)) return undefined;
  const [first] = thread.remarks;
  const isIt = (author = "", text = ""): boolean =>
    author === first?.author && textKey(text) === textKey(first.text);
  const alike = threads
    .filter(({ remarks: [one] }) => isIt(one?.author, one?.text))
    .sort((a, b) => a.block - b.block);
  const found = comments.items.filter(({ authorName, content }) => isIt(authorName, content));
  const isClear =
    found.length === alike.length &&
    alike.filter(({ block }) => block === thread.block).length === 1;
  return isClear ? found[alike.indexOf(thread)] : undefined;
}
