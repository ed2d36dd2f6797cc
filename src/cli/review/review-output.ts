import type { Edit } from "../../core/edit/edit.ts";
import { adviceOf } from "../../features/review/advice.ts";
import type { ReviewFinding } from "../../features/review/findings.ts";
import { isDone, type Review } from "../../features/review/review.ts";
import { sidesIn } from "../../features/review/reviewing.ts";
import {
  actingFor,
  costText,
  papersFact,
  talliesOf,
  unfinishedSteps,
  unverifiedText,
} from "../../features/review/wording.ts";
import { citationOf } from "../../locales/citation.ts";
import { translator } from "../../locales/translator.ts";
import { totalUsage } from "../../model/outcome.ts";

/** What `review` prints, for programs and for people. */
export function describeReview(
  review: Review,
  findings: readonly ReviewFinding[],
  showsSent: boolean,
): { json: object; lines: string[] } {
  const { retainer, brief, calls, coverNote } = review;
  const t = translator(retainer.language);
  const summary = adviceOf(review, t);
  const { recommendation, overview, escalations, questions, notes } = summary;
  const shown = (edit: Edit): string =>
    "replacement" in edit
      ? `${edit.quote} → ${edit.replacement}`
      : `+ ${edit.paragraphs.map((one) => (typeof one === "string" ? one : one.text)).join("\n")}`;
  return {
    json: {
      party: sidesIn(review).us[0],
      playbook: retainer.playbook.name,
      brief,
      summary,
      coverNote,
      calls: calls.length,
      usage: totalUsage(calls.map(({ usage }) => usage)),
      ...(showsSent && { sent: calls }),
    },
    lines: [
      ...(showsSent
        ? calls.flatMap(({ role, system, user }) => [
            `Sent to ${role}:`,
            ...`${system}\n${user}\n`.split("\n"),
          ])
        : []),
      actingFor(review, t),
      ...(retainer.sources ? [papersFact(review, t).join(": ")] : []),
      ...[recommendation && t(`report.recommendation.${recommendation}`), overview].flatMap(
        (line) => line || [],
      ),
      ...findings.flatMap(({ severity, rule, message, evidence, edits, held, flips }) => [
        `${severity}: ${rule}: ${message}`,
        ...evidence.map(
          (one) =>
            `  ${[!one.source && one.block, citationOf(one, t)].filter(Boolean).join(", ")}: ${one.quote}`,
        ),
        ...edits.map((edit) => `  ${shown(edit)}`),
        ...flips.map((flip) => `  ${t(`flip.${flip}`)}`),
        ...held.map(
          ({ reason, untraced, edit }) =>
            `  (${shown(edit)}) ${t(untraced.some(({ change }) => change === "private") ? "sources.held" : `refusal.${reason}`)} ${untraced.map(({ text }) => `--confirm "${text}"`).join(" ")}`,
        ),
      ]),
      ...escalations.map(({ to, text }) => `${t("playbook.escalateTo")}: ${to}: ${text}`),
      ...questions.map((question) => `${t("report.question")}: ${question}`),

      ...notes.flatMap(({ heading, text }) => `${heading}: ${text}`.split("\n")),
      ...(summary.leftAlone ? [`${t("report.noChange")}: ${summary.leftAlone}`] : []),
      ...(review.summary?.unverified.length ? [unverifiedText(review.summary.unverified, t)] : []),
      ...(coverNote ? [`${t("review.coverNote")}:`, ...coverNote.split("\n")] : []),

      ...unfinishedSteps(review, t).map(({ text }) => text),
      talliesOf(review, t)
        .map(({ text }) => `${text}.`)
        .join(" "),
      costText(calls, t),
      ...(isDone(review) ? [] : [t("review.incomplete")]),
    ],
  };
}
