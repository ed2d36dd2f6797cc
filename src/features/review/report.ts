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
 * The client's report. Its first page is enough to decide on, and the detail follows.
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
  const [subject, rule] = [t("report.subject"), t("playbook.rule")];

  const [opening, rest] = [
    firstPage(advice, summary !== undefined, t),
    summary ? inFull(advice, t) : [],
  ];
  const sections: Section[] = [
    // With nothing to mend, the answers to the client's own questions are the advice.
    ...(advice.points.length > 0 ? [...opening, ...rest] : [...rest, ...opening]),
    // The advice says all this in fewer words, so a document has the table only in its place.
    { ...pointsTable(review, wordingOf, t), only: summary && "spreadsheet" },
    list(
      t("review.status.not-checked"),
      [rule, t("playbook.position")],
      all
        .filter(({ status }) => status === "not-checked")
        .map((point) => [point.title, ruleOf(review, point)?.position ?? ""]),
    ),
    list(
      t("report.noChange"),
      [rule, t("report.result")],
      all
        .filter(({ status }) => LEFT_ALONE.includes(status))
        .sort((a, b) => LEFT_ALONE.indexOf(a.status) - LEFT_ALONE.indexOf(b.status))
        .map((point) => {
          const note = summary?.settled.find(({ id }) => id === point.id)?.note ?? point.advice;
          const status = point.status === "meets" && note ? "" : `${statusText(point, t)}.`;
          return [point.title, `${status} ${note || withClauses("", point.evidence, t)}`.trim()];
        }),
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
      t("sources.relied"),
      [subject, t("sources.says")],
      (summary ? advice.points : []).flatMap(({ heading, ids }) => {
        const quotes = all
          .flatMap(({ id, evidence }) => (ids.includes(id) ? evidence : []))
          .filter(({ source }) => source)
          .filter(
            (one, at, own) => !own.slice(0, at).some(({ quote }) => quote.includes(one.quote)),
          )
          .map((one) => `${citationOf(one, t)}: ${t("sources.quote", { quote: one.quote })}`);
        return quotes.length > 0 ? [[heading, lines(quotes)]] : [];
      }),
      { only: "document", isProse: true, startsPage: true },
    ),
    list(
      t("report.amendment"),
      [subject, t("report.amendment")],
      summary && amendments.length > 0
        ? advice.points.map(({ heading, ids }) => [
            heading,
            lines(ids.map(wordingOf)) || t("report.noWording"),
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

function firstPage(
  { points, escalations, questions }: Advice,
  isWritten: boolean,
  t: TFunction,
): Section[] {
  return [
    list(
      t("report.points"),
      [t("report.subject")],
      points.map(({ heading, advice }) => (isWritten ? heading : [heading, advice])),
      { only: "document" },
    ),
    list(
      t("report.escalate"),
      [t("playbook.escalateTo"), t("report.subject")],
      escalations.map(({ to, text }) => [to, text]),
    ),
    list(t("report.questions"), [t("report.questions")], questions),
  ];
}

const inFull = ({ points, notes }: Advice, t: TFunction): Section[] => [
  list(
    t("report.detail"),
    [t("report.subject"), t("report.advice"), t("report.ifRefused")],
    points.map(({ heading, advice, fallback = "" }) => [heading, advice, fallback]),
    { isProse: true, startsPage: true },
  ),
  ...notes.map(({ heading, text }) =>
    list(heading, [heading], [text], { isPlain: true, only: "document" }),
  ),
  list(
    t("report.notes"),
    [t("report.subject"), t("report.advice")],
    notes.map(({ heading, text }) => [heading, text]),
    { only: "spreadsheet" },
  ),
];
