import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { findThread } from "../../features/negotiate/answers/find-again.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { placeText } from "../../features/negotiate/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Labelled } from "../review/logs.tsx";
import { EarlierTurns } from "./history-view.tsx";
import { InsightView } from "./insight-view.tsx";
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
  negotiation,
}: {
  readonly issue: Issue;
  readonly negotiation: Negotiation;
}): ReactNode {
  const { t } = useTranslation();
  const styles = useStyles();
  const { round, now } = negotiation;
  return (
    <>
      <Alterations issue={issue} />
      {issue.hasHiddenText && <Notice intent="warning">{t("negotiate.hasHidden")}</Notice>}
      {issue.kind !== "comment" && round.ours.includes(issue.author) && (
        <Notice intent="warning">{t("negotiate.underOurName")}</Notice>
      )}
      <InsightView change={issue} negotiation={negotiation} />
      <EarlierTurns id={issue.id} negotiation={negotiation} />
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

/** What a change does that its marked words do not show. */
export function Alterations({ issue }: { readonly issue: Issue }): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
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
    </>
  );
}
