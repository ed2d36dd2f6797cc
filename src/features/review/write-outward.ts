import { withoutWords } from "../../core/contract/for-model.ts";
import { quoteOf } from "../../core/contract/mention.ts";
import { blockIndex } from "../../core/document/snapshot.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { factsIn } from "../../core/proposal/gates/facts.ts";
import { hintsAtFallback, type Secrets } from "../../core/proposal/gates/leaks.ts";
import {
  proseTracer,
  sentencesIn,
  unquoted,
  type UnsourcedIn,
} from "../../core/proposal/gates/prose.ts";
import { slipsIn } from "../../core/proposal/gates/slips.ts";
import type { Unsourced } from "../../core/proposal/gates/sources.ts";
import { textsSent } from "../../core/source/entries.ts";
import { sentOf } from "../../core/source/sent.ts";
import { knownAmong } from "../../core/source/source.ts";
import { spellingKey } from "../../core/text/plain.ts";
import { partiesFor } from "../../model/calls.ts";
import { failureKey } from "../../model/outcome.ts";
import { privateTextsOf } from "../playbook/index.ts";
import { callsFor, excerptFor, readsWhole } from "./excerpts.ts";
import { editsOf } from "./proposals.ts";
import { isFinished, needsAttention, type Gap, type Point, type Review } from "./review.ts";
import { setGap, setPoint, sidesIn, type Reviewing } from "./reviewing.ts";
import { MOST_POINTS } from "./roles/fields.ts";
import { outwardRole } from "./roles/outward.ts";

/** All that text for the other side must not give away. */
export const secretsOf = ({ retainer }: Review): string[] => [
  retainer.instructions,
  ...privateTextsOf(retainer.playbook),
];

/** Words from a private source wait for the lawyer's tick, so the outward role does not get them. */
function outwardEditsOf(review: Review, point: Point): ReturnType<typeof editsOf> {
  const secret = point.amendments.flatMap(({ untraced }) =>
    untraced.flatMap(({ text, change }) => (change === "private" ? text : [])),
  );
  return editsOf(review, point).map((edit) => ({
    ...edit,
    replacement: withoutWords(edit.replacement, secret),
  }));
}

/** Has a role that knows no secret write the margin comments and the cover note. The leak check is a second line. */
export async function writeOutward(work: Reviewing): Promise<void> {
  const { review, contract } = work;
  const amending = review.points.filter(
    ({ awaits, amendments }) => !awaits && amendments.length > 0,
  );
  const knownSources = knownAmong(review.retainer.sources);
  const notes: string[] = [];
  let gap: Gap | undefined;
  const isClean =
    review.points.every((point) => isFinished(point) && !needsAttention(point)) &&
    readsWhole(work) &&
    !review.gaps.issues;
  for (const points of isClean ? [[]] : callsFor(work, amending)) {
    // In the contract's order: ours would show what we care for most.
    const changes = points
      .map((point) => ({
        point,
        edits: outwardEditsOf(review, point),
        at: blockIndex(point.amendments[0]?.edits[0]?.block ?? ""),
      }))
      .sort((a, b) => (a.at < 0 ? Infinity : a.at) - (b.at < 0 ? Infinity : b.at) || 0);
    const { paragraphs } = excerptFor(work, points);
    const shared = [
      ...paragraphs.flatMap(({ label = "", text }) => [label, text]),
      ...textsSent(knownSources),
      ...changes.flatMap(({ edits }) => edits.map(({ replacement }) => replacement)),
    ];
    const safe = outwardGate(contract, proseTracer(shared, contract, knownSources), {
      texts: secretsOf(review),
      shared: shared.join("\n"),
    });
    const input = {
      paragraphs,
      sources: sentOf(knownSources),
      parties: partiesFor(sidesIn(review)),
      changes: changes.map(({ edits }, id) => ({ id, edits })),
      manner: review.manner,
    };
    const first = await work.ask(outwardRole, input);
    if (first.kind !== "value") {
      gap = failureKey(first);
      continue;
    }
    // A letter with a line cut out reads badly, so its writer may mend it once.
    const unsourced = [first.value.coverNote, ...first.value.comments.map((one) => one.comment)]
      .flatMap(safe.unsourced)
      .slice(0, MOST_POINTS);
    const second =
      unsourced.length > 0 ? await work.ask(outwardRole, { ...input, unsourced }) : first;
    const reply = second.kind === "value" ? second : first;
    changes.forEach(({ point }, id) => {
      const comment = safe.comment(
        reply.value.comments.find((one) => one.id === id)?.comment ?? "",
      );
      setPoint(work, {
        // The summary may have ranked it since.
        ...(work.review.points.find((one) => one.id === point.id) ?? point),
        amendments: point.amendments.map((one) => ({ ...one, comment })),
      });
    });
    notes.push(safe.note(reply.value.coverNote));
  }
  work.update({ coverNote: notes.filter(Boolean).join("\n\n") || undefined });
  setGap(work, "outward", gap);
}

/** Gives what may go to the other side of a model's comment or cover note. */
export function outwardGate(
  contract: Reviewing["contract"],
  unsourcedIn: UnsourcedIn,
  secrets: Secrets,
): Record<"comment" | "note", (written: string) => string> & {
  readonly unsourced: (written: string) => string[];
} {
  const known = spellingKey(secrets.shared);
  // Only a figure, date or address of its own making could mislead. Where a name or a citation ends is a guess.
  const isHarmless = (doubt: Unsourced): boolean =>
    doubt.kind === "quotation" ||
    (!/\p{Nd}/u.test(quoteOf(doubt)) && known.includes(spellingKey(quoteOf(doubt)))) ||
    factsIn(quoteOf(doubt), doubt.line.language, contract).some((fact) => "key" in fact);
  const safeLine = (line: string): string[] => {
    const doubts = unsourcedIn(line);
    const isSafe =
      isWritable(line) &&
      doubts.every(isHarmless) &&
      slipsIn(line, secrets).every(({ kind }) => kind === "internal") &&
      !hintsAtFallback(line, secrets.shared);
    return isSafe ? [unquoted(line, doubts)] : [];
  };
  return {
    unsourced: (written) =>
      written
        .split("\n")
        .flatMap(unsourcedIn)
        .flatMap((doubt) => (isHarmless(doubt) ? [] : quoteOf(doubt))),
    // A whole line goes, since what was left of it could mislead.
    note: (written) => written.split("\n").flatMap(safeLine).join("\n").trim(),
    comment(written) {
      const sentences = written.split("\n").flatMap(sentencesIn).map(safeLine);
      // What follows a sentence that is dropped may lean on it.
      const end = sentences.findIndex(({ length }) => length === 0);
      return sentences.slice(0, end < 0 ? undefined : end).join(" ");
    },
  };
}
