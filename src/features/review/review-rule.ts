import type { Contract } from "../../core/contract/contract.ts";
import { excerptOf, withContext } from "../../core/contract/retrieval/excerpt.ts";
import { outlineBeside } from "../../core/contract/retrieval/outline.ts";
import type { Passage } from "../../core/contract/retrieval/passages.ts";
import { groundedSentences } from "../../core/proposal/gates/prose.ts";
import { partiesFor, type Ask } from "../../model/calls.ts";
import { failureKey, type Outcome } from "../../model/outcome.ts";
import { redraftUntilPassed } from "../../model/redraft.ts";
import { criticRole } from "../edit/index.ts";
import { isSearchable, passagesFor, ruleFor, type PlaybookRule } from "../playbook/index.ts";
import { gateReply, type GatedReply } from "./gate-reply.ts";
import type { Brief, Gap, LogEntry, ProposedText, RuleResult } from "./review.ts";
import { MOST_HEADINGS, reviewRole, type ReviewInput, type ReviewOutput } from "./roles/review.ts";

const MOST_LOOKS = 4;

export const BLANK = { advice: "", setAside: [], commentsDropped: 0, log: [], calls: [] } as const;

export const notChecked = (gap: Gap): RuleResult => ({
  ...BLANK,
  status: "not-checked",
  by: "ai",
  gap,
  evidence: [],
  amendments: [],
});

/** Has the model decide one rule. */
export async function reviewRule(
  contract: Contract,
  brief: Brief,
  rule: PlaybookRule,
  ask: Ask,
): Promise<RuleResult> {
  const log: LogEntry[] = [];
  const failed = (gap: Gap): RuleResult => ({ ...notChecked(gap), log });
  const first = await firstReply(contract, brief, rule, ask);
  const { input } = first;
  const context = { ...brief, contract, rule, sent: input.clauses };

  /** The value is undefined where the model calls a clause missing that it may not have been shown. */
  function gated(reply: Outcome<ReviewOutput>): Outcome<GatedReply | undefined> {
    if (reply.kind !== "value") return reply;
    const isBlind = reply.value.status === "missing" && !first.couldFind;
    const value = isBlind ? undefined : gateReply(reply.value, context);
    if (value?.fault) log.push({ verdict: "unverified", reason: "", edits: value.edits });
    return { kind: "value", value };
  }

  const judged = await redraftUntilPassed<GatedReply | undefined, string>({
    mostDrafts: 2,
    async write(sentBack) {
      if (!sentBack) return gated(first.reply);
      const returned = { edits: sentBack.draft?.edits ?? [], reason: sentBack.objection };
      return gated(await ask(reviewRole, { ...input, outline: [], returned }));
    },
    faultIn: (draft) => draft?.fault,
    async criticise(draft) {
      if (!draft?.edits.length) return { kind: "value", value: undefined };
      const critique = await criticise(contract, input, draft.edits, ask);
      if (critique.kind !== "value") return critique;
      log.push(critique.value.entry);
      return { kind: "value", value: critique.value.objection };
    },
  });
  if (judged.kind !== "value") return failed(failureKey(judged));

  const { draft, objection } = judged.value;
  if (!draft) return failed("unsearchable");
  const { assessment, advice, setAside, commentsDropped } = draft;
  if (!assessment) return failed("unproven");
  const result: RuleResult = {
    ...BLANK,
    ...assessment,
    advice,
    setAside,
    commentsDropped,
    by: "ai",
    log,
  };
  if (objection === undefined) return result;
  const objected = draft.edits.map(() => "critic" as const);
  return { ...result, amendments: [], setAside: [...setAside, ...objected] };
}

/** The drafter gets the critic's whole reason, and the lawyer the part of it that has a source. */
async function criticise(
  contract: Contract,
  { parties, rule, instructions, clauses, language }: ReviewInput,
  edits: ProposedText[],
  ask: Ask,
): Promise<Outcome<{ entry: LogEntry; objection?: string }>> {
  const reply = await ask(criticRole, { parties, rule, instructions, clauses, edits, language });
  if (reply.kind !== "value") return reply;
  const [{ verdict }, reason] = [reply.value, reply.value.reason ?? ""];
  const sources = [JSON.stringify([rule, instructions, edits]), ...clauses.map(({ text }) => text)];
  const entry = { verdict, reason: groundedSentences(reason, sources, contract), edits };
  return {
    kind: "value",
    value: { entry, objection: verdict === "pass" ? undefined : `${verdict}: ${reason}` },
  };
}

interface FirstReply {
  readonly input: ReviewInput;
  readonly reply: Outcome<ReviewOutput>;
  /** False if the clause could be in the contract without the model having had a chance to see it. */
  readonly couldFind: boolean;
}

/** Search can miss a clause, so the model sees the other headings and may ask, once, for what is under them. */
async function firstReply(
  contract: Contract,
  brief: Brief,
  rule: PlaybookRule,
  ask: Ask,
): Promise<FirstReply> {
  const inputFor = (passages: readonly Passage[]): ReviewInput => ({
    parties: partiesFor(brief.sides),
    rule: ruleFor(rule),
    instructions: brief.instructions,
    clauses: excerptOf(contract, withContext(contract, passages)),
    outline: [],
    language: brief.language,
  });
  const found = passagesFor(contract, rule, brief.sides);
  const others = outlineBeside(contract, found);
  const outline = others.slice(0, MOST_HEADINGS);
  const input = {
    ...inputFor(found),
    outline: outline.map(({ block, heading }) => ({ block, heading })),
  };
  const reply = await ask(reviewRole, input);

  const look = (reply.kind === "value" && reply.value.look) || [];
  const asked = outline.filter(({ block }) => look.includes(block)).slice(0, MOST_LOOKS);
  const couldFind =
    isSearchable(contract, rule) || (outline.length > 0 && outline.length === others.length);
  if (asked.length === 0) return { input, reply, couldFind };
  const wider = inputFor([...found, ...asked.flatMap(({ passages }) => passages)]);
  return { input: wider, reply: await ask(reviewRole, wider), couldFind };
}
