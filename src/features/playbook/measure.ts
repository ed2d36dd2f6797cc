import type { Contract } from "../../core/contract/contract.ts";
import { converted, extentOf } from "../../core/contract/deal/extent.ts";
import { ownerFinder } from "../../core/contract/deal/owner.ts";
import { restate } from "../../core/contract/deal/restate.ts";
import {
  sentencesOn,
  statementsOf,
  TOPIC_OF,
  type Statement,
} from "../../core/contract/deal/statements.ts";
import { evidenceOf, type Evidence } from "../../core/contract/evidence.ts";
import { editFor, type Mend } from "../../core/contract/mend.ts";
import { placeOf, quoteOf } from "../../core/contract/mention.ts";
import { withParties, type Sides } from "../../core/contract/sides.ts";
import { disagrees, type Quantity } from "../../core/contract/values/quantities.ts";
import { MEASURES } from "../../core/contract/values/units.ts";
import type { Subject } from "../../core/language/deal/deal-words.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { languageOf } from "../../core/language/script.ts";
import type { Assessment, AssessmentNote } from "./assessment.ts";
import { limitIn, type Limit } from "./limits.ts";
import type { PlaybookRule } from "./playbook.ts";

/**
 * Decides a rule in plain code. Undefined where it has no measure, or the contract is too involved.
 * @param aim The fallback, from 1, that the amendments should reach in place of the position.
 */
export function measure(
  contract: Contract,
  sides: Sides,
  rule: PlaybookRule,
  aim = 0,
): Assessment | undefined {
  const subject = rule.measure === "presence" ? undefined : rule.measure;
  const topic = subject ? TOPIC_OF[subject] : rule.topic;
  if (!rule.measure || !topic) return undefined;
  const measured = subject && byFigures(contract, sides, rule, subject, aim);
  if (measured) return measured;
  const [sentence] = sentencesOn(contract, topic);
  if (!sentence && subject && statementsOf(contract, subject).length > 0) return undefined;
  if (!sentence)
    return { status: rule["may-be-absent"] ? "meets" : "missing", evidence: [], edits: [] };
  return subject
    ? undefined
    : {
        status: "meets",

        evidence: [evidenceOf(contract, sentence)],
        edits: [],
      };
}

function byFigures(
  contract: Contract,
  sides: Sides,
  rule: PlaybookRule,
  subject: Subject,
  aim: number,
): Assessment | undefined {
  const limits = limitsOf(rule, subject);
  if (limits.length === 0) return undefined;
  const ownerOf = ownerFinder(contract, sides, subject);
  const ranked = statementsOf(contract, subject).flatMap((statement) => {
    const [owner, rank] = [ownerOf(statement), rankOf(statement, limits, subject)];
    if (!rule.of || owner === rule.of || owner === "both") return { ...statement, owner, rank };
    // A figure that may be someone else's never meets the rule, and may yet be the one that breaks it.
    if (owner === "us" || owner === "them" || rank === 0) return [];
    return { ...statement, owner, rank: owner === "unnamed" ? rank : NaN };
  });
  // The worst figure decides. One that cannot be compared might be worse than all that can.
  const [worst] = ranked.filter(({ rank }) => !Number.isNaN(rank)).sort((a, b) => b.rank - a.rank);
  if (!worst || (worst.rank < limits.length && ranked.some(({ rank }) => Number.isNaN(rank))))
    return undefined;

  const failing = ranked.filter(({ rank }) => rank > 0);
  const goal = limits[aim];
  const edits = failing.flatMap(({ sentence, quantity, rank }) => {
    if (!goal || rank <= aim) return [];
    const wording =
      aim === 0 ? wordingIn(sentence.line.language, contract, sides, rule) : undefined;
    const mend = quantity
      ? mendFor(quantity, goal, subject)
      : wording && { at: sentence, text: wording };
    return (mend && editFor(contract.snapshot, mend)) || [];
  });
  const { rank, quantity, owner } = worst;
  const note: AssessmentNote = quantity
    ? {
        code: disagrees(quantity)
          ? "unclear-figure"
          : owner === "both" && rank > 0
            ? "mutual-figure"
            : "figure",
        figure: quoteOf(quantity),
      }
    : { code: "uncapped" };
  return {
    ...standingAt(rank, limits),
    note,
    evidence: (rank > 0 ? failing : ranked).map((one) =>
      evidenceOf(contract, one.quantity ?? one.sentence),
    ),
    edits,
  };
}

