import { Button, ProgressBar } from "@fluentui/react-components";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { passageOf, type Snapshot } from "../../core/document/snapshot.ts";
import { isDone, STEPS, type Review } from "../../features/review/review.ts";
import { actingFor, unfinishedSteps } from "../../features/review/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { useAi, useSnapshot } from "../shell/store.ts";
import { AmendmentsStage } from "./amendments-stage.tsx";
import { ReportStage } from "./report-stage.tsx";
import { RisksStage } from "./risks-stage.tsx";
import type { Stage } from "./stages.ts";
import { SummaryStage } from "./summary-stage.tsx";
import { useAmendments } from "./use-amendments.ts";
import type { ReviewState } from "./use-review.ts";

interface ReviewResultsProps {
  readonly stage: Stage;
  readonly review: Review;
  readonly state: ReviewState;
}

const isSameText = (a: Snapshot, b: Snapshot): boolean =>
  a === b || passageOf(a.blocks) === passageOf(b.blocks);

/** The stages after the first. */
export function ReviewResults({
  stage,
  review,
  state: { job, start, finish },
}: ReviewResultsProps): ReactNode {
  const { t } = useTranslation();
  const [layout, snapshot, ai] = [useLayout(), useSnapshot(), useAi()];
  const amendments = useAmendments(review);
  const hasChanged = useMemo(
    () => !isSameText(review.snapshot, snapshot),
    [review.snapshot, snapshot],
  );
  const parts = [
    ...review.points.map(({ gap }) => gap),
    ...STEPS.filter((step) => step in review.gaps).map((step) => review.gaps[step]),
  ];
  const progress = { done: parts.filter((gap) => gap !== "waiting").length, total: parts.length };
  const step = STEPS.find((one) => review.gaps[one] === "waiting");
  const isUnfinished = !job.isRunning && review.sides !== undefined && !isDone(review);

  return (
    <>
      <p className={layout.quiet}>{actingFor(review, t, isolated)}</p>
      {job.isRunning && (
        <div className={layout.tight}>
          <div className={layout.spread}>
            <span role="status" className={layout.quiet}>
              {t(
                `review.doing.${review.points.some(({ gap }) => gap === "waiting") ? "issues" : (step ?? "summary")}`,
              )}
            </span>
            <Button size="small" className={layout.shrunk} onClick={job.stop}>
              {t("edit.stop")}
            </Button>
          </div>
          <ProgressBar aria-label={t("review.title")} value={progress.done} max={progress.total} />
        </div>
      )}
      {hasChanged && stage !== "amendments" && <Notice intent="info">{t("review.changed")}</Notice>}
      {isUnfinished && stage !== "summary" && (
        <Notice intent={ai ? "warning" : "info"}>
          <div>{t(ai ? "review.incomplete" : "review.offline")}</div>
          {ai &&
            unfinishedSteps(review, t)
              .slice(0, 1)
              .map(({ text }) => <div key={text}>{text}</div>)}
          {ai && (
            <Button size="small" onClick={finish}>
              {t("review.retryAll")}
            </Button>
          )}
        </Notice>
      )}
      {stage === "summary" && (
        <SummaryStage
          review={review}
          isRunning={job.isRunning}
          onSide={(client) => {
            start(snapshot, { ...review.retainer, client });
          }}
        />
      )}
      {stage === "risks" && <RisksStage review={review} />}
      {stage === "amendments" && <AmendmentsStage review={review} amendments={amendments} />}
      {stage === "report" && <ReportStage review={review} amendments={amendments} />}
    </>
  );
}
