import { markerOf } from "../contract/clauses/markers.ts";
import { lineOf } from "../contract/lines.ts";
import { quoteOf } from "../contract/mention.ts";
import { blocksAt, passageOf, type Block, type Snapshot } from "../document/snapshot.ts";
import { ReplaceEdit } from "../edit/edit.ts";
import { refuse, type Refusal } from "../edit/outcome.ts";
import { refuseOverlaps } from "../edit/overlap.ts";
import { allVerified, type Verdict, type VerifiedEdit } from "../edit/verify.ts";
import { verifyAsSent } from "../edit/withheld.ts";
import { languageOf } from "../language/script.ts";
import type { Source } from "../source/source.ts";
import { spellingKey } from "../text/plain.ts";
import type { NewClause } from "./clause-site.ts";
import { flipsIn } from "./gates/flips.ts";
import { joinHalves } from "./gates/halves.ts";
import { hintsAtFallback } from "./gates/leaks.ts";
import { lineStating, privateValuesIn } from "./gates/source-values.ts";
import { isMeantToGo, untracedValues } from "./gates/values.ts";
import { placeClauses } from "./place-clause.ts";
import type { Proposal, Taken } from "./proposal.ts";

/** What a model offers as one decision. It is trusted for nothing until `gate` has passed it. */
export interface Suggestion {
  readonly edits: readonly ReplaceEdit[];
  readonly clause?: NewClause;
  readonly reason: string;
  readonly taken?: readonly Taken[];
}

/** What a model's suggestions are held to. */
export interface Grounds {
  readonly snapshot: Snapshot;
  /** The paragraphs that the model was given. */
  readonly scope: readonly Block[];
  /** Where a new value may come from, besides the document. */
  readonly sources: readonly string[];
  /** The papers beside the contract. A value may come from one, but a private one's words wait for a tick. */
  readonly papers?: readonly Source[];
  /** Words that the other side may read, even if they come from a private paper. */
  readonly released?: readonly string[];
  /** The values that the model says it was asked to take out. */
  readonly removes?: readonly string[];
  /** True where the model knew of a fallback, which its wording must not hint at. */
  readonly knowsFallback?: boolean;
  /** A comment that fails this is dropped, and its edit stands. */
  readonly isSafeComment?: (edit: VerifiedEdit, reason: string) => boolean;
}

export type Gated = Proposal | Refusal;

export const isProposal = (gated: Gated): gated is Proposal => "edits" in gated;

/**
 * The one pipeline from a model's words to proposals. If one edit of a suggestion fails, all of it is
 * refused. Two suggestions that each change half of an amount become one.
 */
export function gate(suggestions: readonly Suggestion[], grounds: Grounds): Gated[] {
  const { papers = [], released = [] } = grounds;
  const verdicts = joinHalves(
    refuseOverlaps(
      suggestions.flatMap(({ edits }) => edits.map((edit) => verifyWithin(edit, grounds))),
    ),
  );
  const clauses = suggestions.flatMap(({ clause }) => clause ?? []);
  const places = clauses.length > 0 ? placeClauses(grounds.snapshot, clauses) : [];
  return suggestions.flatMap(({ edits: { length }, clause, reason, taken = [] }): Gated | [] => {
    const placing = clause ? verifyClause(clause, places[clauses.indexOf(clause)], grounds) : [];
    if ("reason" in placing) {
      verdicts.splice(0, length);
      return placing;
    }
    const [insertion, ...room] = placing;
    const worded = allVerified(
      verdicts.splice(0, length).filter((verdict) => verdict !== undefined),
    );
    if ("reason" in worded) return worded;
    const edits = insertion ? [...worded, insertion] : worded;

    if (edits.length === 0) return [];
    // A new clause's number comes from code.
    const values = edits.flatMap((edit) =>
      untracedValues(edit, [...grounds.sources, ...(clause ? numbersOf(edit, clause) : [])]).map(
        (value) => ({
          value,
          isMeant: isMeantToGo(value, edit, edits, grounds.removes ?? []),
          line: value.change === "added" ? lineStating(value, edit, papers) : undefined,
        }),
      ),
    );
    const followed = [...taken, ...values.flatMap(({ line }) => line ?? [])].map(
      ({ clause: address, quote, source }): Taken => ({
        clause: address,
        quote,
        ...(source && { source }),
      }),
    );
    const once = followed.filter(
      (one, at) => !followed.slice(0, at).some(({ quote }) => one.quote.includes(quote)),
    );
    const [untraced = [], dropped = []] = [false, true].map((side) => [
      ...new Map(
        values
          .filter(({ isMeant, line }) => isMeant === side && !line)
          .map(({ value }) => [value.text, value]),
      ).values(),
    ]);
    return {
      edits: [...edits, ...room].map((edit) =>
        edit.comment === "" || grounds.isSafeComment?.(edit, reason)
          ? edit
          : { ...edit, comment: "" },
      ),
      origin: "ai",
      reason,
      untraced: [
        ...new Map(
          [...untraced, ...privateValuesIn(edits, papers, released)].map((one) => [one.text, one]),
        ).values(),
      ],
      ...(once.length > 0 && { taken: once }),
      ...(dropped.length > 0 && { dropped: dropped.map(({ text }) => text) }),
      flips: [...new Set(edits.flatMap(flipsIn))],
      clause,
      clauseEdits: placing.length,
    };
  });
}

function verifyWithin(edit: ReplaceEdit, { snapshot, scope, knowsFallback }: Grounds): Verdict {
  const verdict = verifyAsSent(snapshot, scope, edit);
  if (verdict.status === "refused") return verdict;
  // A change was asked for, and a bare comment is not one.
  if (verdict.edit.changes.length === 0) return refuse("unchanged");
  const blocks = blocksAt(snapshot.blocks, verdict.edit.place);
  if (blocks.some((block) => block.text.trim() !== "" && !scope.includes(block)))
    return refuse("out-of-scope");
  return knowsFallback && hintsAtFallback(edit.replacement, passageOf(blocks))
    ? refuse("private")
    : verdict;
}

function verifyClause(
  clause: NewClause,
  placed: VerifiedEdit[] | undefined,
  { knowsFallback }: Grounds,
): VerifiedEdit[] | Refusal {
  if (knowsFallback && hintsAtFallback(`${clause.heading} ${clause.text}`, ""))
    return refuse("private");
  return placed ?? refuse("unsupported");
}

/** The numbers that a placed clause has and its wording had not, as they open its paragraphs. */
function numbersOf({ added }: VerifiedEdit, { heading, text }: NewClause): string[] {
  const wording = spellingKey(`${heading} ${text}`);
  return added
    .flatMap((paragraph) => {
      const marker = markerOf(lineOf(paragraph.text, languageOf(paragraph.text)));
      return marker ? quoteOf({ line: marker.line, start: 0, end: marker.end }) : [];
    })
    .filter((head) => !wording.includes(spellingKey(head)));
}