/** The position's, and then each fallback's. */
function limitsOf(rule: PlaybookRule, subject: Subject): Limit[] {
  const position = limitIn(rule.position, subject);
  return position
    ? [
        position,
        ...(rule.fallbacks ?? []).flatMap((text) => limitIn(text, subject, position.bound) ?? []),
      ]
    : [];
}

const standingAt = (
  rank: number,
  limits: readonly Limit[],
): Pick<Assessment, "status" | "fallback"> =>
  rank === 0
    ? { status: "meets" }
    : rank < limits.length
      ? { status: "fallback", fallback: rank }
      : { status: "unacceptable" };

/** How the figure in a quote stands against a rule. Undefined unless the quote has just one that can be compared. */
export function measureAt(
  contract: Contract,
  rule: PlaybookRule,
  { block, start, quote }: Evidence,
): Omit<Assessment, "evidence" | "edits"> | undefined {
  const subject = rule.measure === "presence" ? undefined : rule.measure;
  const limits = subject ? limitsOf(rule, subject) : [];
  const [only, other] = contract.quantities
    .filter(
      (one) =>
        one.line.block.id === block &&
        placeOf(one).start < start + quote.length &&
        start < placeOf(one).end,
    )
    .map((quantity) => ({
      quantity,
      rank: subject && limits.length > 0 ? rankOf({ quantity }, limits, subject) : NaN,
    }))
    .filter(({ rank }) => !Number.isNaN(rank));
  return only && !other
    ? {
        ...standingAt(only.rank, limits),
        note: {
          code: disagrees(only.quantity) ? "unclear-figure" : "figure",
          figure: quoteOf(only.quantity),
        },
      }
    : undefined;
}

/** The rule's own wording, if it is in this language. */
function wordingIn(
  language: LanguageCode,
  contract: Contract,
  sides: Sides,
  { wording }: PlaybookRule,
): string | undefined {
  return wording && languageOf(wording.replace(/<\w+>/g, "")) === language
    ? withParties(wording, sides, contract, language)
    : undefined;
}

/** The first limit that it meets; their number if it meets none; NaN if it is of another kind. */
function rankOf(
  { quantity }: Pick<Statement, "quantity">,
  limits: readonly Limit[],
  subject: Subject,
): number {
  if (!quantity) return limits[0]?.bound === "at-least" ? 0 : limits.length;
  const extent = extentOf(quantity, subject);
  // Where words and digits disagree, either could be held to govern.
  const values = disagrees(quantity)
    ? quantity.figures.map(({ readings }) => readings[0] ?? NaN)
    : [extent?.value ?? NaN];
  const ranks = values.map((value) => {
    const gaps = limits.map((limit) => {
      const own = (extent && converted({ ...extent, value }, limit)) ?? NaN;
      return limit.bound === "at-least" ? own - limit.value : limit.value - own;
    });
    return gaps.some(Number.isNaN) ? NaN : [...gaps, 0].findIndex((gap) => gap >= 0);
  });
  return Math.max(...ranks);
}

/** In the contract's own unit where the position comes to a round figure in it. */
function mendFor(quantity: Quantity, position: Limit, subject: Subject): Mend | undefined {
  const extent = extentOf(quantity, subject);
  const value = extent && converted(position, extent);
  if (!extent || value === undefined) return undefined;
  if (quantity.kind === "percent") {
    const scale = extent.per === "day" ? 1000 : 100;
    const rounded =
      (position.bound === "at-least" ? Math.ceil : Math.floor)(Number((value * scale).toFixed(6))) /
      scale;
    return restate(quantity, rounded, extent.unit);
  }
  if (subject === "annual-leave" && quantity.unit === "business-day")
    return restate(quantity, value, quantity.unit);
  const isExact =
    Number.isInteger(value) && MEASURES[position.unit].base === MEASURES[extent.unit].base;
  return isExact
    ? restate(quantity, value, extent.unit)
    : restate(quantity, position.value, position.unit);
}

/** The figure's standing, where that is worse than a model's verdict. Code never makes one better. */
export function worseByFigure(
  contract: Contract,
  rule: PlaybookRule,
  figure: Evidence,
  {
    status,
    fallback = 0,
  }: { readonly status: string | undefined; readonly fallback?: number | undefined },
): ReturnType<typeof measureAt> {
  const measured =
    status === "meets" || status === "fallback" ? measureAt(contract, rule, figure) : undefined;
  const isWorse = measured?.status === "unacceptable" || (measured?.fallback ?? 0) > fallback;
  return isWorse ? measured : undefined;
}
