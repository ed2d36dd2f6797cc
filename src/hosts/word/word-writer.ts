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
import { inspect, loadParagraphs, type Inspection } from "./paragraphs.ts";
import type { Spot, WordState } from "./read-word.ts";
import { recount } from "./recount.ts";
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

interface Prepared {
  readonly spot: Spot;
  readonly paragraphs: readonly Word.Paragraph[];
  readonly send: () => Promise<Attempt>;
}

const paragraphCount = (text: string): number => text.split(PARAGRAPH_BREAK).length;

/** Each write loads and reads only the paragraphs that it touches. */
export function createWordWriter(
  context: Word.RequestContext,
  state: WordState,
  tracking: Tracking,
  learnt: Learnt,
): WordWriter {
  const blocks = [...state.snapshot.blocks];
  const spots = [...state.spots];

  /** The paragraphs at a spot, if their neighbours show that nothing has moved. */
  async function find({ story, first, count }: Spot): Promise<Word.Paragraph[] | undefined> {
    const from = Math.max(first - 1, 0);
    const loaded = await loadParagraphs(context, story.address, from, first + count + 1 - from);
    const inPlace =
      story.address.part !== "body" ||
      loaded.every(({ text }, step) => story.keys[from + step]?.includes(textKey(text)));
    const own = loaded.slice(first - from, first - from + count);
    return inPlace && own.length === count ? own : undefined;
  }

  async function readBack(
    held: readonly Word.Paragraph[],
    spot: Spot,
    redline: Redline,
    before: Inspection,
  ): Promise<Window | undefined> {
    const passage = passageOf(redline.blocks);
    const added = redline.changes.reduce((sum, { text }) => sum + paragraphCount(text) - 1, 0);
    const movesMarks =
      added > 0 ||
      redline.changes.some(({ start, end }) => passage.slice(start, end).includes(PARAGRAPH_BREAK));
    const paragraphs = movesMarks
      ? await loadParagraphs(context, spot.story.address, spot.first, spot.count + added)
      : held;
    const found = await inspect(context, paragraphs, before);
    if (!found) return undefined;
    // Word removes the user's own pending paragraphs outright, so fewer may be left than were loaded.
    const ends = linesOf(found).filter((line) => line.hasLiveMark);
    const last = ends[paragraphCount(applyChanges(passage, redline.changes)) - 1] ?? ends.at(-1);
    const count = (last?.paragraph ?? 0) + 1;
    return { ...found, atoms: found.atoms.slice(0, count), paragraphs: paragraphs.slice(0, count) };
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

  async function prepare(redline: Redline): Promise<Prepared | Refusal> {
    const [head, tail] = [spots[redline.index], spots[redline.index + redline.blocks.length - 1]];
    if (!head || !tail) return refuse("protected");
    const spot = { ...head, count: tail.first + tail.count - head.first };
    const paragraphs = await find(spot);
    if (!paragraphs) return refuse("stale");
    const send = await prepareRedline(context, paragraphs, redline, tracking);
    return "reason" in send ? send : { spot, paragraphs, send };
  }

  async function write(redline: Redline): Promise<ApplyResult> {
    const prepared = await prepare(redline);
    if ("reason" in prepared) return prepared;
    const { spot, paragraphs, send } = prepared;
    const attempt = await send();

    const before = attempt.before.atoms.flat();
    const after = await readBack(paragraphs, spot, redline, attempt.before).catch(unlessWordFailed);
    const authors = after ? authorsOfWrite(before, after.atoms.flat(), redline.changes) : [];
    if (!after || authors.length === 0) {
      const isUntouched =
        attempt.failure !== undefined &&
        (await leftNoTrace(attempt.before, paragraphs, spot).catch(unlessWordFailed));
      if (!isUntouched) return { status: "unconfirmed" };
      return refuse(
        isDenial(attempt.failure)
          ? "protected"
          : attempt.failure === "ItemNotFound"
            ? "stale"
            : "unsupported",
      );
    }
    patch(redline, spot, after);
    const [author] = redline.changes.length > 0 ? authors : [];
    learnt.author = author ?? learnt.author;
    if (author !== undefined && retypedIn(after.atoms.flat(), author).length > 0)
      for (const text of liveText(after.atoms.flat()).split(PARAGRAPH_BREAK))
        learnt.retyped.add(text);

    const cautions = [...redline.cautions];
    if (undirectedLetters(after) > undirectedLetters(attempt.before))
      cautions.push("direction-unset");
    // Last and apart, since the web sometimes refuses comments (office-js #6746).
    if (
      redline.comment &&
      (attempt.failure !== undefined ||
        !(await addComment(attempt.commentRange, redline.comment.text)))
    ) {
      if (redline.changes.length === 0) return refuse("unsupported");
      cautions.push("comment-dropped");
    }
    return { status: "applied", cautions };
  }

  /** After a failed batch: true when the paragraphs are as they were and none was added after them. */
  async function leftNoTrace(
    before: Inspection,
    paragraphs: readonly Word.Paragraph[],
    spot: Spot,
  ): Promise<boolean> {
    const now = await inspect(context, paragraphs, before);
    if (!now || !confirmsWrite(before.atoms.flat(), now.atoms.flat(), [])) return false;
    return (await find(spot).catch(unlessWordFailed)) !== undefined;
  }

  async function addComment(range: Word.Range | undefined, text: string): Promise<boolean> {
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
      const prepared = (await prepare(redline).catch(unlessWordFailed)) ?? refuse("unsupported");
      return "reason" in prepared ? prepared : undefined;
    },
    write: (redline) =>
      write(redline)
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

function undirectedLetters(inspection: Inspection): number {
  return linesOf(inspection)
    .flatMap(({ atoms, context }) => atoms.filter((atom) => runDirection(atom, context) === "ltr"))
    .flatMap((atom) => atom.text.split(""))
    .filter(hasRtlLetters).length;
}
