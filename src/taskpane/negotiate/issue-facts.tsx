import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { findThread } from "../../features/negotiate/answers/find-again.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { assess } from "../../features/negotiate/round.ts";
import { placeText, standingText } from "../../features/negotiate/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { Labelled } from "../review/logs.tsx";
import { StatusBadge } from "../review/point-view.tsx";
import type { Negotiation } from "./negotiation.ts";

const useStyles = makeStyles({
  thread: {
    paddingInlineStart: tokens.spacingHorizontalS,
    borderLeft: `2px solid ${tokens.colorNeutralStroke1}`,
  },
});

/** What is known of an issue besides its redline: warnings, how it stands with the playbook, and its comments. */
export function IssueFacts({
  issue,
  negotiation: { round, stances, now },
}: {
  readonly issue: Issue;
  readonly negotiation: Negotiation;
}): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const insight = round.insights[issue.id];
  const { rule = -1, standing, isMeasured, risk } = assess(issue, stances.get(issue.id), insight);
  return (
    <>
      {issue.movedFrom && (
        <p className={layout.quiet}>
          {t("negotiate.movedFrom", { place: isolated(placeText(issue.movedFrom, t)) })}
        </p>
      )}
      {issue.alterations.map((kind) => (
        <p key={kind} className={layout.quiet}>
          {t(`negotiate.alteration.${kind}`)}
        </p>
      ))}
      {issue.hasHiddenText && <Notice intent="warning">{t("negotiate.hasHidden")}</Notice>}
      {issue.kind !== "comment" && round.ours.includes(issue.author) && (
        <Notice intent="warning">{t("negotiate.underOurName")}</Notice>
      )}
      {standing && (
        <div className={layout.row}>
          <StatusBadge status={standing.status}>{standingText(standing, t)}</StatusBadge>
          <span className={layout.quiet}>
            <Name>{round.side?.playbook.rules[rule]?.title}</Name> ·{" "}
            {t(isMeasured ? "review.byCode" : "review.byAi")}
          </span>
        </div>
      )}
      {insight && (
        <Labelled
          label={`${t("review.byAi")} · ${t(`negotiate.list.risk.${risk ?? insight.risk}`)}`}
        >
          {insight.meaning}
        </Labelled>
      )}
      {issue.threads.map((thread) => (
        <div key={thread.id} className={styles.thread}>
          {(findThread(thread, round.received, now) ?? thread).remarks.map(
            ({ author, text }, index) => (
              <Labelled key={index} label={author || t("negotiate.noName")}>
                {text}
              </Labelled>
            ),
          )}
        </div>
      ))}
    </>
  );
}
