import type { Contract } from "../../core/contract/contract.ts";
import type { SentClause } from "../../core/contract/retrieval/excerpt.ts";
import type { Sides } from "../../core/contract/sides.ts";
import { blockId, blocksAt, passageOf } from "../../core/document/snapshot.ts";
import type { ReplaceEdit } from "../../core/edit/edit.ts";
import { refuse, type RefusalReason } from "../../core/edit/outcome.ts";
import { refuseOverlaps } from "../../core/edit/overlap.ts";
import { verify, wordingOf, type Verdict, type VerifiedEdit } from "../../core/edit/verify.ts";
import { evidenceFor } from "../../core/proposal/gates/evidence.ts";
import { flipsIn } from "../../core/proposal/gates/flips.ts";
import { joinHalves } from "../../core/proposal/gates/halves.ts";
import { hintsAtFallback, leaks, secretsAround } from "../../core/proposal/gates/leaks.ts";
import { groundedSentences } from "../../core/proposal/gates/prose.ts";
import { untracedValues } from "../../core/proposal/gates/values.ts";
import { placeClause, type NewClause } from "../../core/proposal/place-clause.ts";
import {
  absence,
  privateTextsOf,
  type Amendment,
  type Assessment,
  type PlaybookRule,
  type Status,
} from "../playbook/index.ts";

/** What a model says of one rule. None of it is trusted. */
export interface Draft {
  readonly status: Exclude<Status, "not-checked">;
  readonly fallback?: number | null;
  readonly evidence: readonly { readonly block?: string | null; readonly quote: string }[];
  readonly advice?: string | null;
  readonly edits: readonly ReplaceEdit[];
  readonly newClause?: { readonly heading?: string | null; readonly text: string } | null;
}

export interface DraftContext {
  readonly contract: Contract;
  readonly sides: Sides;
  readonly rule: PlaybookRule;
  readonly instructions: string;
  /** Values that the lawyer allows beforehand. */
  readonly confirmed: readonly string[];
  readonly sent: readonly SentClause[];
}

export interface GatedDraft {
  /** Undefined where the verdict has no proof, or contradicts itself. */
  readonly assessment?: Assessment;
  readonly advice: string;
  readonly setAside: readonly RefusalReason[];
  /** Comments that were dropped for what they gave away or invented. */
  readonly commentsDropped: number;
}

export function gateDraft(draft: Draft, context: DraftContext): GatedDraft {
  const { contract, sides, rule, sent } = context;
  const { status, fallback, edits, newClause } = draft;
  const quotes = draft.evidence.map((anchor) => evidenceFor(contract.snapshot, sent, anchor));
  const evidence = quotes.filter((one) => one !== undefined);
  const isCoherent =
    (status !== "fallback" || rule.fallbacks?.[(fallback ?? 0) - 1] !== undefined) &&
    (status !== "meets" || (edits.length === 0 && !newClause?.text));
  const isProven =
    evidence.length === quotes.length && (status === "missing" || evidence.length > 0);
  if (!isCoherent || !isProven) return { advice: "", setAside: [], commentsDropped: 0 };

  const absent = status === "missing" ? absence(contract, sides, rule) : undefined;
  // The lawyer's own wording outranks the model's.
  const isSettled = absent && (absent.status === "meets" || absent.amendments.length > 0);
  const outcomes = isSettled
    ? []
    : [...gateEdits(draft, context), ...gateNewClause(draft, context)];
  const amendments = outcomes.filter((one) => typeof one !== "string");
  const written = amendments.map(({ change }) =>
    "replacement" in change ? change.replacement : "text" in change ? change.text : "",
  );
  const sources = [...sent.map(({ text }) => text), ...sourcesOf(context), rule["walk-away"] ?? ""];
  const hasComment = (one: object): boolean => "comment" in one && Boolean(one.comment);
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
      draft.advice ?? "",
      amendments.some(invents) ? sources : [...sources, ...written],
      contract,
    ),
    setAside: outcomes.filter((one) => typeof one === "string"),
    commentsDropped: amendments.filter(({ change }) => "comment" in change && !hasComment(change))
      .length,
  };
}

export const invents = ({ untraced }: Amendment): boolean =>
  untraced.some(({ change }) => change === "added");

const sourcesOf = ({ rule, instructions, confirmed }: DraftContext): string[] => [
  rule.position,
  rule.wording ?? "",
  ...(rule.fallbacks ?? []),
  instructions,
  ...confirmed,
];

function gateEdits({ edits, advice }: Draft, context: DraftContext): (Amendment | RefusalReason)[] {
  const { contract, rule, instructions } = context;
  const verdicts = joinHalves(refuseOverlaps(edits.map((edit) => verifyWithin(edit, context))));
  return verdicts.flatMap((verdict): Amendment | RefusalReason | [] => {
    if (verdict?.status !== "verified") return verdict?.reason ?? [];
    const { edit } = verdict;
    const secrets = secretsAround(edit, [...privateTextsOf(rule), instructions, advice ?? ""]);
    const isSafe =
      !leaks(edit.comment, secrets) &&
      groundedSentences(edit.comment, [secrets.shared], contract) === edit.comment;
    const change = {
      block: blockId(edit.place.index),
      quote: edit.original,
      replacement: wordingOf(edit),
    };
    return amendmentOf(
      edit.comment ? { ...change, comment: isSafe ? edit.comment : null } : change,
      edit,
      context,
    );
  });
}

function verifyWithin(edit: ReplaceEdit, { contract: { snapshot }, sent }: DraftContext): Verdict {
  const verdict = verify(snapshot, edit);
  if (verdict.status === "refused") return verdict;
  const blocks = blocksAt(snapshot.blocks, verdict.edit.place);
  if (verdict.edit.changes.length === 0) return refuse("unchanged");
  if (blocks.some(({ id, text }) => text.trim() !== "" && !sent.some(({ block }) => block === id)))
    return refuse("out-of-scope");
  return hintsAtFallback(edit.replacement, passageOf(blocks)) ? refuse("private") : verdict;
}

function gateNewClause({ newClause }: Draft, context: DraftContext): (Amendment | RefusalReason)[] {
  const { contract, rule } = context;
  if (!newClause?.text.trim()) return [];
  const clause: NewClause = {
    heading: newClause.heading?.trim() ?? "",
    text: newClause.text.trim(),
    topic: rule.topic,
  };
  if (hintsAtFallback(`${clause.heading} ${clause.text}`, "")) return ["private"];
  const edit = placeClause(contract, clause);
  const verdict = edit ? verify(contract.snapshot, edit) : refuse("missing");
  return [
    verdict.status === "verified" ? amendmentOf(clause, verdict.edit, context) : verdict.reason,
  ];
}

function amendmentOf(
  change: Amendment["change"],
  edit: VerifiedEdit,
  context: DraftContext,
): Amendment {
  return {
    change,
    by: "ai",
    untraced: untracedValues(edit, sourcesOf(context)),
    flips: flipsIn(edit),
  };
}
