import { blocksAt, passageOf, type Place, type Snapshot } from "../document/snapshot.ts";
import { applyChanges, type Change } from "../text/change.ts";
import { PARAGRAPH_BREAK } from "../text/characters.ts";
import { inHouseStyle } from "../text/house-style.ts";
import type { Edit } from "./edit.ts";
import { spansCutBy } from "./guards.ts";
import { locate } from "./locate.ts";
import { refuse, type Refusal } from "./outcome.ts";
import { drawRedline, type NewParagraph, type Plan } from "./redline.ts";
import { isWritable, reword, withParagraphBreaks } from "./wording.ts";

declare const verified: unique symbol;

/** An edit whose quote stands exactly once in `snapshot`. Only `verify` makes one. */
export interface VerifiedEdit extends Plan {
  readonly [verified]: true;
  readonly snapshot: Snapshot;
}

export type Verdict = { readonly status: "verified"; readonly edit: VerifiedEdit } | Refusal;

export function verify(snapshot: Snapshot, edit: Edit): Verdict {
  const location = locate(snapshot, edit);
  if (location.kind !== "found") return refuse(location.kind);

  const plan = planEdit(snapshot, location.place, edit);
  if ("reason" in plan) return plan;
  const redline = drawRedline(snapshot.blocks, plan);
  if ("reason" in redline) return redline;
  return { status: "verified", edit: { ...plan, snapshot } as VerifiedEdit };
}

/** Every edit, or the first refusal. */
export const allVerified = (verdicts: readonly Verdict[]): VerifiedEdit[] | Refusal =>
  verdicts.find((one) => one.status === "refused") ??
  verdicts.flatMap((one) => ("edit" in one ? one.edit : []));

/** The same change with another comment, or with none. */
export function withComment(edit: VerifiedEdit, comment: string): Verdict {
  return isWritable(comment)
    ? { status: "verified", edit: { ...edit, comment: comment.trim() } }
    : refuse("invalid");
}

/** What the quoted text will read as, with "\n" between paragraphs. */
export function wordingOf({ original, changes }: VerifiedEdit): string {
  return applyChanges(original, changes).replaceAll(PARAGRAPH_BREAK, "\n");
}

function planEdit(snapshot: Snapshot, match: Place, edit: Edit): Plan | Refusal {
  const blocks = blocksAt(snapshot.blocks, match);
  const passage = passageOf(blocks);
  const comment = edit.comment?.trim() ?? "";
  let place = match;
  let changes: readonly Change[] = [];
  const added: NewParagraph[] = [];

  if ("replacement" in edit) {
    if (!isWritable(edit.replacement)) return refuse("invalid");
    // A quote may take in the space at either end.
    const reach = { start: match.start - 1, end: match.end + 1 };
    const hidden = spansCutBy(blocks, [reach]).filter(({ kind }) => kind === "hidden");
    const rewording = reword(passage, match, edit.quote, edit.replacement, hidden);
    if (!rewording) return refuse("unsupported");
    place = { index: match.index, ...rewording.range };
    changes = rewording.changes;
  } else {
    for (const paragraph of edit.paragraphs) {
      const { text, like } = typeof paragraph === "string" ? { text: paragraph } : paragraph;
      const model = like == null ? blocks.at(-1) : snapshot.blocks.find(({ id }) => id === like);
      if (!model || !isWritable(text)) return refuse("invalid");
      const styled = inHouseStyle(text.trim(), { paragraph: passage, replaced: "", preceding: "" });
      const lines = withParagraphBreaks(styled).split(PARAGRAPH_BREAK).filter(Boolean);
      added.push(...lines.map((line) => ({ text: line, style: model.style })));
    }
  }
  if (!isWritable(comment)) return refuse("invalid");
  return { place, original: passage.slice(place.start, place.end), changes, added, comment };
}
