import { understand } from "../../core/contract/contract.ts";
import type { Markup, Remark } from "../../core/document/markup.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { diffExactly } from "../../core/text/exact-diff.ts";
import { segmentsOf, textAfter, type Segment } from "../../core/text/segments.ts";
import { translator } from "../../locales/translator.ts";
import { lines, openingFacts, type Report, type Section, type Tone } from "../../reports/report.ts";
import { unverifiedText } from "../review/index.ts";
import type { Counter, Insight, Risk } from "./advice/advice.ts";
import { blocksOf, paragraphsAfter, verifiedIn } from "./advice/gated.ts";
import { wordingNow } from "./answers/find-again.ts";
import type { Stance } from "./answers/stance.ts";
import { decisionOn, isOpen, repliesTo, untrackedStatus } from "./answers/status.ts";
import { untrackedId, type Changes } from "./changes/changes.ts";
import type { Issue } from "./changes/issues.ts";
import type { Place } from "./changes/place.ts";
import { excerptsOf } from "./excerpts.ts";
import { historyOf } from "./history/history-of.ts";
import { segmentsOfTurn } from "./history/history.ts";
import { RISKS } from "./roles/fields.ts";
import { answerTo, assess, type Round } from "./round.ts";
import {
  effectLines,
  placeInFull,
  standingText,
  turnText,
  untrackedLines,
  adviceLines,
  draftLines,
  placesOf,
} from "./wording.ts";

const TONES: Readonly<Record<Risk, Tone>> = { high: "bad", medium: "doubtful", low: "good" };

/** Fewer issues can be taken in without an overview. */
const FEWEST_FOR_OVERVIEW = 6;

