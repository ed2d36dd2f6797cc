import type { TFunction } from "i18next";
import { understand } from "../../core/contract/contract.ts";
import { spellingKey } from "../../core/text/plain.ts";
import { citationOf } from "../../locales/citation.ts";
import { translator } from "../../locales/translator.ts";
import { lines, openingFacts, type Report, type Section } from "../../reports/report.ts";
import { adviceOf, ranked, type Advice } from "./advice.ts";
import { amendmentText, type ReportedAmendment } from "./amendment-wording.ts";
import { LEFT_ALONE } from "./gate-point.ts";
import { proposalsOf, type ReviewProposal } from "./proposals.ts";
import { flagsTable, pointsTable, withClauses } from "./report-table.ts";
import type { Review } from "./review.ts";
import { ruleOf, sidesIn } from "./reviewing.ts";
import { keyTermsIn, papersFact, statusText } from "./wording.ts";

export const asProposed = ({ point, edits, untraced }: ReviewProposal): ReportedAmendment => ({
  point: point.id,
  edits,
  untraced,
  state: "proposed",
});

/** A contract may call a party "you", "Franchisee" and "FRANCHISEE". */
const namesOnce = (names: readonly string[]): string[] =>
  names.filter(
    (name, at) =>
      names.findIndex((one) => spellingKey(one) === spellingKey(name)) === at &&
      (names.length === 1 || !/^\p{Ll}+$/u.test(name)),
  );

const list = (
  heading: string,
  columns: string[],
  rows: readonly (string | readonly string[])[],
  more: Partial<Section> = {},
): Section => ({
  ...{ heading, columns, isList: true, ...more },
  rows: rows.map((cells) => ({ cells: typeof cells === "string" ? [cells] : cells })),
});

/**
 * The client's report: one letter, and an annex with the wording and the papers that it rests on.
 * @param amendments As the lawyer has left them.
 */
export function reviewReport(
  review: Review,
  today: Date,
  amendments = proposalsOf(review).map(asProposed),
  language = review.retainer.language,
): Report {
  const { snapshot, retainer, brief, summary } = review;
  const [t, all] = [translator(language), ranked(review)];
  const advice = adviceOf(review, t);
  const wordingOf = (id: string): string =>
    lines(amendments.filter(({ point }) => point === id).map((one) => amendmentText(one, t)));
  const papersBehind = (ids: readonly string[]): string =>
    lines(
      all
        .flatMap(({ id, evidence }) => (ids.includes(id) ? evidence : []))
        .filter(({ source }) => source)
        .filter((one, at, own) => !own.slice(0, at).some(({ quote }) => quote.includes(one.quote)))
        .map((one) => `${citationOf(one, t)}: ${t("sources.quote", { quote: one.quote })}`),
    );
  const [subject, rule] = [t("report.subject"), t("playbook.rule")];

  const settled = all
    .filter(({ status }) => LEFT_ALONE.includes(status))
    .sort((a, b) => LEFT_ALONE.indexOf(a.status) - LEFT_ALONE.indexOf(b.status));
  const sections: Section[] = [
    ...letter(review, advice, t),
    // The advice says all this in fewer words, so a document has the table only in its place.
    { ...pointsTable(review, wordingOf, t), only: summary && "spreadsheet" },
    list(
      t("review.status.not-checked"),
      [rule, t("playbook.position")],
      all
        .filter(({ status }) => status === "not-checked")
        .map((point) => [point.title, ruleOf(review, point)?.position ?? ""]),
    ),
    list(t("report.noChange"), [subject], advice.leftAlone ? [advice.leftAlone] : [], {
      only: "document",
      isPlain: true,
    }),
    list(
      t("report.noChange"),
      [rule, t("report.result")],
      settled.map((point) => {
        const status = point.status === "meets" && point.advice ? "" : `${statusText(point, t)}.`;
        const note = point.advice || withClauses("", point.evidence, t);
        return [point.title, `${status} ${note}`.trim()];
      }),
      { only: advice.leftAlone ? "spreadsheet" : undefined },
    ),
    flagsTable(review, t),
    list(
      t("review.keyTerms"),
      [subject, t("report.says")],
      keyTermsIn(review, t).map(({ term, summary: gist, evidence }) => [
        term,
        withClauses(gist || evidence.map(({ quote }) => quote).join("; "), evidence.slice(0, 2), t),
      ]),
      { only: summary && "spreadsheet" },
    ),
    // With no model they changed no result, and are the lawyer's to apply.
    list(
      t("report.instructions"),
      [subject],
      retainer.instructions && review.calls.length === 0 ? [retainer.instructions] : [],
    ),
    list(
      t("report.amendment"),
      [subject, t("report.amendment"), t("sources.see")],
      summary && amendments.length > 0
        ? advice.points.map(({ heading, ids }) => [
            heading,
            lines(ids.map(wordingOf)) || t("report.noWording"),
            papersBehind(ids),
          ])
        : [],
      { only: "document", isProse: true, startsPage: true },
    ),
  ];

  const facts = openingFacts(understand(snapshot), today, language);
  const isChecked = !review.gaps.issues && all.every(({ status }) => status !== "not-checked");
  return {
    language,
    title: t("report.title"),
    legend: t("report.confidential"),
    facts: [
      [t("report.contract"), brief?.title ?? (brief?.instrument || facts.contract)],
      [t("review.us"), namesOnce(sidesIn(review).us).join(" · ")],
      [t("playbook.title"), retainer.playbook.name],
      papersFact(review, t),
      [t("report.date"), facts.date],
    ],
    notes: [
      advice.recommendation && t(`report.recommendation.${advice.recommendation}`),
      advice.overview,
      !isChecked && t("review.incomplete"),
      snapshot.warnings.some(({ code }) => code === "scanned") && t("warning.scanned"),
    ].flatMap((note) => note || []),
    sections: sections.filter(({ rows }) => rows.length > 0),
  };
}

/** More would not all be seen on the first two pages. */
const MOST_POINTS_UNLISTED = 12;

function letter(review: Review, advice: Advice, t: TFunction): Section[] {
  const { points, escalations, questions, notes } = advice;
  const subject = t("report.subject");
  const decisions = [
    list(
      t("report.escalate"),
      [t("playbook.escalateTo"), subject],
      escalations.map(({ to, text }) => [to, text]),
    ),
    list(t("report.questions"), [t("report.questions")], questions),
  ];
  const inBrief = list(
    t("report.points"),
    [subject],
    points.map(({ heading, advice: text }) => (review.summary ? heading : [heading, text])),
    { only: "document" },
  );
  if (!review.summary) return [inBrief, ...decisions];

  const isLong = points.length > MOST_POINTS_UNLISTED;
  const inFull = list(
    t(isLong ? "report.detail" : "report.ranked"),
    [subject, t("report.advice"), t("report.ifRefused")],
    points.map(({ heading, advice: text, fallback = "" }) => [heading, text, fallback]),
    { isProse: true, startsPage: isLong },
  );
  return [
    ...(isLong ? [inBrief, ...decisions, inFull] : [inFull, ...decisions]),
    ...notes.map(({ heading, text }) =>
      list(heading, [heading], [text], { isPlain: true, only: "document" }),
    ),
    list(
      t("report.notes"),
      [subject, t("report.advice")],
      notes.map(({ heading, text }) => [heading, text]),
      { only: "spreadsheet" },
    ),
  ];
}
