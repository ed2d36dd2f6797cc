import type { TFunction } from "i18next";
import type { Evidence } from "../../core/contract/evidence.ts";
import { blockIndex, type Snapshot } from "../../core/document/snapshot.ts";
import { citationOf } from "../../locales/citation.ts";
import { lines, type Section } from "../../reports/report.ts";
import { priorityOf, ranked } from "./advice.ts";
import { sentencesAround } from "./amendment-wording.ts";
import { needsAttention, type Review } from "./review.ts";
import { ruleOf } from "./reviewing.ts";
import { findingText, flagsOf, mendedByText, statusText, unverifiedText } from "./wording.ts";

const clausesOf = (evidence: readonly Evidence[], t: TFunction): string[] =>
  [...new Set(evidence.map((one) => citationOf(one, t)))].filter(Boolean);

export function withClauses(text: string, evidence: readonly Evidence[], t: TFunction): string {
  const clauses = clausesOf(evidence, t).filter((clause) => !text.includes(clause));
  return clauses.length > 0 ? `${text} (${clauses.join("; ")})`.trim() : text;
}

/** A figure that code quotes means little without its sentence. */
const wordsOf = (evidence: readonly Evidence[], { blocks }: Snapshot): string =>
  lines(
    evidence.map(({ block, quote, start }) =>
      sentencesAround(blocks[blockIndex(block)]?.text ?? "", start, start + quote.length),
    ),
  );

/** Each open point beside the contract's words, its rule and our wording. */
export function pointsTable(
  review: Review,
  wordingOf: (id: string) => string,
  t: TFunction,
): Section {
  return {
    heading: t("report.table"),
    isWide: true,
    startsPage: true,
    columns: [
      t("report.subject"),
      t("report.result"),
      t("report.clause"),
      t("report.says"),
      t("report.advice"),
      t("playbook.position"),
      t("playbook.fallbacks"),
      t("report.amendment"),
    ],
    rows: ranked(review)
      .filter(needsAttention)
      .map((point) => {
        const { title, status, priority, evidence, by } = point;
        const rule = ruleOf(review, point);
        return {
          tone: priorityOf(point) === "high" ? "bad" : "doubtful",
          cells: [
            title,
            [
              status === "flagged" && priority ? "" : statusText(point, t),
              priority && t(`review.priority.${priority}`),
            ]
              .filter(Boolean)
              .join(" · "),
            lines(clausesOf(evidence, t)),
            by === "ai"
              ? lines(
                  evidence.map((one) =>
                    one.source ? `${citationOf(one, t)}: ${one.quote}` : one.quote,
                  ),
                )
              : wordsOf(evidence, review.snapshot),
            lines([
              findingText(point, t),
              unverifiedText(point.unverified, t),
              mendedByText(review, point, t),
            ]),
            rule?.position ?? "",
            lines(rule?.fallbacks ?? []),
            wordingOf(point.id),
          ],
        };
      }),
  };
}

export const flagsTable = (review: Review, t: TFunction): Section => ({
  heading: t("review.outside"),
  columns: [t("report.subject"), t("report.clause"), t("report.says")],
  rows: flagsOf(review, t).map(({ title, evidence }) => ({
    cells: [title, lines(clausesOf(evidence, t)), wordsOf(evidence, review.snapshot)],
  })),
});
