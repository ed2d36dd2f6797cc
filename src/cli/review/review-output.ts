import type { Edit } from "../../core/edit/edit.ts";
import type { ReviewFinding } from "../../features/review/findings.ts";
import { callsOf, isComplete, type Review } from "../../features/review/review.ts";
import { costText, talliesOf } from "../../features/review/wording.ts";
import { translator } from "../../locales/translator.ts";
import { totalUsage } from "../../model/outcome.ts";

/** What `review` prints, for programs and for people. */
export function describeReview(
  review: Review,
  findings: readonly ReviewFinding[],
  showsSent: boolean,
): { json: object; lines: string[] } {
  const { brief } = review;
  const t = translator(brief.language);
  const calls = callsOf(review);
  const shown = (edit: Edit): string =>
    "replacement" in edit
      ? `${edit.quote} → ${edit.replacement}`
      : `+ ${edit.paragraphs.map((one) => (typeof one === "string" ? one : one.text)).join("\n")}`;
  return {
    json: {
      party: brief.sides.us[0],
      playbook: brief.playbook.name,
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
      t("review.actingFor", { party: brief.sides.us[0], playbook: brief.playbook.name }),
      ...findings.flatMap(({ severity, rule, message, evidence, edits, held, flips }) => [
        `${severity}: ${rule}: ${message}`,
        ...evidence.map(
          ({ block, clause, quote }) => `  ${[block, clause].filter(Boolean).join(", ")}: ${quote}`,
        ),
        ...edits.map((edit) => `  ${shown(edit)}`),
        ...flips.map((flip) => `  ${t(`flip.${flip}`)}`),
        ...held.map(
          ({ reason, untraced, edit }) =>
            `  (${shown(edit)}) ${t(`refusal.${reason}`)} ${untraced.map(({ text }) => `--confirm "${text}"`).join(" ")}`,
        ),
      ]),
      talliesOf(review, t)
        .map(({ text }) => `${text}.`)
        .join(" "),
      costText(calls, t),
      ...(isComplete(review) ? [] : [t("review.incomplete")]),
    ],
  };
}
