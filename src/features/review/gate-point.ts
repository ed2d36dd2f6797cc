import type { Contract } from "../../core/contract/contract.ts";
import type { Evidence } from "../../core/contract/evidence.ts";
import { blockIndex } from "../../core/document/snapshot.ts";
import { plainEdit } from "../../core/edit/plain-edit.ts";
import { fellowAt, type NewClause } from "../../core/proposal/clause-site.ts";
import { gate, isProposal, type Gated } from "../../core/proposal/gate.ts";
import { evidenceFor } from "../../core/proposal/gates/evidence.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import { faultAmong } from "../../model/redraft.ts";
import { isSearchable, worseByFigure, type PlaybookRule } from "../playbook/index.ts";
import type { Excerpt } from "./excerpts.ts";
import { notChecked, type Amendment, type Point, type Review, type Status } from "./review.ts";
import { ruleOf, type Reviewing } from "./reviewing.ts";
import type { Judged } from "./roles/review.ts";
import { proverFor } from "./unverified.ts";

export const LEFT_ALONE: readonly Status[] = ["meets", "not-applicable", "agreed"];

export const UNPROVEN =
  "Its evidence was absent or not copied exactly from the paragraph named, or its status did not fit its fallback number, its edits or the instructions.";

/** What the model said of a point, as far as the contract bears it out. Code may make a verdict worse, and never better. */
export function gatePoint(work: Reviewing, asked: Point, judged: Judged, excerpt: Excerpt): Point {
  const { contract, review } = work;
  const [rule, { sources }] = [ruleOf(review, asked), review.retainer];
  const base: Point = {
    ...notChecked(asked.id, asked.title, "unproven"),
    rule: asked.rule,
    log: asked.log,
    isRedraft: asked.isRedraft,
  };
  const sendBack = (point: Point, objection: string): Point => ({
    ...point,
    ...(!asked.isRedraft && { awaits: "redraft", objection }),
    log: [...point.log, { verdict: "unverified", reason: "", edits: [] }],
  });

  const evidence = judged.evidence.flatMap(
    (quote) => evidenceFor(contract.snapshot, excerpt.paragraphs, quote, sources) ?? [],
  );
  // A second draft is the last, so one loose quote among true ones must not cost a fault its cure.
  const hasEnough = asked.isRedraft && evidence.length > 0 && !LEFT_ALONE.includes(judged.status);
  const isQuoted = hasEnough === true || evidence.length === judged.evidence.length;
  if (!isQuoted || !isCoherent(judged, rule, review))
    return sendBack(base, `${UNPROVEN} You gave: ${JSON.stringify(judged)}`);
  // That a search found nothing shows little, and nothing at all if it was in another language.
  if (evidence.length === 0 && excerpt.outline && rule && !isSearchable(contract, rule))
    return { ...base, gap: "unsearchable" };

  const gated = gateEdits(work, judged, rule, excerpt, evidence);
  const written = [
    ...judged.edits.map(({ replacement }) => replacement),
    judged.newClause?.text ?? "",
  ];
  const isProposed = gated !== undefined && isProposal(gated);
  const { prove, unverified } = proverFor(work, isProposed ? written : [], evidence);
  const point: Point = {
    ...base,
    gap: undefined,
    status: rule ? judged.status : "flagged",
    fallback: judged.status === "fallback" ? (judged.fallback ?? undefined) : undefined,
    priority: judged.priority ?? rule?.priority,
    evidence,
    advice: prove(judged.advice ?? ""),
    question: prove(judged.question ?? "") || undefined,
    unverified: unverified(),
    mendedBy: judged.mendedBy ?? undefined,
    ...(isProposed && { amendments: [amendmentOf(gated)], awaits: "critic" }),
  };
  if (gated && !isProposed) {
    const draft = JSON.stringify({ edits: judged.edits, newClause: judged.newClause });
    return sendBack(
      { ...point, setAside: [gated.reason] },
      `${faultAmong([gated], "") ?? ""} You gave: ${draft}`,
    );
  }

  const figure = judged.figure && evidenceFor(contract.snapshot, excerpt.paragraphs, judged.figure);
  const worse = rule && figure && overruled(contract, rule, figure, point);
  if (!worse) return point;
  if (isProposed || point.mendedBy) return { ...point, ...worse };
  return sendBack(
    { ...point, ...worse, advice: "" },
    `Code compared “${figure.quote}” with the rule, and it does not reach what you said it does. Mend the clause, or give the figure that really governs.`,
  );
}

function isCoherent(
  { status, fallback, evidence, edits, newClause, advice, mendedBy }: Judged,
  rule: PlaybookRule | undefined,
  { retainer }: Review,
): boolean {
  const changes = edits.length > 0 || Boolean(newClause?.text.trim());
  if (LEFT_ALONE.includes(status))
    return (
      !changes &&
      (status !== "agreed" || retainer.instructions !== "" || Boolean(retainer.sources?.length)) &&
      (evidence.length > 0 || Boolean(advice?.trim()))
    );
  if (!rule) return evidence.length > 0 || changes || Boolean(mendedBy);
  if (status === "fallback" && rule.fallbacks?.[(fallback ?? 0) - 1] === undefined) return false;
  return status !== "flagged" && (status === "missing" || evidence.length > 0);
}

function gateEdits(
  { contract, review }: Reviewing,
  { edits, newClause }: Judged,
  rule: PlaybookRule | undefined,
  { paragraphs }: Excerpt,
  evidence: readonly Evidence[],
): Gated | undefined {
  const { snapshot, retainer } = review;
  const clause: NewClause | undefined = newClause?.text.trim()
    ? {
        heading: newClause.heading?.trim() ?? "",
        text: newClause.text.trim(),
        after: fellowAt(contract, newClause.after ?? "", newClause.isSubClause ?? false),
      }
    : undefined;
  const released = [
    ...retainer.confirmed,
    ...retainer.playbook.rules.flatMap(({ position, wording = "" }) => [position, wording]),
  ];
  const scope = paragraphs.flatMap(({ block }) => snapshot.blocks[blockIndex(block)] ?? []);
  return gate([{ edits, clause, reason: "", taken: evidence.filter(({ source }) => source) }], {
    snapshot,
    scope,
    sources: [retainer.instructions, ...released, ...(rule?.fallbacks ?? [])],
    papers: retainer.sources,
    released,
    knowsFallback: true,
  })[0];
}

function amendmentOf({
  edits,
  clause,
  clauseEdits = 0,
  untraced,
  flips,
  taken,
}: Proposal): Amendment {
  return {
    edits: edits.slice(0, edits.length - clauseEdits).map(plainEdit),
    clause,
    origin: "ai",
    // A value that goes with deleted words shows in the redline, and needs no source.
    untraced: untraced.filter(({ change }) => change !== "dropped"),
    flips,
    ...(taken && { taken }),
  };
}

function overruled(
  contract: Contract,
  rule: PlaybookRule,
  figure: Evidence,
  point: Point,
): Partial<Point> | undefined {
  const measured = worseByFigure(contract, rule, figure, point);
  return measured
    ? { status: measured.status, fallback: measured.fallback, note: measured.note }
    : undefined;
}
