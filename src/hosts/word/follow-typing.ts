import { align } from "../../core/document/align.ts";
import { supportsWordApi, trySync } from "./office.ts";
import type { Heard } from "./paragraph-events.ts";
import type { WordState, WordStory } from "./read-word.ts";
import { withTyping, type Typed } from "./typed-state.ts";
import { plainText, textKey } from "./word-text.ts";

// On Windows `getOoxml` takes the focus from a comment that is being typed (office-js #2309, #5187).
// So while the lawyer is in the document, only the text of the paragraphs that changed is read.

/** A paragraph of the body as it now stands. */
interface Listed {
  readonly key: string;
  /** Its index at the last reading, unless it is new. */
  readonly origin: number | undefined;
  readonly id: string | undefined;
  /** Set if it may have changed. */
  readonly paragraph?: Word.Paragraph;
}

const knownIds = new WeakMap<WordState, readonly (string | undefined)[]>();

/** The state with what has been typed in the body since. Undefined if only a whole reading can tell. */
export async function followTyping(
  context: Word.RequestContext,
  state: WordState,
  heard: Heard | undefined,
): Promise<WordState | undefined> {
  const story = state.spots.find((spot) => spot?.story.address.part === "body")?.story;
  if (!story) return state;
  // A Mac raises no event for a tracked deletion (office-js #3864), so the caret's paragraph is read too.
  const caret = await idAtCaret(context);
  const touched = new Set([...(heard?.changed ?? []), ...(caret ? [caret] : [])]);
  const ids = caret && heard && !heard.isReshaped ? knownIds.get(state) : undefined;
  const listed =
    (ids && (await listById(context, story, ids, touched))) ??
    (await listAll(context, story, touched, caret !== undefined));

  const isAsItWas =
    listed.length === story.keys.length &&
    listed.every(({ key }, at) => story.keys[at]?.includes(key));
  // Only `getText` leaves out what is struck.
  if (!supportsWordApi("1.7")) return isAsItWas ? state : undefined;
  const asked = listed.map(({ paragraph }) =>
    paragraph?.load("isListItem").getText({ includeHiddenText: true }),
  );
  await context.sync();
  const typed = listed.map(({ key, origin, paragraph }, at): Typed => {
    const text = asked[at]?.value.replace(/\r$/, "");
    return { key, origin, text: text && plainText(text), isListItem: paragraph?.isListItem };
  });
  const patched = withTyping(state, story, typed);
  const isSame =
    isAsItWas &&
    patched.snapshot.blocks.every(({ text }, at) => text === state.snapshot.blocks[at]?.text);
  const next = isSame ? state : patched;
  knownIds.set(
    next,
    listed.map(({ id }) => id),
  );
  return next;
}

/** Paragraphs have ids from WordApi 1.6, and only with a subscription (office-js #4258). */
async function idAtCaret(context: Word.RequestContext): Promise<string | undefined> {
  if (!supportsWordApi("1.6")) return undefined;
  const paragraph = context.document.getSelection().paragraphs.getFirst().load("uniqueLocalId");
  return (await trySync(context)) ? undefined : paragraph.uniqueLocalId || undefined;
}

async function listById(
  context: Word.RequestContext,
  { keys }: WordStory,
  ids: readonly (string | undefined)[],
  touched: ReadonlySet<string>,
): Promise<Listed[] | undefined> {
  if (![...touched].every((id) => ids.includes(id))) return undefined;
  const paragraphs = ids.map((id) =>
    id && touched.has(id)
      ? context.document.getParagraphByUniqueLocalId(id).load("text")
      : undefined,
  );
  if (await trySync(context)) return undefined;
  return paragraphs.map((paragraph, origin) => ({
    key: paragraph ? textKey(paragraph.text) : (keys[origin]?.[0] ?? ""),
    origin,
    id: ids[origin],
    paragraph,
  }));
}

/** By text, since a Mac may move an id to a new paragraph (office-js #5784). */
async function listAll(
  context: Word.RequestContext,
  story: WordStory,
  touched: ReadonlySet<string>,
  hasIds: boolean,
): Promise<Listed[]> {
  const all = context.document.body.paragraphs.load(hasIds ? "text, uniqueLocalId" : "text");
  await context.sync();
  const keys = all.items.map(({ text }) => textKey(text));
  const kept = align(
    keys,
    story.keys.map(([key = ""]) => key),
  );
  const taken = new Set(kept);
  let last = -1;
  return all.items.map((paragraph, at) => {
    // One that reads differently stands for the old one in its place, if that is gone.
    const origin =
      kept[at] ?? (last + 1 < story.keys.length && !taken.has(last + 1) ? last + 1 : undefined);
    last = origin ?? last;
    const id = hasIds ? paragraph.uniqueLocalId : undefined;
    const mayDiffer = kept[at] === undefined || touched.has(id ?? "");
    return { key: keys[at] ?? "", origin, id, paragraph: mayDiffer ? paragraph : undefined };
  });
}
