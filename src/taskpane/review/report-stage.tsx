import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { reviewReport } from "../../features/review/report.ts";
import { callsOf, isComplete, type Review } from "../../features/review/review.ts";
import { DeleteButton } from "../controls/delete-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { ReportButtons } from "../controls/report-buttons.tsx";
import { useLanguage } from "../shell/i18n.ts";
import { forget } from "../shell/saved-work.ts";
import { useSnapshot } from "../shell/store.ts";
import { SentLog } from "./logs.tsx";
import { reportedIn, type Amendments } from "./use-amendments.ts";
import { REVIEW } from "./use-review.ts";

interface ReportStageProps {
  readonly review: Review;
  readonly amendments: Amendments;
}

export function ReportStage({ review, amendments }: ReportStageProps): ReactNode {
  const { t } = useTranslation();
  const [layout, language] = [useLayout(), useLanguage()];
  const snapshot = useSnapshot();
  const calls = callsOf(review);

  return (
    <>
      <h2 className={layout.heading}>{t("report.title")}</h2>
      <p className={layout.prose}>{t("report.about")}</p>
      {!isComplete(review) && <Notice intent="warning">{t("review.incomplete")}</Notice>}
      <ReportButtons
        makeReport={() =>
          reviewReport(review, new Date(), language, reportedIn(amendments, snapshot))
        }
      />
      {calls.length > 0 ? (
        <SentLog calls={calls} />
      ) : (
        <p className={layout.quiet}>{t("review.nothingSent")}</p>
      )}
      <DeleteButton
        label={t("review.forget")}
        onDelete={() => {
          forget(REVIEW);
        }}
      />
    </>
  );
}
