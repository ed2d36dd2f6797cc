import { understand } from "../../core/contract/contract.ts";
import { keyTermsOf } from "../../core/contract/deal/key-terms.ts";
import { evidenceOf, type Evidence } from "../../core/contract/evidence.ts";
import { quoteOf, sentenceOf } from "../../core/contract/mention.ts";
import { timelineOf } from "../../core/contract/timeline.ts";
import { calendarOf, isoOf } from "../../core/contract/values/calendars.ts";
import { blockIndex, type Snapshot } from "../../core/document/snapshot.ts";
import { dayIn } from "../../locales/dates.ts";
import { translator } from "../../locales/translator.ts";
import { lines, openingFacts, type Report, type Section, type Tone } from "../../reports/report.ts";
import type { Status } from "../playbook/index.ts";
import { amendmentText, sentencesAround, type ReportedAmendment } from "./amendment-wording.ts";
import { proposalsOf, type RuleProposal } from "./proposals.ts";
import { isComplete, type Review } from "./review.ts";
import { byGravity, findingText, flagsOf, remarksOn, statusText, talliesOf } from "./wording.ts";

const TONES: Readonly<Record<Status, Tone>> = {
  unacceptable: "bad",
  missing: "bad",
  fallback: "doubtful",
  "not-checked": "plain",
  meets: "good",
};

function placesOf(
  evidence: readonly Evidence[],
  { blocks }: Snapshot,
): [clauses: string, words: string] {
  return [
    lines(evidence.map(({ clause }) => clause)),
    lines(
      evidence.map(({ block, quote, start }) =>
        sentencesAround(blocks[blockIndex(block)]?.text ?? "", start, start + quote.length),
      ),
    ),
  ];
}

const asProposed = (proposal: RuleProposal): ReportedAmendment => ({
  ...proposal,
  state: "proposed",
});

/** @param amendments The amendments as the lawyer has left them. */
export function reviewReport(
  review: Review,
  today: Date,
  language = review.brief.language,
  amendments = proposalsOf(review).map(asProposed),
): Report {
  const { snapshot, brief } = review;
  const [t, contract] = [translator(language), understand(snapshot)];
  const sections: Section[] = [
    {
      heading: t("review.stage.risks"),
      isWide: true,
      columns: [
        t("playbook.rule"),
        t("report.result"),
        t("report.clause"),
        t("report.says"),
        t("report.advice"),
        t("playbook.position"),
        t("playbook.fallbacks"),
        t("report.amendment"),
        t("report.basis"),
      ],
      rows: byGravity(review).map(({ result, index }) => {
        const rule = brief.playbook.rules[index];
        const isOpen = result.status !== "meets" && result.status !== "not-checked";
        // Only the nearest words that a search found, which may be about something else.
        const isPointer = result.status === "not-checked" || result.note?.code === "may-be-absent";
        return {
          tone: TONES[result.status],
          cells: [
            rule?.title ?? "",
            statusText(result, t),
            ...placesOf(isPointer ? [] : result.evidence, snapshot),
            lines([
              findingText(result, t),
              ...(result.setAside.length > 0 ? remarksOn(result, t) : []),
            ]),
            rule?.position ?? "",
            isOpen ? lines(rule?.fallbacks ?? []) : "",
            lines(
              amendments
                .filter(({ rules }) => rules.includes(index))
                .map((one) => amendmentText(one, t)),
            ),
            result.gap ? "" : t(result.by === "ai" ? "review.byAi" : "review.byCode"),
          ],
        };
      }),
    },
    {
      heading: t("review.outside"),
      columns: [t("report.subject"), t("report.clause"), t("report.says")],
      rows: flagsOf(review, t).map(({ title, advice, evidence, by }) => {
        const [clauses, words] = placesOf(evidence, snapshot);
        return {
          cells: [
            title,
            clauses,
            by === "ai" && advice ? `${words}\n${t("review.byAi")}: ${advice}` : words,
          ],
        };
      }),
    },
    {
      heading: t("review.keyTerms"),
      columns: [t("report.subject"), t("report.clause"), t("report.says")],
      rows: keyTermsOf(contract).map(({ term, evidence }) => ({
        cells: [
          t(`review.term.${term}`),
          lines(evidence.map(({ clause }) => clause)),
          lines(evidence.map(({ quote }) => quote)),
        ],
      })),
    },
    {
      heading: t("check.timeline"),
      columns: [t("report.date"), t("report.clause"), t("report.says")],
      rows: timelineOf(contract).flatMap(({ day, ...mention }) =>
        day
          ? {
              cells: [
                dayIn(calendarOf(day), isoOf(day), language),
                evidenceOf(contract, mention).clause,
                quoteOf(sentenceOf(mention)),
              ],
            }
          : [],
      ),
    },
  ];
  const opening = openingFacts(contract, today, language);
  return {
    language,
    title: t("report.title"),
    legend: t("report.confidential"),
    facts: [
      [t("report.contract"), opening.contract],
      [t("review.us"), lines(brief.sides.us)],
      [t("playbook.title"), brief.playbook.name],
      [t("report.instructions"), brief.instructions],
      [t("report.date"), opening.date],
      [t("report.result"), lines(talliesOf(review, t).map(({ text }) => text))],
    ],
    notes: [...(isComplete(review) ? [] : [t("review.incomplete")]), t("report.method")],
    sections: sections.filter(({ rows }) => rows.length > 0),
  };
}
