import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { adviceOf } from "../../features/review/advice.ts";
import type { Review } from "../../features/review/review.ts";
import { unverifiedText } from "../../features/review/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import { Checking } from "../controls/checking.tsx";
import { DeleteButton } from "../controls/delete-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { ReportButtons } from "../controls/report-buttons.tsx";
import { useLanguage } from "../shell/i18n.ts";
import { forget } from "../shell/saved-work.ts";
import { useSnapshot } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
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
  const { calls } = review;
  const unverified = unverifiedText(adviceOf(review, t).unverified, t, isolated);

  return (
    <>
      <h2 className={layout.heading}>{t("report.title")}</h2>
      <p className={layout.prose}>{t("report.about")}</p>

      {unverified && <Notice intent="warning">{unverified}</Notice>}
      {amendments.deck.isCurrent ? (
        <ReportButtons
          makeReport={() =>
            worker.review.reviewReport(
              review,
              new Date(),
              reportedIn(amendments, snapshot),
              language,
            )
          }
        />
      ) : (
        <Checking />
      )}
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
