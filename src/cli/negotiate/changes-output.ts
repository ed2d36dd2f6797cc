import { blockId } from "../../core/document/snapshot.ts";
import type { Stance } from "../../features/negotiate/answers/stance.ts";
import {
  askBehind,
  undoesAsk,
  untrackedId,
  type Changes,
} from "../../features/negotiate/changes/changes.ts";
import { authorsOf, isAnonymous, thisRound } from "../../features/negotiate/changes/this-round.ts";
import { assess, type Round } from "../../features/negotiate/round.ts";
import {
  clauseText,
  effectLines,
  placeInFull,
  standingText,
  untrackedLines,
} from "../../features/negotiate/wording.ts";
import { translator } from "../../locales/translator.ts";
import { describeAdvice, describeDeal } from "./changes-advice.ts";
import { indented, issueJson, issueLines, located, marked, sidesOf } from "./changes-issue.ts";

/** What `changes` prints, for programs and for people. */
export function describeChanges(
  round: Round,
  changes: Changes,
  stances: ReadonlyMap<string, Stance>,
): { json: object; lines: string[] } {
  const t = translator("en");
  const { received, sent, side, insights } = round;
  const { issues, stillOpen, untracked, asks } = changes;
  const deal = describeDeal(round, changes);

  const isOurFile =
    sent &&
    issues.some(({ author }) => round.ours.includes(author)) &&
    thisRound(received, round.ours, sent).ownEdits !== undefined;
  const described = issues.map((issue) => {
    const { rule = -1, standing, risk } = assess(issue, stances.get(issue.id), insights[issue.id]);
    const title = side?.playbook.rules[rule]?.title;
    const remarks = issue.threads.flatMap(({ remarks: own }) => own);
    const advice = describeAdvice(issue.id, round, changes);
    return {
      isOwn: isOurFile && round.ours.includes(issue.author),
      json: {
        author: issue.author,
        ...issueJson(issue),
        comments: remarks,
        isNew: sent && !askBehind(issue, asks) && !stillOpen.includes(issue),
        rule: title,
        standing,
        risk,
        ...advice.json,
      },
      lines: [
        `${placeInFull(issue.place, t)}: ${t(`negotiate.kind.${issue.kind}`)} (${issue.author})`,
        ...indented([
          stillOpen.includes(issue) ? t("negotiate.stillOpen") : undefined,
          ...issueLines(issue),
          standing && `${title ?? ""}: ${standingText(standing, t)}`,
          ...remarks.map(({ author, text }) => `${author}: ${text}`),
          ...advice.lines,
        ]),
      ],
    };
  });
  const theirs = described.filter(({ isOwn }) => !isOwn);
  const own = described.filter(({ isOwn }) => isOwn);
  const authors = authorsOf(received);
  const isBlind =
    !sent && authors.some(({ name, revisions }) => revisions > 0 && isAnonymous(name));

  return {
    json: {
      authors,
      untracked: untracked.map((one) => ({
        kind: one.kind,
        clause: clauseText(one.place, t),
        cell: one.place.cell,
        block: blockId(one.place.block),
        part: one.place.part,
        ...sidesOf(one.segments),
        values: one.values,
        flips: one.flips,
        details: one.details,
        repeats: one.repeats,
        summary: untrackedLines(one, t),
        undoesAsk: undoesAsk(one, asks),
        risk: insights[untrackedId(one)]?.risk,
        ...describeAdvice(untrackedId(one), round, changes).json,
      })),
      asks: asks.map(({ issue, fate, text }) => ({ fate, ...located(issue), now: text })),
      issues: theirs.map(({ json }) => json),
      ownEdits: own.map(({ json }) => json),
      ...deal.json,
    },
    lines: [
      ...(isBlind ? [t("negotiate.anonymous")] : []),
      ...untracked.flatMap((one) => [
        `${t("negotiate.untracked.badge")}: ${placeInFull(one.place, t)}`,
        ...indented([
          marked(one.segments),
          ...untrackedLines(one, t),
          ...effectLines(one, t),
          ...describeAdvice(untrackedId(one), round, changes).lines,
        ]),
      ]),
      ...asks.map(
        ({ issue, fate }) =>
          `Our ask in ${placeInFull(issue.place, t)}: ${t(`negotiate.fate.${fate}`)}`,
      ),
      ...theirs.flatMap(({ lines }) => lines),
      ...(own.length > 0 ? [`${t("negotiate.untracked.own")}:`] : []),
      ...indented(own.flatMap(({ lines }) => lines)),
      ...deal.lines,
      `Issues: ${String(theirs.length)}. ${sent ? `Untracked changes: ${String(untracked.length)}.` : "Give --sent to look for untracked changes."}`,
    ],
  };
}
