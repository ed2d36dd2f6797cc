import type { Changes } from "../../features/negotiate/changes/changes.ts";
import type { Round } from "../../features/negotiate/round.ts";
import { adviceLines, draftLines } from "../../features/negotiate/wording.ts";
import { unverifiedText } from "../../features/review/index.ts";
import { namesOf } from "../../library/results/changes.ts";
import { english } from "../../locales/english.ts";
import { indented } from "./changes-issue.ts";

const t = english();

/** What the model made of an issue or untracked change, and the answer that it drafted. */
export function describeAdvice(id: string, round: Round, changes: Changes): (string | undefined)[] {
  const [insight, draft, playbook] = [round.insights[id], round.drafts?.[id], round.side?.playbook];
  const { edits = [], untraced = [] } = draft?.counter ?? {};
  return [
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
  ];
}

/** The trades and the cover note. */
export const describeDeal = ({ trades = [], coverNote }: Round, changes: Changes): string[] => [
  ...(trades.length > 0 ? [`${t("negotiate.trades.title")}:`] : []),
  ...trades.flatMap(({ give, get, why, unverified }) =>
    indented([
      `${t("negotiate.trades.give")}: ${namesOf(give, changes).join("; ")}. ${t("negotiate.trades.get")}: ${namesOf(get, changes).join("; ")}.`,
      ...indented([why, unverifiedText(unverified, t)]),
    ]),
  ),
  ...(coverNote?.text
    ? [`${t("review.coverNote")}:`, ...indented(coverNote.text.split("\n"))]
    : []),
];
