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
import { evidenceOf } from "../../core/contract/evidence.ts";
import { editFor, type Mend } from "../../core/contract/mend.ts";
import { quoteOf } from "../../core/contract/mention.ts";
import type { Sides } from "../../core/contract/sides.ts";
import { disagrees, type Quantity } from "../../core/contract/values/quantities.ts";
import { MEASURES } from "../../core/contract/values/units.ts";
import type { Subject } from "../../core/language/deal/deal-words.ts";
import { absence, wordingIn } from "./absence.ts";
import type { Amendment, Assessment, AssessmentNote } from "./assessment.ts";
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
  if (!sentence) return absence(contract, sides, { ...rule, topic });
  return subject
    ? undefined
    : {
        status: "meets",
        note: { code: "present" },
        evidence: [evidenceOf(contract, sentence)],
        amendments: [],
      };
}

function byFigures(
  contract: Contract,
  sides: Sides,
  rule: PlaybookRule,
  subject: Subject,
  aim: number,
): Assessment | undefined {
  const position = limitIn(rule.position, subject);
  if (!position) return undefined;
  const limits = [
    position,
    ...(rule.fallbacks ?? []).flatMap((text) => limitIn(text, subject, position.bound) ?? []),
  ];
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
  const amendments = failing.flatMap(({ sentence, quantity, rank }): Amendment | [] => {
    if (!goal || rank <= aim) return [];
    const wording =
      aim === 0 ? wordingIn(sentence.line.language, contract, sides, rule) : undefined;
    const mend = quantity
      ? mendFor(quantity, goal, subject)
      : wording && { at: sentence, text: wording };
    const change = mend && editFor(contract.snapshot, mend);
    return change ? { change, by: "code", untraced: [], flips: [] } : [];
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
    ...(rank === 0
      ? { status: "meets" }
      : rank < limits.length
        ? { status: "fallback", fallback: rank }
        : { status: "unacceptable" }),
    note,
    evidence: (rank > 0 ? failing : ranked).map((one) =>
      evidenceOf(contract, one.quantity ?? one.sentence),
    ),
    amendments,
  };
}

/** The first limit that it meets; their number if it meets none; NaN if it is of another kind. */
function rankOf({ quantity }: Statement, limits: readonly Limit[], subject: Subject): number {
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
