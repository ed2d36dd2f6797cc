import type { Contract } from "../../core/contract/contract.ts";
import type { SentClause } from "../../core/contract/retrieval/excerpt.ts";
import type { Sides } from "../../core/contract/sides.ts";
import { blockIndex } from "../../core/document/snapshot.ts";
import type { ReplaceEdit } from "../../core/edit/edit.ts";
import type { RefusalReason } from "../../core/edit/outcome.ts";
import { plainEdit } from "../../core/edit/plain-edit.ts";
import { editForModel } from "../../core/edit/withheld.ts";
import { gate, isProposal, type Gated, type Suggestion } from "../../core/proposal/gate.ts";
import { evidenceFor } from "../../core/proposal/gates/evidence.ts";
import { leaks, secretsAround } from "../../core/proposal/gates/leaks.ts";
import { groundedSentences } from "../../core/proposal/gates/prose.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import { faultAmong } from "../../model/redraft.ts";
import {
  absence,
  privateTextsOf,
  type Amendment,
  type Assessment,
  type PlaybookRule,
  type Status,
} from "../playbook/index.ts";
import { invents, type ProposedText } from "./review.ts";

/** What a model says of one rule. None of it is trusted. */
export interface RuleReply {
  readonly status: Exclude<Status, "not-checked">;
  readonly fallback?: number | null;
  readonly evidence: readonly { readonly block?: string | null; readonly quote: string }[];
  readonly advice?: string | null;
  readonly edits: readonly ReplaceEdit[];
  readonly newClause?: { readonly heading?: string | null; readonly text: string } | null;
}

export interface ReplyContext {
  readonly contract: Contract;
  readonly sides: Sides;
  readonly rule: PlaybookRule;
  readonly instructions: string;
  /** Values that the lawyer allows beforehand. */
  readonly confirmed: readonly string[];
  readonly sent: readonly SentClause[];
}

export interface GatedReply {
  /** Undefined where the verdict has no proof, or contradicts itself. */
  readonly assessment?: Assessment;
  readonly advice: string;
  readonly setAside: readonly RefusalReason[];
  /** Comments that were dropped for what they gave away or invented. */
  readonly commentsDropped: number;
  /** Those that passed, as a model may read them. */
  readonly edits: ProposedText[];
  /** What code holds against the reply, in words for the model. */
  readonly fault?: string;
}

const UNPROVEN =
  "The evidence was absent or not copied exactly from its paragraph, or the status did not fit the fallback number or the edits.";

export function gateReply(reply: RuleReply, context: ReplyContext): GatedReply {
  const { contract, sides, rule, sent } = context;
  const { status, fallback, edits, newClause } = reply;
  const quotes = reply.evidence.map((anchor) => evidenceFor(contract.snapshot, sent, anchor));
  const evidence = quotes.filter((one) => one !== undefined);
  const isCoherent =
    (status !== "fallback" || rule.fallbacks?.[(fallback ?? 0) - 1] !== undefined) &&
    (status !== "meets" || (edits.length === 0 && !newClause?.text));
  const isProven =
    evidence.length === quotes.length && (status === "missing" || evidence.length > 0);
  if (!isCoherent || !isProven)
    return { advice: "", setAside: [], commentsDropped: 0, edits: [], fault: UNPROVEN };

  const absent = status === "missing" ? absence(contract, sides, rule) : undefined;
  // The lawyer's own wording outranks the model's.
  const isSettled = absent && (absent.status === "meets" || absent.amendments.length > 0);
  const { gated, commentsDropped } = gateChanges(
    isSettled ? { status, evidence: [], edits: [] } : reply,
    context,
  );
  const proposals = gated.filter(isProposal);
  const [amendments, texts] = [proposals.flatMap(amendmentsOf), proposals.flatMap(textsOf)];
  const written = texts.map(({ replacement }) => replacement);
  const sources = [...sent.map(({ text }) => text), ...sourcesOf(context), rule["walk-away"] ?? ""];
  return {
    assessment: isSettled
      ? { ...absent, note: { code: "not-found" }, evidence }
      : {
          status,
          fallback: status === "fallback" ? Number(fallback) : undefined,
          evidence,
          amendments,
        },
    advice: groundedSentences(
      reply.advice ?? "",
      amendments.some(invents) ? sources : [...sources, ...written],
      contract,
    ),
    setAside: gated.flatMap((one) => (isProposal(one) ? [] : one.reason)),
    commentsDropped,
    edits: texts,
    fault: faultAmong(gated, "Neither the rule nor the instructions account for"),
  };
}

const sourcesOf = ({ rule, instructions, confirmed }: ReplyContext): string[] => [
  rule.position,
  rule.wording ?? "",
  ...(rule.fallbacks ?? []),
  instructions,
  ...confirmed,
];

function gateChanges(
  { edits, newClause, advice }: RuleReply,
  context: ReplyContext,
): { gated: Gated[]; commentsDropped: number } {
  const { contract, rule, instructions, sent } = context;
  const { snapshot } = contract;
  const suggestions: Suggestion[] = edits.map((edit) => ({ edits: [edit], reason: "" }));
  if (newClause?.text.trim()) {
    const [heading, text] = [newClause.heading?.trim() ?? "", newClause.text.trim()];
    suggestions.push({ edits: [], clause: { heading, text, topic: rule.topic }, reason: "" });
  }
  let commentsDropped = 0;
  const gated = gate(suggestions, {
    snapshot,
    scope: sent.flatMap(({ block }) => snapshot.blocks[blockIndex(block)] ?? []),
    sources: sourcesOf(context),
    knowsFallback: true,
    isSafeComment(edit) {
      const secrets = secretsAround(edit, [...privateTextsOf(rule), instructions, advice ?? ""]);
      const isSafe =
        !leaks(edit.comment, secrets) &&
        groundedSentences(edit.comment, [secrets.shared], contract) === edit.comment;
      if (!isSafe) commentsDropped++;
      return isSafe;
    },
  });
  return { gated, commentsDropped };
}

const amendmentsOf = ({ edits, clause, untraced, flips }: Proposal): Amendment[] =>
  (clause ? [clause] : edits.map(plainEdit)).map((change) => ({
    change,
    by: "ai",
    untraced,
    flips,
  }));

const textsOf = ({ edits, clause }: Proposal): ProposedText[] =>
  clause
    ? [{ quote: "", replacement: [clause.heading, clause.text].filter(Boolean).join("\n") }]
    : edits.map(editForModel);
