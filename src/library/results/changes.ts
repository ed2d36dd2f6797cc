import {
  askBehind,
  undoesAsk,
  untrackedId,
  type Changes,
} from "../../features/negotiate/changes/changes.ts";
import { authorsOf, thisRound } from "../../features/negotiate/changes/this-round.ts";
import { historyOf } from "../../features/negotiate/history/history-of.ts";
import type { Issue, RoundAnalysis } from "../../features/negotiate/index.ts";
import { assess, type Round } from "../../features/negotiate/round.ts";
import {
  draftLines,
  placeInFull,
  placesOf,
  untrackedLines,
} from "../../features/negotiate/wording.ts";
import { english } from "../../locales/english.ts";
import type * as Public from "../negotiation-types.ts";
import { issueJson, located } from "./issue.ts";

const t = english();

export const namesOf = (ids: readonly string[], changes: Changes): string[] =>
  placesOf(ids, changes).map((place) => placeInFull(place, t));

/** A file that has not been to the other side holds our own edits, which are no issues. */
export function byWhom(
  { received, sent, ours }: Round,
  { issues }: Changes,
): { theirs: Issue[]; own: Issue[] } {
  const mine = issues.filter(({ author }) => ours.includes(author));
  const own = sent && mine.length > 0 && thisRound(received, ours, sent).ownEdits ? mine : [];
  return { theirs: issues.filter((issue) => !own.includes(issue)), own };
}

export function changesResult(
  round: Round,
  { changes, stances }: RoundAnalysis,
): Omit<Public.Changes, "complete" | "report"> & { readonly history: readonly object[] } {
  const { received, sent, side, insights } = round;
  const { stillOpen, untracked, asks } = changes;
  const { theirs, own } = byWhom(round, changes);
  const issueResult = (issue: Issue): Public.Issue => {
    const { rule = -1, standing, risk } = assess(issue, stances.get(issue.id), insights[issue.id]);
    return {
      author: issue.author,
      ...issueJson(issue),
      comments: issue.threads.flatMap(({ remarks }) => remarks),
      isNew: sent && !askBehind(issue, asks) && !stillOpen.includes(issue),
      rule: side?.playbook.rules[rule]?.title,
      standing,
      risk,
      ...adviceOn(issue.id, round, changes),
    };
  };
  return {
    authors: authorsOf(received),
    untracked: untracked.map((one) => ({
      kind: one.kind,
      ...located(one.place, [one]),
      values: one.values,
      flips: one.flips,
      details: one.details,
      repeats: one.repeats,
      summary: untrackedLines(one, t),
      undoesAsk: undoesAsk(one, asks),
      risk: insights[untrackedId(one)]?.risk,
      ...adviceOn(untrackedId(one), round, changes),
    })),
    asks: asks.map(({ issue, fate, text }) => ({
      fate,
      ...located(issue.place, issue.passages),
      now: text,
    })),
    issues: theirs.map(issueResult),
    ownEdits: own.map(issueResult),
    trades: (round.trades ?? []).map((trade) => ({
      ...trade,
      give: namesOf(trade.give, changes),
      get: namesOf(trade.get, changes),
    })),
    coverNote: round.coverNote?.text,
    history: historyOf(round, changes, received).points.map(({ place, outcome, turns }) => ({
      clause: placeInFull(place, t),
      outcome,
      turns,
    })),
  };
}

/** What the model made of an issue or untracked change, and the answer that it drafted. */
function adviceOn(id: string, round: Round, changes: Changes): Public.Advised {
  const [insight, draft, playbook] = [round.insights[id], round.drafts?.[id], round.side?.playbook];
  const advice = {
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
      edits: draft.counter?.edits ?? [],
      untraced: draft.counter?.untraced ?? [],
      comment: draft.comment,
    },
  };
  return advice;
}
