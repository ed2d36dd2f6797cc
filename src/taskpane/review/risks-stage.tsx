import { Button, mergeClasses } from "@fluentui/react-components";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isComplete, type Review } from "../../features/review/review.ts";
import { byGravity, flagsOf, gapText, talliesOf } from "../../features/review/wording.ts";
import { EvidenceView } from "../check/evidence-view.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name, Prose } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { ResultView, StatusBadge } from "./result-view.tsx";

interface RisksStageProps {
  readonly review: Review;
  readonly isRunning: boolean;

  /** Absent where there is no model. */
  readonly retry?: (only?: number) => void;
}

export function RisksStage({ review, isRunning, retry }: RisksStageProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { snapshot, brief, scans } = review;
  const flags = useMemo(() => flagsOf(review, t), [review, t]);
  const gaps = new Set(scans.flatMap(({ gap }) => (gap && gap !== "waiting" ? gap : [])));
  const again = isRunning ? undefined : retry;

  return (
    <>
      <h2 className={layout.unseen}>{t("review.stage.risks")}</h2>
      <div className={layout.row}>
        {talliesOf(review, t).map(({ status, text }) => (
          <StatusBadge key={status} status={status}>
            {text}
          </StatusBadge>
        ))}
      </div>
      {!isRunning && !isComplete(review) && (
        <Notice intent={retry ? "warning" : "info"}>
          <div>{t(retry ? "review.incomplete" : "review.offline")}</div>
          {again && (
            <Button
              size="small"
              onClick={() => {
                again();
              }}
            >
              {t("review.retryAll")}
            </Button>
          )}
        </Notice>
      )}
      {byGravity(review).map(({ result, index }) => {
        const rule = brief.playbook.rules[index];
        return (
          rule && (
            <ResultView
              key={index}
              rule={rule}
              result={result}
              snapshot={snapshot}

              onRetry={
                again &&
                (() => {
                  again(index);
                })
              }
            />
          )
        );
      })}
      {flags.length + gaps.size > 0 && <h2 className={layout.heading}>{t("review.outside")}</h2>}
      {[...gaps].map((gap) => (
        <Notice key={gap} intent="warning">
          {t("review.scanGap", { why: gapText(gap, t) })}
        </Notice>
      ))}
      {flags.map(({ title, advice, evidence, by }, index) => (
        <article key={index} aria-label={title} className={mergeClasses(layout.tight, layout.card)}>
          {by === "ai" && <span className={layout.quiet}>{t("review.byAi")}</span>}
          <h3 className={layout.heading}>
            <Name>{title}</Name>
          </h3>
          <Prose>{advice}</Prose>
          <Paged items={evidence} first={2}>
            {(one, at) => <EvidenceView key={at} evidence={one} snapshot={snapshot} />}
          </Paged>
        </article>
      ))}
    </>
  );
}
