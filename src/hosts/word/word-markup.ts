import type { Handled, Markup, MarkupHost, Revision, Thread } from "../../core/document/markup.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { supportsWordApi, trySync } from "./office.ts";
import { loadParagraphs } from "./paragraphs.ts";
import type { WordState } from "./read-word.ts";
import { queueResolving, wouldResolveTo } from "./resolving.ts";
import { readWordFile } from "./word-file.ts";
import { textKey } from "./word-text.ts";

export interface Session {
  readonly context: Word.RequestContext;
  readonly known: WordState | undefined;
  refresh(): Promise<WordState>;
}

/** Where Word gave only plain text, there is no markup to see. The snapshot's warning says so. */
const markupIn = ({ markup, snapshot }: WordState): Markup =>
  markup?.() ?? { snapshot, pieces: [], alterations: [], threads: [] };

export function createWordMarkup(
  run: <T>(task: (session: Session) => Promise<T>) => Promise<T>,
): MarkupHost {
  /** Runs `task` if `markup` is the last reading, and selects `block` where it has to decline. */
  function attempt(
    markup: Markup,
    block: number,
    task: (session: Session, state: WordState) => Promise<Handled>,
  ): Promise<Handled> {
    return run(async (session) => {
      const { context, known } = session;
      if (known?.markup?.() !== markup) return "stale";
      const handled = await task(session, known);
      const spot = known.spots[block];
      if (handled === "by-hand" && spot) {
        const paragraphs = await loadParagraphs(
          context,
          spot.story.address,
          spot.first,
          spot.count,
        );
        const [first, last] = [paragraphs[0], paragraphs.at(-1)];
        if (first && last) first.getRange("Whole").expandTo(last.getRange("Whole")).select();
        await trySync(context);
      }
      return handled;
    });
  }

  return {
    read: () => run(async (session) => markupIn(await session.refresh())),
    file: readWordFile,

    resolve: (markup, revisions, resolution) =>
      attempt(markup, firstBlockOf(markup, revisions), async (session, state) => {
        const ids = new Set(revisions.map(({ id }) => id));
        const queued = supportsWordApi("1.6")
          ? await queueResolving(session.context, state, markup, ids, resolution)
          : "by-hand";
        if (queued !== "queued") return queued;
        await trySync(session.context);
        const now = wouldResolveTo(markupIn(await session.refresh()), new Set());
        if (now === wouldResolveTo(markup, ids)) return "done";
        return now === wouldResolveTo(markup, new Set()) ? "by-hand" : "unconfirmed";
      }),

    reply: (markup, thread, text) =>
      attempt(markup, thread.block, async (session) => {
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
