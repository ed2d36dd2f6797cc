import { withoutWords } from "../../core/contract/for-model.ts";
import { blockIndex } from "../../core/document/snapshot.ts";
import { proseTracer } from "../../core/proposal/gates/prose.ts";
import { textsSent } from "../../core/source/entries.ts";
import { sentOf } from "../../core/source/sent.ts";
import { knownAmong } from "../../core/source/source.ts";
import { partiesFor } from "../../model/calls.ts";
import { failureKey } from "../../model/outcome.ts";
import { privateTextsOf } from "../playbook/index.ts";
import { callsFor, excerptFor, readsWhole } from "./excerpts.ts";
import { outwardGate } from "./outward-gate.ts";
import { editsOf } from "./proposals.ts";
import { isFinished, needsAttention, type Gap, type Point, type Review } from "./review.ts";
import { setGap, setPoint, sidesIn, type Reviewing } from "./reviewing.ts";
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
    const marked = [
      ...paragraphs.flatMap(({ label = "", text }) => [label, text]),
      ...changes.flatMap(({ edits }) => edits.map(({ replacement }) => replacement)),
    ];
    const safe = outwardGate(contract, proseTracer(marked, contract, knownSources), {
      texts: secretsOf(review),
      shared: [...marked, ...textsSent(knownSources)].join("\n"),
    });
    const input = {
      paragraphs,
      sources: sentOf(knownSources),
      parties: partiesFor(sidesIn(review)),
      changes: changes.map(({ edits }, id) => ({ id, edits })),
      manner: review.manner,
    };
    const reply = await safe.write((returned) => work.ask(outwardRole, { ...input, returned }));
    if (reply.kind !== "value") {
      gap = failureKey(reply);
      continue;
    }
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
