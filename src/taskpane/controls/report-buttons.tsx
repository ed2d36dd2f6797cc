import { Button } from "@fluentui/react-components";
import { DocumentTextRegular, TableRegular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Report } from "../../reports/report.ts";
import { attempt } from "../shell/jobs.ts";
import { worker } from "../worker/worker.ts";
import { download } from "./download.ts";

interface ReportButtonsProps {
  readonly makeReport: () => Promise<Report>;
}

export function ReportButtons({ makeReport }: ReportButtonsProps): ReactNode {
  const { t } = useTranslation();
  async function save(format: "docx" | "xlsx"): Promise<void> {
    const report = await makeReport();
    download(`${report.title}.${format}`, await worker.reports[format](report));
  }
  return (
    <>
      <Button
        appearance="primary"
        icon={<DocumentTextRegular />}
        onClick={() => {
          attempt(save("docx"));
        }}
      >
        {t("report.docx")}
      </Button>
      <Button
        icon={<TableRegular />}
        onClick={() => {
          attempt(save("xlsx"));
        }}
      >
        {t("report.xlsx")}
      </Button>
    </>
  );
}
