import * as z from "zod/mini";
import { addressAt } from "../../src/core/contract/clauses/find-clauses.ts";
import { blocksAt, passageOf, type Snapshot } from "../../src/core/document/snapshot.ts";
import { joinPhrases } from "../../src/core/edit/phrases.ts";
import { verify, type VerifiedEdit } from "../../src/core/edit/verify.ts";
import { groupBy } from "../../src/core/group-by.ts";
import { shift } from "../../src/core/text/change.ts";
import { PARAGRAPH_BREAK } from "../../src/core/text/characters.ts";
import { segmentsOf, shortened } from "../../src/core/text/segments.ts";

/** What a contender hands in, in a form that does not show which it is. */
export interface WorkProduct {
  readonly memo: string;
  readonly changes: readonly { readonly edits: readonly string[]; readonly comment: string }[];
  readonly coverNote: string;
}

/** Each paragraph that the edits touch, once, with [-struck-] and {+added+} words. */
export const markedUp = (edits: readonly VerifiedEdit[]): string[] =>
  [
    ...groupBy(edits, (edit) =>
      edit.added.length > 0
        ? edit
        : blocksAt(edit.snapshot.blocks, edit.place)
            .map(({ id }) => id)
            .join(),
    ).values(),
  ].map(paragraphOf);

export const PlainEdits = z.array(
  z.strictObject({ clause: z.string(), quote: z.string(), replacement: z.string() }),
);

/** A lawyer could still place by hand a quote that is loose or stands twice. */
export function placedByHand(snapshot: Snapshot, edits: z.infer<typeof PlainEdits>): string[] {
  const verdicts = edits.map(({ quote, replacement }) => verify(snapshot, { quote, replacement }));
  return [
    ...markedUp(verdicts.flatMap((verdict) => ("edit" in verdict ? verdict.edit : []))),
    ...edits
      .filter((_, at) => !("edit" in verdicts[at]!))
      .map(({ clause, quote, replacement }) => `(${clause}) [-${quote}-]{+${replacement}+}`),
  ];
}

function paragraphOf(edits: readonly VerifiedEdit[]): string {
  const { snapshot, place, added } = edits[0]!;
  const blocks = blocksAt(snapshot.blocks, place);
  const passage = passageOf(blocks);
  const changes = edits
    .flatMap((edit) => shift(edit.changes, edit.place.start))
    .sort((a, b) => a.start - b.start);
  const marked = shortened(segmentsOf(passage, joinPhrases(blocks, changes)))
    .map(({ kind, text }) =>
      kind === "kept" ? text : kind === "deleted" ? `[-${text}-]` : `{+${text}+}`,
    )
    .join("");
  const where = addressAt(snapshot, place.index);
  const text =
    added.length > 0
      ? `…${passage.slice(-80)}\n${added.map((one) => `{+${one.text}+}`).join("\n")}`
      : marked;
  return `${where && `(${where}) `}${text.replaceAll(PARAGRAPH_BREAK, "\n")}`;
}

export const written = ({ memo, changes, coverNote }: WorkProduct): string =>
  [
    `## Memo to the client\n\n${memo}`,
    "## Changes to the contract",
    ...changes.map(
      ({ edits, comment }, index) =>
        `### Change ${index + 1}\n${edits.join("\n")}${comment && `\nMargin comment: ${comment}`}`,
    ),
    `## Cover note to the other side\n\n${coverNote}`,
  ].join("\n\n");
