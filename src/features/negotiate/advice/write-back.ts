import type { Markup } from "../../../core/document/markup.ts";
import type { VerifiedEdit } from "../../../core/edit/verify.ts";
import { proseTracer } from "../../../core/proposal/gates/prose.ts";
import { partiesFor } from "../../../model/calls.ts";
import type { Failure } from "../../../model/outcome.ts";
import { privateTextsOf } from "../../playbook/index.ts";
import { outwardGate } from "../../review/index.ts";
import { blocksNow } from "../answers/find-again.ts";
import { rewordingNow } from "../changes/rewording.ts";
import { replyRole, type ReplyInput } from "../roles/reply.ts";
import type { Advice, CoverNote } from "./advice.ts";
import { callsFor, papersFor, wordsOn, type Advising } from "./advising.ts";
import { editsForModel } from "./criticise.ts";
import { paragraphsAfter, verifiedIn } from "./gated.ts";
import type { Point } from "./points.ts";

type Answers = CoverNote["answers"];

/** Each point's answer as the lawyer has given it or, until then, as it is drafted. */
const answersNow = (
  { drafts = {} }: Advice,
  given: ReadonlyMap<string, Answers[string]>,
): Answers => ({
  ...Object.fromEntries(Object.entries(drafts).map(([id, { answer }]) => [id, answer])),
  ...Object.fromEntries(given),
});

/** A note that outlives its counter could state a concession that the lawyer has chosen not to make. */
export function isNoteStale(
  advice: Advice,
  given: ReadonlyMap<string, Answers[string]>,
  now: Markup,
): boolean {
  if (!advice.coverNote) return false;
  const { answers, counters = {} } = advice.coverNote;
  const paragraphs = new Set(now.snapshot.blocks.map(({ text }) => text));
  return Object.entries(answersNow(advice, given)).some(
    ([id, answer]) =>
      answers[id] !== answer ||
      (given.has(id) && counters[id]?.some((text) => !paragraphs.has(text))),
  );
}

/**
 * A walk-away line that they have crossed is in the words of their own ask, such as "personal
 * guarantees", and a refusal must be able to name that. A figure that only it has is still dropped, as unsourced.
 */
function secretsOf({ round, retainer, playbook }: Advising): string[] {
  const bearings = Object.values(round.insights).flatMap((one) => one.bearings ?? []);
  const rules = playbook.rules.map((rule, at) =>
    bearings.some((one) => one.rule === at && one.rank > (rule.fallbacks?.length ?? 0))
      ? { ...rule, "walk-away": undefined }
      : rule,
  );
  return [retainer.instructions, ...privateTextsOf({ ...playbook, rules })];
}

/** Has a role that knows no secret write the comments and the cover note. The leak check is a second line. */
export async function writeBack(
  work: Advising,
  given: ReadonlyMap<string, Answers[string]>,
  now: Markup,
): Promise<Failure | undefined> {
  const { round, contract } = work;
  const answers = answersNow(round, given);
  // A comment that is not known to be theirs may be a colleague's, and its very place could tell.
  const outward = work.points.filter(
    ({ issue, change }) => issue?.kind !== "comment" || change.comments,
  );
  const drafted = (id: string): VerifiedEdit[] =>
    verifiedIn(contract.snapshot, round.drafts?.[id]?.counter?.edits ?? []);
  const paragraphsOf = ({ id, issue }: Point): string[] =>
    issue && given.has(id)
      ? blocksNow(issue, round.received, now).flatMap((at) => now.snapshot.blocks[at]?.text ?? [])
      : paragraphsAfter(contract.snapshot, drafted(id));
  const counters = Object.fromEntries(
    outward
      .filter(({ id }) => answers[id] === "counter")
      .map((point) => [point.id, paragraphsOf(point)]),
  );
  const changeOf = ({ id, issue, change }: Point): ReplyInput["changes"][number] => {
    const answer = answers[id] ?? "open";
    if (answer !== "counter") return { ...change, answer };
    const replacement =
      issue && given.has(id) ? rewordingNow(issue, round.received, now) : undefined;
    const edits =
      replacement === undefined
        ? editsForModel(drafted(id))
        : [{ clause: change.clause, quote: change.after, replacement }];
    return { ...change, answer, edits };
  };

  const groups = callsFor(
    outward.filter(
      ({ id }) => round.drafts?.[id] && round.drafts[id].comment === undefined && !given.has(id),
    ),
  );
  if (groups.length === 0 && outward.length > 0) groups.push([]);
  for (const points of groups) {
    const writesNote = points === groups.at(-1);
    const { excerpt } = papersFor(work, points);
    const changes = outward.map(changeOf);
    const shared = [
      ...excerpt.paragraphs.flatMap(({ label = "", text }) => [label, text]),
      ...wordsOn(outward),
      ...changes.flatMap(({ clause, edits = [] }) => [
        clause,
        ...edits.map(({ replacement }) => replacement),
      ]),
    ];
    const safe = outwardGate(contract, proseTracer(shared, contract), {
      texts: secretsOf(work),
      shared: shared.join("\n"),
    });
    const reply = await safe.write((returned) =>
      work.ask(replyRole, {
        ...excerpt,
        parties: partiesFor(work.sides),
        changes,
        commentOn: points.map(({ change }) => change.id),
        writesNote,
        returned,
      }),
    );
    if (reply.kind !== "value") return reply;

    const drafts = { ...work.round.drafts };
    for (const { id, change } of points) {
      const written = reply.value.comments.find((one) => one.id === change.id)?.comment ?? "";
      if (drafts[id]) drafts[id] = { ...drafts[id], comment: safe.comment(written) };
    }
    const text = safe.note(reply.value.coverNote ?? "");
    work.update({ drafts, ...(writesNote && { coverNote: { text, answers, counters } }) });
  }
  return undefined;
}
