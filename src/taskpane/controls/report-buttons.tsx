import { Button } from "@fluentui/react-components";
import { DocumentTextRegular, TableRegular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Report } from "../../reports/report.ts";
import { WRITERS } from "../../reports/writers.ts";
import { attempt } from "../shell/jobs.ts";
import { download } from "./download.ts";

interface ReportButtonsProps {
  readonly makeReport: () => Report;
}

export function ReportButtons({ makeReport }: ReportButtonsProps): ReactNode {
  const { t } = useTranslation();
  async function save(format: keyof typeof WRITERS): Promise<void> {
    const report = makeReport();
    download(`${report.title}.${format}`, await WRITERS[format](report));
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
