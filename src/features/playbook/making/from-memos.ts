import pLimit from "p-limit";
import { mainLanguageOf } from "../../../core/contract/profile.ts";
import type { Paper } from "../../../core/document/paper.ts";
import type { Ask } from "../../../model/calls.ts";
import { failureKey, type Failure } from "../../../model/outcome.ts";
import { memoRole, type MemoInput, type MemoOutput } from "../roles/memo.ts";
import type { Draft } from "./assemble.ts";
import { withLostFigures } from "./lost-figures.ts";
import {
  asSent,
  excerptsOf,
  partsOf,
  sentencesOfMemos,
  withheldFrom,
  wordsIn,
  type Sentence,
} from "./memo.ts";
import { isSameTitle, joined, proved, provedRule, type ProvedRule } from "./prove-memo.ts";

/** About 80 pages. A review must have room for the playbook beside the contract. */
export const LONGEST_MEMO = 250_000;
/** Its rules make a reply of about 10,000 tokens. */
const PART_LENGTH = 24_000;
const SHORTEST_PART = 2000;

interface Reading {
  readonly memo: readonly Sentence[];
  readonly ask: Ask;
}

type Replies = readonly (MemoOutput | Failure)[];

const isFailure = (reply: MemoOutput | Failure): reply is Failure => "kind" in reply;
const answered = (replies: Replies): MemoOutput[] =>
  replies.flatMap((one) => (isFailure(one) ? [] : one));

/** Each call sees all of the memo, since a late page may change an early rule. A model with less room gets less. */
async function readPart(
  reading: Reading,
  part: readonly Sentence[],
  shown = reading.memo,
): Promise<Replies> {
  const [first = 0, last = 0] = [part[0]?.number, part.at(-1)?.number];
  const reply = await reading.ask(memoRole, {
    memo: asSent(shown),
    part: part.length < shown.length ? { first, last } : undefined,
  });
  if (reply.kind === "value") return [reply.value];
  const [why, length] = [failureKey(reply), wordsIn(part).length];
  if (why === "too-long" && part.length < shown.length) return readPart(reading, part, part);
  const halves = partsOf(part, Math.ceil(length / 2));
  if ((why !== "too-long" && why !== "truncated") || length < SHORTEST_PART || halves.length < 2)
    return [reply];
  const replies: (MemoOutput | Failure)[] = [];
  for (const half of halves)
    if (!replies.some(isFailure))
      replies.push(...(await readPart(reading, half, why === "too-long" ? half : shown)));
  return replies;
}

const rulesIn = (replies: readonly MemoOutput[], memo: readonly Sentence[]): ProvedRule[] =>
  replies
    .flatMap(({ rules }) => rules.flatMap((rule) => (rule ? provedRule(rule, memo) : [])))
    .filter(({ from }) => from.length > 0);

/** The sentences that nothing cites, and that were not called background. */
function overlookedIn(
  memo: readonly Sentence[],
  rules: readonly ProvedRule[],
  replies: readonly MemoOutput[],
): Sentence[] {
  const placed = new Set([
    ...rules.flatMap(({ from }) => from.map(({ number }) => number)),
    ...replies.flatMap(({ guidance, background }) => [
      ...guidance.flatMap(({ from }) => from),
      ...background,
    ]),
  ]);
  return memo.filter(({ number }) => !placed.has(number));
}

/** Asks once about what was overlooked, and about each rule with a figure that its sentences lack. */
async function lookAgain(
  { memo, ask }: Reading,
  rules: readonly ProvedRule[],
  overlooked: readonly Sentence[],
): Promise<Replies> {
  const returned = rules.filter(({ invented }) => invented.length > 0);
  if (overlooked.length + returned.length === 0) return [];
  const numbers = (sentences: readonly Sentence[]): number[] =>
    [...new Set(sentences)].map(({ number }) => number);
  const secondLook: MemoInput["secondLook"] = {
    rulesSoFar: rules.map(({ title, position }) => ({ title, position })),
    overlooked: numbers(overlooked),
    returned: returned.map(({ title, from, invented }) => ({
      title,
      from: numbers(from),
      figures: [...invented],
    })),
  };
  let reply = await ask(memoRole, { memo: asSent(memo), secondLook });
  if (reply.kind !== "value" && failureKey(reply) === "too-long")
    reply = await ask(memoRole, {
      memo: asSent([...overlooked, ...returned.flatMap(({ from }) => from)]),
      secondLook,
    });
  return [reply.kind === "value" ? reply.value : reply];
}

export async function draftFromMemos(
  memos: readonly Paper[],
  ask: Ask,
  concurrency: number,
): Promise<Draft | Failure | "no-text" | "too-long"> {
  const memo = sentencesOfMemos(memos);
  if (!memo[0]) return "no-text";
  if (wordsIn(memo).length > LONGEST_MEMO) return "too-long";
  const reading = { memo, ask };
  const parts = (
    await pLimit(concurrency).map(partsOf(memo, PART_LENGTH), (part) => readPart(reading, part))
  ).flat();
  // Rules from half a memo would pass for the whole.
  const failure = parts.find(isFailure);
  if (failure) return failure;

  const firstRules = joined(rulesIn(answered(parts), memo));
  const second = await lookAgain(
    reading,
    firstRules,
    overlookedIn(memo, firstRules, answered(parts)),
  );
  const stopped = second.filter(isFailure).find((one) => failureKey(one) === "cancelled");
  if (stopped) return stopped;
  const [replies, added] = [answered([...parts, ...second]), rulesIn(answered(second), memo)];
  const isRedone = (rule: ProvedRule): boolean =>
    rule.invented.length > 0 && added.some((one) => one.position && isSameTitle(one, rule));
  const startOf = ({ from }: ProvedRule): number => from[0]?.number ?? 0;
  const all = joined([...firstRules.filter((rule) => !isRedone(rule)), ...added])
    .map((rule) => (rule.isTitleProved ? rule : { ...rule, title: "" }))
    .sort((a, b) => startOf(a) - startOf(b));

  const general = replies.flatMap(({ guidance }) => guidance.map((one) => proved(one, memo)));
  const overlooked = overlookedIn(memo, all, replies);
  const { rules, guidance } = withLostFigures(memo, all, general);
  const used = new Set([...overlooked, ...[...all, ...general].flatMap(({ from }) => from)]);
  return {
    heading: replies[0] ?? { for: [], contracts: [] },
    language: mainLanguageOf(memo[0].paper),
    rules: rules.filter(({ position }) => position),
    // What found no place in a rule still reaches the review.
    guidance: [
      ...guidance,
      ...all.flatMap(({ title, position, from }) =>
        position ? [] : `${title}: ${wordsIn([...new Set(from)])}`,
      ),
      ...excerptsOf(overlooked).map(({ quote }) => quote),
    ],
    unused: [...excerptsOf(memo.filter((one) => !used.has(one))), ...memos.flatMap(withheldFrom)],
  };
}
