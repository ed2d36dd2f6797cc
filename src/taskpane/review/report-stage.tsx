import { Button } from "@fluentui/react-components";
import { DocumentTextRegular, TableRegular } from "@fluentui/react-icons";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Proposal } from "../../ai/workflows/review/proposals.ts";
import { callsOf, isComplete, type Review } from "../../ai/workflows/review/review.ts";
import { reviewReport } from "../../reports/review-report.ts";
import { WRITERS } from "../../reports/writers.ts";
import { download } from "../download.ts";
import { useLanguage } from "../i18n.ts";
import { useLayout } from "../layout.ts";
import { Notice } from "../notice.tsx";
import { SentLog } from "./logs.tsx";

interface ReportStageProps {
  readonly review: Review;
  readonly proposals: readonly Proposal[];
  readonly onForget: () => void;
  readonly onError: (error: unknown) => void;
}

export function ReportStage({ review, proposals, onForget, onError }: ReportStageProps): ReactNode {
  const { t } = useTranslation();
  const [layout, language] = [useLayout(), useLanguage()];
  const [isForgetting, setIsForgetting] = useState(false);
  const calls = callsOf(review);

  async function save(format: keyof typeof WRITERS): Promise<void> {
    const report = reviewReport(review, new Date(), language, [...proposals]);
    download(`${report.title}.${format}`, await WRITERS[format](report));
  }

  return (
    <>
      <h2 className={layout.heading}>{t("report.title")}</h2>
      <p className={layout.prose}>{t("report.about")}</p>
      {!isComplete(review) && <Notice intent="warning">{t("review.incomplete")}</Notice>}
      <Button
        appearance="primary"
        icon={<DocumentTextRegular />}
        onClick={() => void save("docx").catch(onError)}
      >
        {t("report.docx")}
      </Button>
      <Button icon={<TableRegular />} onClick={() => void save("xlsx").catch(onError)}>
        {t("report.xlsx")}
      </Button>
      {calls.length > 0 ? (
        <SentLog calls={calls} />
      ) : (
        <p className={layout.quiet}>{t("review.nothingSent")}</p>
      )}
      <Button
        size="small"
        appearance="subtle"
        onClick={
          isForgetting
            ? onForget
            : () => {
                setIsForgetting(true);
              }
        }
      >
        {t(isForgetting ? "playbook.confirmRemove" : "review.forget")}
      </Button>
    </>
  );
}