/** The client's issues list. @param now The document with our answers in it. */
export function issuesReport(
  round: Round,
  changes: Changes,
  stances: ReadonlyMap<string, Stance>,
  now: Markup,
  today: Date,
  language: LanguageCode,
): Report {
  const t = translator(language);
  const { received, side, answers, insights, drafts = {}, trades = [] } = round;
  const { issues, stillOpen, untracked, asks } = changes;
  /** Every quotation is kept, though two may read alike. */
  const stacked = (texts: readonly string[]): string => texts.filter(Boolean).join("\n");
  const wasAndIs = (segments: readonly Segment[]): string[] => {
    const { before, after } = excerptsOf(segments);
    if (before === after) return [t("negotiate.list.on", { text: after })];
    if (before === "") return [t("negotiate.list.added", { text: after })];
    if (after === "") return [t("negotiate.list.removed", { text: before })];
    return [t("negotiate.list.was", { text: before }), t("negotiate.list.is", { text: after })];
  };
  const askOf = (issue: Issue): string[] => [
    ...(issue.kind === "changed" ? effectLines(issue, t) : []),
    issue.movedFrom ? t("negotiate.movedFrom", { place: placeInFull(issue.movedFrom, t) }) : "",
    ...issue.alterations.map((kind) => t(`negotiate.alteration.${kind}`)),
    ...issue.passages.flatMap(({ segments }) => wasAndIs(segments)),
  ];
  const excerptAfter = (earlier: string, text: string): string =>
    excerptsOf(segmentsOf(earlier, diffExactly(earlier, text))).after;
  const counterOf = (issue: Issue): string => {
    const text = excerptAfter(
      wordingNow(issue, received, received),
      wordingNow(issue, received, now),
    );
    return text === "" ? t("negotiate.list.struck") : t("negotiate.list.now", { text });
  };
  const said = ({ author, text }: Remark): string =>
    t("negotiate.list.said", { author: author || t("negotiate.noName"), text });
  const titleOf = (place: Place): string =>
    [placeInFull(place, t), place.isAfter ? "" : place.heading].filter(Boolean).join(" ");

  const namesOf = (ids: readonly string[]): string[] => placesOf(ids, changes).map(titleOf);
  const adviceOn = (insight?: Insight): string[] =>
    insight ? [`${t("review.byAi")}: ${insight.meaning}`, ...adviceLines(insight, changes, t)] : [];
  const wordingOf = (counter: Counter): string => {
    const { snapshot } = received;
    const edits = verifiedIn(snapshot, counter.edits);
    const before = [...new Set(blocksOf(edits))].map((at) => snapshot.blocks[at]?.text).join("\n");
    const after = paragraphsAfter(snapshot, edits).join("\n");
    return after && t("negotiate.list.suggested", { text: excerptAfter(before, after) });
  };
  /** Until it is given, an answer is only a suggestion. */
  const draftOn = (id: string): string[] => {
    const draft = drafts[id];
    if (!draft || draft.answer === "reply") return [];
    return [
      t(`negotiate.draft.answer.${draft.answer}`),
      draft.counter ? wordingOf(draft.counter) : "",
      ...draftLines(draft, side?.playbook, t),
    ];
  };

  const decisions = issues.map((issue) => decisionOn(issue, round, now));
  const rows = issues.map((issue, index) => {
    const [decision, insight] = [decisions[index], insights[issue.id]];
    const { note = "" } = answerTo(issue, round);
    const remarks = issue.threads.flatMap((thread) => thread.remarks);
    const { rule = -1, standing, risk } = assess(issue, stances.get(issue.id), insight);
    const draft = isOpen(decision) ? draftOn(issue.id) : [];
    const answer = t(`negotiate.decision.${decision ?? "open"}`);
    return {
      risk,
      answer: decision ? answer : (draft[0] ?? answer),
      tone: risk ? TONES[risk] : "plain",
      cells: [
        titleOf(issue.place),
        t(`negotiate.list.risk.${risk ?? "unknown"}`),
        stacked([
          stillOpen.includes(issue) ? t("negotiate.stillOpen") : "",
          ...askOf(issue),
          ...remarks.map(said),
        ]),
        stacked([
          answer,
          decision === "countered" ? counterOf(issue) : "",
          ...draft,
          ...repliesTo(issue, round, now).map(said),
        ]),
        lines([
          standing
            ? `${side?.playbook.rules[rule]?.title ?? ""}: ${standingText(standing, t)}`
            : "",
          ...adviceOn(insight && isOpen(decision) ? { ...insight, question: undefined } : insight),
          isOpen(decision) ? "" : note,
        ]),
        isOpen(decision)
          ? lines([t("negotiate.list.needed"), insight?.question ?? "", note])
          : t("negotiate.list.notNeeded"),
      ],
    } as const;
  });

  const statuses = untracked.map((one) => untrackedStatus(one, round, now));
  const history = historyOf(round, changes, now);
  // Until an earlier round has a part in it, the history would only repeat the issues.
  const hasPast = history.points.some(({ turns }) =>
    turns.some((turn) => turn.round < history.round),
  );
  const byRisk = [...RISKS, undefined].flatMap((risk) => rows.filter((row) => row.risk === risk));
  const sections: Section[] = [
    {
      heading: t("negotiate.untracked.title"),
      isWide: true,
      columns: [
        t("report.clause"),
        t("report.result"),
        t("negotiate.list.change"),
        t("negotiate.list.ourAnswer"),
      ],
      rows: untracked.map((one, index) => {
        const status = statuses[index] ?? "standing";
        return {
          tone: status === "standing" ? "bad" : "plain",
          cells: [
            titleOf(one.place),
            t("negotiate.untracked.badge"),
            stacked([...effectLines(one, t), ...untrackedLines(one, t), ...wasAndIs(one.segments)]),
            stacked([
              t(
                status === "standing"
                  ? "negotiate.decision.open"
                  : `negotiate.untrackedStatus.${status}`,
              ),
              answers[untrackedId(one)]?.note ?? "",
              ...adviceOn(insights[untrackedId(one)]),
              ...(status === "standing" ? draftOn(untrackedId(one)) : []),
            ]),
          ],
        };
      }),
    },
    {
      heading: t("negotiate.list.overview"),
      only: "document",
      columns: [t("report.clause"), t("negotiate.list.riskTitle"), t("negotiate.list.ourAnswer")],
      rows: (rows.length < FEWEST_FOR_OVERVIEW ? [] : byRisk).map(
        ({ cells: [title, risk], answer }) => ({ cells: [title, risk, answer] }),
      ),
    },
    {
      heading: t("negotiate.list.theirs"),
      isWide: true,
      columns: [
        t("report.clause"),
        t("negotiate.list.riskTitle"),
        t("negotiate.list.theirAsk"),
        t("negotiate.list.ourAnswer"),
        t("report.advice"),
        t("negotiate.list.decision"),
      ],
      rows: rows.map(({ tone, cells }) => ({ tone, cells })),
    },
    {
      heading: t("negotiate.asks"),
      columns: [t("report.clause"), t("report.result"), t("negotiate.list.change")],
      rows: asks.map(({ issue, fate, text }) => ({
        tone: fate === "accepted" ? "good" : "doubtful",
        cells: [
          titleOf(issue.place),
          t(`negotiate.fate.${fate}`),
          stacked([
            ...askOf(issue),
            fate === "modified"
              ? t("negotiate.list.cameBack", {
                  text: excerptAfter(
                    issue.passages.map(({ segments }) => textAfter(segments)).join("\n"),
                    text,
                  ),
                })
              : "",
          ]),
        ],
      })),
    },
    {
      heading: t("negotiate.trades.title"),
      columns: [t("negotiate.trades.give"), t("negotiate.trades.get"), t("report.advice")],
      rows: trades.map(({ give, get, why, unverified }) => ({
        cells: [
          lines(namesOf(give)),
          lines(namesOf(get)),
          lines([why, unverifiedText(unverified, t)]),
        ],
      })),
    },
    {
      heading: t("negotiate.history.title"),
      isWide: true,
      columns: [t("report.clause"), t("negotiate.history.stands"), t("negotiate.history.turns")],
      rows: (hasPast ? history.points : []).map(({ place, outcome, turns }) => ({
        tone: outcome === "agreed" ? "good" : outcome === "with-us" ? "doubtful" : "plain",
        cells: [
          titleOf(place),
          t(`negotiate.history.outcome.${outcome}`),
          stacked(
            turns.flatMap((turn, at) => {
              const segments = segmentsOfTurn(turn);
              const { after } = excerptsOf(segments);
              if (segments.length === 0) return turnText(turn, t);
              const isShown = at === 0 ? turn.before !== turn.after : after === "";
              return [turnText(turn, t), ...(isShown ? wasAndIs(segments) : [after])];
            }),
          ),
        ],
      })),
    },
  ];
  const { contract, date } = openingFacts(understand(received.snapshot), today, language);
  const open =
    decisions.filter(isOpen).length + statuses.filter((one) => one === "standing").length;
  return {
    language,
    title: t("negotiate.list.title"),
    legend: t("report.confidential"),
    facts: [
      [t("report.contract"), contract],
      [t("review.us"), lines(side?.sides.us ?? [])],
      [t("report.date"), date],
      [
        t("report.result"),
        t("negotiate.list.tally", { count: issues.length + untracked.length, open }),
      ],
    ],
    notes: [
      ...(round.sent ? [] : [t("negotiate.untracked.unchecked")]),
      ...(Object.keys(insights).length > 0 ? [t("report.method")] : []),
    ],
    sections: sections.filter((section) => section.rows.length > 0),
  };
}
