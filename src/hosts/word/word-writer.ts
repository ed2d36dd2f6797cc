import type { ApplyResult } from "../../core/document/host.ts";
import { retypedIn } from "../../core/document/revised.ts";
import { createSnapshot, passageOf } from "../../core/document/snapshot.ts";
import type { Writer } from "../../core/edit/batch.ts";
import { refuse, type Refusal } from "../../core/edit/outcome.ts";
import type { Redline } from "../../core/edit/redline.ts";
import { hasRtlLetters } from "../../core/language/script.ts";
import { applyChanges } from "../../core/text/change.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { liveText } from "../ooxml/atoms.ts";
import { rereadBlocks } from "../ooxml/blocks.ts";
import { runDirection } from "../ooxml/format-model.ts";
import { authorsOfWrite, confirmsWrite } from "../ooxml/read-back.ts";
import { linesOf } from "./lines.ts";
import { isDenial, trySync, unlessWordFailed } from "./office.ts";
import { withProperties } from "./paragraph-properties.ts";
import { inspect, loadStretch, type Inspection, type Stretch } from "./paragraphs.ts";
import type { Spot, WordState } from "./read-word.ts";
import { recount } from "./recount.ts";
import { camePlain, mismatchesIn, restoreLook } from "./restore-look.ts";
import type { Tracking } from "./tracking.ts";
import { textKey } from "./word-text.ts";
import { prepareRedline, type Attempt } from "./write-redline.ts";

/** What reading back has shown. */
export interface Learnt {
  /** Word's user. */
  author?: string;
  /** The texts of the paragraphs in which she has now typed again what she struck. */
  readonly retyped: Set<string>;
}

export interface WordWriter extends Writer {
  /** The earlier state, patched with what was read back. */
  finish(): WordState;
}

interface Window extends Inspection {
  readonly paragraphs: readonly Word.Paragraph[];
}

interface Written extends Window {
  /** Whose names the write can stand under. */
  readonly authors: readonly (string | undefined)[];
  readonly keepsLook: boolean;
}

interface Prepared {
  readonly spot: Spot;
  readonly stretch: Stretch;
  readonly send: () => Promise<Attempt>;
}

const paragraphCount = (text: string): number => text.split(PARAGRAPH_BREAK).length;

/**
 * Each write loads and reads only the paragraphs that it touches. It has a `Word.run` of its own, as
 * has each loading after it, since on the web a run never sees the paragraphs that it has added.
 */
