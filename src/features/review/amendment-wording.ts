import type { TFunction } from "i18next";
import { lineOf } from "../../core/contract/lines.ts";
import { quoteOf, sentenceOf, trimmed } from "../../core/contract/mention.ts";
import { alignBlocks, nearestIndex } from "../../core/document/align.ts";
import { blocksAt, passageOf, type Snapshot } from "../../core/document/snapshot.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";
import { languageOf } from "../../core/language/script.ts";
import type { UntracedValue } from "../../core/proposal/gates/values.ts";
import { applyChanges, shift } from "../../core/text/change.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { plain } from "../../core/text/plain.ts";
import { lines } from "../../reports/report.ts";

/** An amendment, and how it stands with the document. */
export type ReportedAmendment = {
  /** Its point's id. */
  readonly point: string;
  readonly edits: readonly VerifiedEdit[];
  /** Those that the lawyer has not confirmed. */
  readonly untraced: readonly UntracedValue[];
} & (
  | { readonly state: "proposed" | "made" }
  /** The document has been changed there in some other way. */
  | { readonly state: "changed"; readonly now: Snapshot }
);

/** The whole sentences that a stretch of text touches. A figure means little without them, and their neighbours may be about something else. */
export function sentencesAround(text: string, start: number, end: number): string {
  const line = lineOf(text.replaceAll(PARAGRAPH_BREAK, "\n"), languageOf(text));
  const inPlain = (offset: number): number => plain(text.slice(0, offset)).length;
  return quoteOf(sentenceOf(trimmed({ line, start: inPlain(start), end: inPlain(end) })));
}

/** The sentences that an edit touches, as they read once its fellows in that paragraph are made too. */
function wordingOf(edit: VerifiedEdit, all: readonly VerifiedEdit[], t: TFunction): string {
  const { snapshot, place, changes, added, original } = edit;
  if (added.length > 0) return added.map(({ text }) => text).join("\n");
  const passage = (one: VerifiedEdit): string => passageOf(blocksAt(snapshot.blocks, one.place));
  const before = passage(edit);
  const moved = all
    .filter((one) => one.place.index === place.index && passage(one) === before)
    .flatMap((one) => shift(one.changes, one.place.start))
    .sort((a, b) => a.start - b.start);
  const after = applyChanges(before, moved);
  const own = shift(changes, place.start);
  const [from, to] = [own[0]?.start ?? 0, own.at(-1)?.end ?? 0];
  const growth = (some: typeof moved): number => applyChanges(before, some).length - before.length;
  const earlier = growth(moved.filter((one) => one.start < from));
  const [start, end] = [from + earlier, to + earlier + growth(own)];
  const isWhole = applyChanges(original, changes).trim() === "" && /[.؛;]\s*$/.test(original);
  return (
    (!isWhole && sentencesAround(after, start, end)) || t("report.deletion", { text: original })
  );
}

/** The paragraphs that now stand where the edit's stood, or where it added some. */
function wordingNow({ snapshot, place, added }: VerifiedEdit, now: Snapshot): string {
  const indexes = alignBlocks(snapshot, now);
  const end = place.index + blocksAt(snapshot.blocks, place).length;
  const first =
    nearestIndex(snapshot, added.length > 0 ? end - 1 : place.index, now) +
    Number(added.length > 0);
  const next = indexes.slice(end).find((index) => index !== undefined) ?? now.blocks.length;
  const count = added.length > 0 ? Infinity : end - place.index;
  return lines(now.blocks.slice(first, Math.min(next, first + count)).map(({ text }) => text));
}

export function amendmentText(amendment: ReportedAmendment, t: TFunction): string {
  const { edits, untraced } = amendment;
  if (amendment.state === "changed") {
    const text = lines(edits.map((edit) => wordingNow(edit, amendment.now)));
    return text ? t("report.changed", { text }) : t("report.gone");
  }
  return lines([
    ...edits.map((edit) => wordingOf(edit, edits, t)),
    amendment.state === "made" ? t("report.made") : "",
    untraced.length > 0
      ? t("report.unconfirmed", { values: untraced.map(({ text }) => text).join("; ") })
      : "",
  ]);
}
