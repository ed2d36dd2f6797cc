import { Button, Spinner } from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons";
import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PAPER_FILES } from "../../hosts/files/kinds.ts";
import { chooseFiles } from "../controls/choose-file.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import type { ChosenPapers } from "./use-papers.ts";

interface PapersFieldProps {
  readonly label: string;
  readonly papers: ChosenPapers;
  readonly isSingle?: boolean;
}

export function PapersField({ label, papers, isSingle = false }: PapersFieldProps): ReactNode {
  const { t } = useTranslation();
  const [layout, id] = [useLayout(), useId()];
  return (
    <div className={layout.tight} role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      {papers.all.map((paper) => (
        <div key={paper.name} className={layout.spread}>
          <Prose>{paper.name}</Prose>
          <Button
            size="small"
            appearance="subtle"
            icon={<DismissRegular />}
            aria-label={t("playbook.making.remove", { name: paper.name })}
            onClick={() => {
              papers.remove(paper);
            }}
          />
        </div>
      ))}
      {!(isSingle && papers.all.length > 0) && (
        <div className={layout.row}>
          <Button
            size="small"
            disabledFocusable={papers.isReading}
            onClick={() => {
              chooseFiles(PAPER_FILES, papers.add, !isSingle);
            }}
          >
            {t("playbook.making.add")}
          </Button>
          {papers.isReading && <Spinner size="extra-tiny" label={t("playbook.making.reading")} />}
        </div>
      )}
      {papers.problems.map((problem) => (
        <Notice key={problem} intent="error">
          {problem}
        </Notice>
      ))}
    </div>
  );
}