export function createWordWriter(state: WordState, tracking: Tracking, learnt: Learnt): WordWriter {
  const blocks = [...state.snapshot.blocks];
  const spots = [...state.spots];

  /** The paragraphs at a spot, if their neighbours show that nothing has moved. */
  async function find(
    context: Word.RequestContext,
    { story, first, count }: Spot,
  ): Promise<Stretch | undefined> {
    const stretch = await loadStretch(context, story.address, first, count);
    const { above, paragraphs, below } = stretch;
    const inPlace =
      story.address.part !== "body" ||
      [above, ...paragraphs, below].every(
        (one, step) => !one || story.keys[first - 1 + step]?.includes(textKey(one.text)),
      );
    return inPlace && paragraphs.length === count ? stretch : undefined;
  }

  /** Undefined unless the paragraphs now hold just what was approved. */
  async function readBack(
    context: Word.RequestContext,
    { spot, stretch }: Prepared,
    redline: Redline,
    attempt: Attempt,
  ): Promise<Written | undefined> {
    const passage = passageOf(redline.blocks);
    const added = redline.changes.reduce((sum, { text }) => sum + paragraphCount(text) - 1, 0);
    const movesMarks =
      added > 0 ||
      redline.changes.some(({ start, end }) => passage.slice(start, end).includes(PARAGRAPH_BREAK));
    if (!movesMarks) return confirm(context, stretch, redline, attempt);
    return Word.run(async (fresh) => {
      const now = await loadStretch(fresh, spot.story.address, spot.first, spot.count + added);
      return confirm(fresh, now, redline, attempt);
    });
  }

  async function confirm(
    context: Word.RequestContext,
    stretch: Stretch,
    redline: Redline,
    { before, models }: Attempt,
  ): Promise<Written | undefined> {
    const read = async (): Promise<Written | undefined> => {
      const window = await readWindow(context, stretch, redline, before);
      const authors = window
        ? authorsOfWrite(before.atoms.flat(), window.atoms.flat(), redline.changes)
        : [];
      return window && authors.length > 0 ? { ...window, authors, keepsLook: true } : undefined;
    };
    const written = await read();
    const plain = written ? mismatchesIn(written, redline.changes, models).filter(camePlain) : [];
    if (!written || plain.length === 0) return written;
    await restoreLook(context, written.paragraphs, plain, tracking);
    const now = await read();
    return now && { ...now, keepsLook: mismatchesIn(now, redline.changes, models).length === 0 };
  }

  function patch(
    { index, blocks: old }: Redline,
    { story, first, count }: Spot,
    after: Window,
  ): void {
    for (const spot of spots)
      if (spot?.story === story && spot.first >= first + count)
        spot.first += after.paragraphs.length - count;
    story.keys.splice(first, count, ...after.paragraphs.map(({ text }) => [textKey(text)]));
    const fresh = rereadBlocks(after.atoms.flat(), [], old, after.formatting);
    let next = first;
    blocks.splice(index, old.length, ...fresh.map(({ block }) => block));
    spots.splice(
      index,
      old.length,
      ...fresh.map(({ paragraphs: { length } }) => ({
        story,
        first: (next += length) - length,
        count: length,
      })),
    );
  }

  async function prepare(
    context: Word.RequestContext,
    redline: Redline,
  ): Promise<Prepared | Refusal> {
    const [head, tail] = [spots[redline.index], spots[redline.index + redline.blocks.length - 1]];
    if (!head || !tail) return refuse("protected");
    const spot = { ...head, count: tail.first + tail.count - head.first };
    const stretch = await find(context, spot);
    if (!stretch) return refuse("stale");
    const send = await prepareRedline(context, stretch, redline, tracking);
    return "reason" in send ? send : { spot, stretch, send };
  }

  async function write(context: Word.RequestContext, redline: Redline): Promise<ApplyResult> {
    const prepared = await prepare(context, redline);
    if ("reason" in prepared) return prepared;
    const attempt = await prepared.send();

    const after = await readBack(context, prepared, redline, attempt).catch(unlessWordFailed);
    if (!after) {
      const isUntouched =
        attempt.failure !== undefined &&
        (await leftNoTrace(context, prepared, attempt.before).catch(unlessWordFailed));
      if (!isUntouched) return { status: "unconfirmed" };
      return refuse(
        isDenial(attempt.failure)
          ? "protected"
          : attempt.failure === "ItemNotFound"
            ? "stale"
            : "unsupported",
      );
    }
    patch(redline, prepared.spot, after);
    const [author] = redline.changes.length > 0 ? after.authors : [];
    learnt.author = author ?? learnt.author;
    if (author !== undefined && retypedIn(after.atoms.flat(), author).length > 0)
      for (const text of liveText(after.atoms.flat()).split(PARAGRAPH_BREAK))
        learnt.retyped.add(text);

    const cautions = [...redline.cautions];
    if (undirectedLetters(after) > undirectedLetters(attempt.before))
      cautions.push("direction-unset");
    if (!after.keepsLook) cautions.push("format-lost");
    // Last and apart, since the web sometimes refuses comments (office-js #6746).
    if (
      redline.comment &&
      (attempt.failure !== undefined ||
        !(await addComment(context, attempt.commentRange, redline.comment.text)))
    ) {
      if (redline.changes.length === 0) return refuse("unsupported");
      cautions.push("comment-dropped");
    }
    return { status: "applied", cautions };
  }

  /** After a failed batch: true when the paragraphs are as they were and none was added after them. */
  async function leftNoTrace(
    context: Word.RequestContext,
    { spot, stretch }: Prepared,
    before: Inspection,
  ): Promise<boolean> {
    const bare = await inspect(context, stretch.paragraphs, before);
    const now = bare && (await withProperties(context, bare, stretch));
    if (!now || !confirmsWrite(before.atoms.flat(), now.atoms.flat(), [])) return false;
    return Word.run(async (fresh) => (await find(fresh, spot)) !== undefined);
  }

  async function addComment(
    context: Word.RequestContext,
    range: Word.Range | undefined,
    text: string,
  ): Promise<boolean> {
    const comment = range?.insertComment(text).load("content");
    return (
      !(await trySync(context)) &&
      comment !== undefined &&
      textKey(comment.content) === textKey(text)
    );
  }

  return {
    blocks,
    async obstacleTo(redline) {
      const prepared =
        (await Word.run((context) => prepare(context, redline)).catch(unlessWordFailed)) ??
        refuse("unsupported");
      return "reason" in prepared ? prepared : undefined;
    },
    write: (redline) =>
      Word.run((context) => write(context, redline))
        .catch(unlessWordFailed)
        .then((result) => result ?? refuse("unsupported")),
    finish: () => ({
      snapshot: createSnapshot(
        recount(blocks, state.lists),
        state.snapshot.warnings.filter(({ block }) => !block),
      ),
      spots,
      lists: state.lists,
    }),
  };
}

async function readWindow(
  context: Word.RequestContext,
  stretch: Stretch,
  { blocks, changes }: Redline,
  before: Inspection,
): Promise<Window | undefined> {
  const bare = await inspect(context, stretch.paragraphs, before);
  if (!bare) return undefined;
  const found = await withProperties(context, bare, stretch);
  // Word removes the user's own pending paragraphs outright, so fewer may be left than were loaded.
  const ends = linesOf(found).filter((line) => line.hasLiveMark);
  const last = ends[paragraphCount(applyChanges(passageOf(blocks), changes)) - 1] ?? ends.at(-1);
  const count = (last?.paragraph ?? 0) + 1;
  return {
    ...found,
    atoms: found.atoms.slice(0, count),
    paragraphs: stretch.paragraphs.slice(0, count),
  };
}

function undirectedLetters(inspection: Inspection): number {
  return linesOf(inspection)
    .flatMap(({ atoms, context }) => atoms.filter((atom) => runDirection(atom, context) === "ltr"))
    .flatMap((atom) => atom.text.split(""))
    .filter(hasRtlLetters).length;
}
