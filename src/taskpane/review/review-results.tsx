import { Button, ProgressBar } from "@fluentui/react-components";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { passageOf, type Snapshot } from "../../core/document/snapshot.ts";
import type { Review } from "../../features/review/review.ts";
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
  state: { job, retry },
}: ReviewResultsProps): ReactNode {
  const { t } = useTranslation();
  const [layout, snapshot, ai] = [useLayout(), useSnapshot(), useAi()];
  const amendments = useAmendments(review);
  const hasChanged = useMemo(
    () => !isSameText(review.snapshot, snapshot),
    [review.snapshot, snapshot],
  );
  const parts = [...review.results, ...review.scans];
  const progress = {
    done: parts.filter(({ gap }) => gap !== "waiting").length,
    total: parts.length,
  };

  return (
    <>
      <p className={layout.quiet}>
        {t("review.actingFor", {
          party: isolated(review.brief.sides.us[0] ?? ""),
          playbook: isolated(review.brief.playbook.name),
        })}
      </p>
      {job.isRunning && (
        <div className={layout.tight}>
          <div className={layout.spread}>
            <span role="status" className={layout.quiet}>
              {t("review.progress", progress)}
            </span>
            <Button size="small" className={layout.shrunk} onClick={job.stop}>
              {t("edit.stop")}
            </Button>
          </div>
          <ProgressBar aria-label={t("review.title")} value={progress.done} max={progress.total} />
        </div>
      )}
      {hasChanged && stage !== "amendments" && <Notice intent="info">{t("review.changed")}</Notice>}
      {stage === "summary" && <SummaryStage review={review} />}
      {stage === "risks" && (
        <RisksStage review={review} isRunning={job.isRunning} retry={ai ? retry : undefined} />
      )}
      {stage === "amendments" && <AmendmentsStage review={review} amendments={amendments} />}
      {stage === "report" && <ReportStage review={review} amendments={amendments} />}
    </>
  );
}
