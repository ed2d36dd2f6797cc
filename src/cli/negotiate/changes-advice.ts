import type { Changes } from "../../features/negotiate/changes/changes.ts";
import { historyOf } from "../../features/negotiate/history/history-of.ts";
import type { Round } from "../../features/negotiate/round.ts";
import {
  adviceLines,
  draftLines,
  placeInFull,
  placesOf,
} from "../../features/negotiate/wording.ts";
import { unverifiedText } from "../../features/review/index.ts";
import { translator } from "../../locales/translator.ts";
import { indented } from "./changes-issue.ts";

const t = translator("en");

interface Described {
  readonly json: object;
  readonly lines: (string | undefined)[];
}

const namesOf = (ids: readonly string[], changes: Changes): string[] =>
  placesOf(ids, changes).map((place) => placeInFull(place, t));

/** What the model made of an issue or untracked change, and the answer that it drafted. */
export function describeAdvice(id: string, round: Round, changes: Changes): Described {
  const [insight, draft, playbook] = [round.insights[id], round.drafts?.[id], round.side?.playbook];
  const { edits = [], untraced = [] } = draft?.counter ?? {};
  return {
    json: {
      meaning: insight?.meaning,
      evidence: insight?.evidence,
      worksWith: insight?.worksWith && namesOf(insight.worksWith, changes),
      question: insight?.question,
      unverified: insight?.unverified,
      answer: draft && {
        kind: draft.answer,
        reason: draftLines({ ...draft, offers: [] }, playbook, t).join(" "),
        limits: draft.offers?.map(({ rule, limit, isProved }) => ({
          rule: playbook?.rules[rule]?.title,
          fallback: limit,
          isProved,
        })),
        edits,
        untraced,
        comment: draft.comment,
      },
    },
    lines: [
      insight?.meaning,
      ...(insight?.evidence ?? []).map(({ clause, quote }) => `${clause} “${quote}”`.trim()),
      ...(insight ? adviceLines(insight, changes, t) : []),
      draft && t(`negotiate.draft.answer.${draft.answer}`),
      ...indented([
        ...(draft ? draftLines(draft, playbook, t) : []),
        ...edits.map((edit) =>
          "replacement" in edit ? `[-${edit.quote}-]{+${edit.replacement}+}` : "",
        ),
        ...untraced.map(({ text }) => `“${text}” has no source. Confirm it before you send it.`),
        draft?.comment && `${t("card.comment")}: ${draft.comment}`,
      ]),
    ],
  };
}

/** The trades, the cover note, and the history as far as two files show it. */
export function describeDeal(round: Round, changes: Changes): Described & { lines: string[] } {
  const trades = (round.trades ?? []).map((trade) => ({
    ...trade,
    give: namesOf(trade.give, changes),
    get: namesOf(trade.get, changes),
  }));
  const coverNote = round.coverNote?.text;
  const history = historyOf(round, changes, round.received).points.map(
    ({ place, outcome, turns }) => ({ clause: placeInFull(place, t), outcome, turns }),
  );
  return {
    json: { trades, coverNote, history },
    lines: [
      ...(trades.length > 0 ? [`${t("negotiate.trades.title")}:`] : []),
      ...trades.flatMap(({ give, get, why, unverified }) =>
        indented([
          `${t("negotiate.trades.give")}: ${give.join("; ")}. ${t("negotiate.trades.get")}: ${get.join("; ")}.`,
          ...indented([why, unverifiedText(unverified, t)]),
        ]),
      ),
      ...(coverNote ? [`${t("review.coverNote")}:`, ...indented(coverNote.split("\n"))] : []),
    ],
  };
}
