import { alignBlocks } from "../../core/document/align.ts";
import type { Underline } from "../../core/document/host.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { supportsWordApi, trySync } from "./office.ts";
import { loadParagraphs } from "./paragraphs.ts";
import type { WordState } from "./read-word.ts";
import { plainText, textKey } from "./word-text.ts";

// Annotations are never saved in the file. They need WordApi 1.7 and a subscription (office-js #4953).

const MOST_UNDERLINES = 100;
const COLOURS = { error: "Red", warning: "Berry", info: "Blue" } as const;

/** Each underline that has been tried, with the id of its annotation if it was drawn. */
export type Drawn = Map<string, string | undefined>;

interface Wanted extends Underline {
  readonly key: string;
  readonly paragraph: number;
  readonly text: string;
}

/** Makes these the only underlines, and leaves those that are drawn already. */
export async function drawUnderlines(
  context: Word.RequestContext,
  state: WordState,
  snapshot: Snapshot,
  underlines: readonly Underline[],
  drawn: Drawn,
): Promise<void> {
  if (!supportsWordApi("1.7")) return;
  const indexes = alignBlocks(snapshot, state.snapshot);
  const wanted = new Map(
    underlines.slice(0, MOST_UNDERLINES).flatMap((one) => {
      const [spot, block] = [state.spots[indexes[one.index] ?? -1], snapshot.blocks[one.index]];
      if (!block || spot?.story.address.part !== "body" || spot.count > 1 || one.end <= one.start)
        return [];
      const key = JSON.stringify([spot.first, block.text, one.start, one.end, one.severity]);
      return [[key, { ...one, key, paragraph: spot.first, text: block.text }] as const];
    }),
  );
  const gone = [...drawn].filter(([key]) => !wanted.has(key));
  for (const [key] of gone) drawn.delete(key);
  await erase(
    context,
    gone.flatMap(([, id]) => id ?? []),
  );
  await draw(
    context,
    [...wanted.values()].filter(({ key }) => !drawn.has(key)),
    drawn,
  );
}

async function erase(context: Word.RequestContext, ids: readonly string[]): Promise<void> {
  for (const id of ids) context.document.getAnnotationById(id).delete();
  // One that went with its words fails the batch.
  if (ids.length > 0 && (await trySync(context)) && ids.length > 1)
    for (const id of ids) await erase(context, [id]);
}

/** Offsets drift around tracked deletions (office-js #5672), so each is read back, and kept only if it is on its words. */
async function draw(
  context: Word.RequestContext,
  wanted: readonly Wanted[],
  drawn: Drawn,
): Promise<void> {
  if (wanted.length === 0) return;
  const places = wanted.map(({ paragraph }) => paragraph);
  const first = Math.min(...places);
  const paragraphs = await loadParagraphs(
    context,
    { part: "body" },
    first,
    Math.max(...places) - first + 1,
  );
  const tries = wanted.map((one) => {
    const paragraph = paragraphs[one.paragraph - first];
    const words = one.text.slice(one.start, one.end);
    const critiques = startsFor(one, paragraph?.text ?? "").map((start) => ({
      start,
      length: words.length,
      colorScheme: COLOURS[one.severity],
    }));
    drawn.set(one.key, undefined);
    const ids = critiques.length > 0 ? paragraph?.insertAnnotations({ critiques }) : undefined;
    return { key: one.key, words, ids };
  });
  if (await trySync(context)) return;

  const read = tries.map(({ key, words, ids }) => ({
    key,
    words,
    found: (ids?.value ?? []).map((id) => ({
      id,
      range: context.document.getAnnotationById(id).critiqueAnnotation.range.load("text"),
    })),
  }));
  const failure = await trySync(context);
  for (const { key, words, found } of failure ? [] : read) {
    const [right, rival] = found.filter(({ range }) => textKey(range.text) === textKey(words));
    if (!rival) drawn.set(key, right?.id);
  }
  await erase(
    context,
    read.flatMap(({ key, found }) =>
      found.map(({ id }) => id).filter((id) => id !== drawn.get(key)),
    ),
  );
}

/** Where the words start without what is struck, and where they do in Word's own text. */
function startsFor({ text, start, end }: Wanted, shown: string): number[] {
  const words = plainText(text.slice(start, end));
  const own = shown.replace(/[\u00A0\u202F]/g, " ");
  let at = own.indexOf(words);
  for (
    let before = plainText(text.slice(0, start)).split(words).length - 1;
    before > 0 && at >= 0;
    before--
  )
    at = own.indexOf(words, at + words.length);
  return at < 0 ? [] : [...new Set([start, at])].filter((one) => one + words.length <= own.length);
}
