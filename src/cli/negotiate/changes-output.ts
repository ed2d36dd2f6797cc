import { untrackedId } from "../../features/negotiate/changes/changes.ts";
import { authorsOf, isAnonymous } from "../../features/negotiate/changes/this-round.ts";
import type { Issue, RoundAnalysis } from "../../features/negotiate/index.ts";
import { assess, type Round } from "../../features/negotiate/round.ts";
import {
  effectLines,
  placeInFull,
  standingText,
  untrackedLines,
} from "../../features/negotiate/wording.ts";
import { byWhom } from "../../library/results/changes.ts";
import { english } from "../../locales/english.ts";
import { describeAdvice, describeDeal } from "./changes-advice.ts";
import { indented, issueLines, marked } from "./changes-issue.ts";

/** What `changes` prints for people. */
export function describeChanges(round: Round, { changes, stances }: RoundAnalysis): string[] {
  const t = english();
  const { received, sent, side, insights } = round;
  const { stillOpen, untracked, asks } = changes;
  const { theirs, own } = byWhom(round, changes);
  const describe = (issue: Issue): string[] => {
    const { rule = -1, standing } = assess(issue, stances.get(issue.id), insights[issue.id]);
    return [
      `${placeInFull(issue.place, t)}: ${t(`negotiate.kind.${issue.kind}`)} (${issue.author})`,
      ...indented([
        stillOpen.includes(issue) ? t("negotiate.stillOpen") : undefined,
        ...issueLines(issue),
        standing && `${side?.playbook.rules[rule]?.title ?? ""}: ${standingText(standing, t)}`,
        ...issue.threads
          .flatMap(({ remarks }) => remarks)
          .map(({ author, text }) => `${author}: ${text}`),
        ...describeAdvice(issue.id, round, changes),
      ]),
    ];
  };
  const isBlind =
    !sent && authorsOf(received).some(({ name, revisions }) => revisions > 0 && isAnonymous(name));

  return [
    ...(isBlind ? [t("negotiate.anonymous")] : []),
    ...untracked.flatMap((one) => [
      `${t("negotiate.untracked.badge")}: ${placeInFull(one.place, t)}`,
      ...indented([
        marked(one.segments),
        ...untrackedLines(one, t),
        ...effectLines(one, t),
        ...describeAdvice(untrackedId(one), round, changes),
      ]),
    ]),
    ...asks.map(
      ({ issue, fate }) =>
        `Our ask in ${placeInFull(issue.place, t)}: ${t(`negotiate.fate.${fate}`)}`,
    ),
    ...theirs.flatMap(describe),
    ...(own.length > 0 ? [`${t("negotiate.untracked.own")}:`] : []),
    ...indented(own.flatMap(describe)),
    ...describeDeal(round, changes),
    `Issues: ${String(theirs.length)}. ${sent ? `Untracked changes: ${String(untracked.length)}.` : "Give --sent to look for untracked changes."}`,
  ];
}
