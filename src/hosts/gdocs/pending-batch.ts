import type { ApplyResult } from "../../core/document/host.ts";
import { passageOf, type Block } from "../../core/document/snapshot.ts";
import type { Writer } from "../../core/edit/batch.ts";
import { refuse, type Caution } from "../../core/edit/outcome.ts";
import type { Redline } from "../../core/edit/redline.ts";
import { directionOf } from "../../core/language/script.ts";
import { applyChanges } from "../../core/text/change.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import type { Request } from "./add-on.ts";
import { blockOf } from "./blocks.ts";
import { commentRequest, fitsInPost } from "./comments.ts";
import { markUp } from "./mark-up.ts";
import type { ParsedDocs } from "./read-docs.ts";
import type { Stretch } from "./read-story.ts";
import { isLiveMark, liveText, splitAfter, type Run } from "./runs.ts";
import { isFaint } from "./visibility.ts";

export interface PendingEdit {
  /** Stands in the batch's runs for the id that Google will give. */
  readonly id: string;
  readonly changesText: boolean;
  readonly comment: Request | undefined;
  readonly cautions: readonly Caution[];
}

/** Docs drops these from inserted text without a word. */
const PRIVATE_USE = /[\uE000-\uF8FF]/;

/**
 * The document as it will be once a batch is written. Each edit is marked up here first, so that
 * the next is fitted to it, and any number of them can go to Google as one request.
 */
export class PendingBatch implements Writer {
  readonly blocks: Block[];
  readonly stretches: Stretch[];
  /** By the result that `write` gave for each. */
  readonly edits = new Map<ApplyResult, PendingEdit>();
  readonly #sources: Stretch[];

  constructor({ snapshot, stretches, sources }: ParsedDocs) {
    this.blocks = [...snapshot.blocks];
    this.stretches = [...stretches];
    this.#sources = [...sources];
  }

  write(redline: Redline): ApplyResult {
    const { index, blocks, changes } = redline;
    const sources = this.#sources.slice(index, index + blocks.length);
    const [first] = sources;
    if (!first) return refuse("stale");
    if (changes.some(({ text }) => PRIVATE_USE.test(text))) return refuse("invalid");
    if (!fitsInPost(redline.comment?.text ?? "")) return refuse("long-comment");

    const id = `draft ${String(this.edits.size)}`;
    const before = sources.flatMap(({ runs }) => runs);
    const after = markUp(before, redline, id);
    const approved = applyChanges(passageOf(blocks), changes) + PARAGRAPH_BREAK;
    if (liveText(after) !== approved || needsOtherStyle(redline)) return refuse("unsupported");
    if (strikesFaintWords(after, id)) return refuse("would-reveal");

    const comment = commentRequest(redline, before, first.segment);
    if (changes.length === 0 && !comment) return refuse("unsupported");
    const cautions = [...redline.cautions];
    if (redline.comment && !comment) cautions.push("comment-dropped");
    if (facesWrongWay(after, id)) cautions.push("direction-unset");

    this.#replace(redline, first, after);
    const result: ApplyResult = { status: "applied", cautions };
    this.edits.set(result, { id, changesText: changes.length > 0, comment, cautions });
    return result;
  }

  #replace({ index, blocks }: Redline, first: Stretch, runs: readonly Run[]): void {
    const groups = splitAfter(runs, isLiveMark);
    // These blocks serve only to fit the next edit, which needs no number and no cell.
    const fresh = groups.map((group, position) => {
      const joinsNext = position < groups.length - 1 || blocks.at(-1)?.joinsNext === true;
      const setting = { part: first.part, label: "", readOnly: false, joinsNext };
      return { ...first, runs: group, block: blockOf(group, setting) };
    });
    this.stretches.splice(this.stretches.indexOf(first), blocks.length, ...fresh);
    this.#sources.splice(index, blocks.length, ...fresh);
    this.blocks.splice(index, blocks.length, ...fresh.map(({ block }) => block));
  }
}

/** A new paragraph copies the one that it is typed in, and the API cannot move it to another level. */
function needsOtherStyle({ blocks, changes }: Redline): boolean {
  return changes.some(({ styles }) => styles?.some((style) => style !== blocks.at(-1)?.style));
}

/** Suggested words are in their author's colour already. */
function strikesFaintWords(runs: readonly Run[], id: string): boolean {
  return runs.some(
    (run) =>
      run.deletions.includes(id) &&
      run.insertions.length === 0 &&
      run.kind === "text" &&
      run.text.trim() !== "" &&
      isFaint(run),
  );
}

/** True when a whole paragraph of ours is in a script that runs against its direction. */
function facesWrongWay(runs: readonly Run[], id: string): boolean {
  return splitAfter(runs, isLiveMark).some((paragraph) => {
    const words = paragraph.filter((run) => run.kind !== "mark" && liveText([run]) !== "");
    const direction = directionOf(liveText(words));
    return (
      direction !== undefined &&
      words.every((run) => run.insertions.includes(id) && run.look.isRtl !== (direction === "rtl"))
    );
  });
}
