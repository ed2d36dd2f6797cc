import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Enquiry, Row } from "../../features/table/index.ts";
import { askedIn } from "../../features/table/table.ts";
import { answerText, placeText, remarksOn } from "../../features/table/wording.ts";
import { DeleteButton } from "../controls/delete-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Name, Prose } from "../controls/outside-text.tsx";
import { ContractText } from "./contract-text.tsx";
import { changeFiles, useTable } from "./saved-table.ts";

const useStyles = makeStyles({
  panel: {
    minHeight: 0,
    overflowY: "auto",
    padding: tokens.spacingHorizontalM,
    borderLeft: `1px solid ${tokens.colorNeutralStroke2}`,
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
});

interface CellPanelProps {
  readonly enquiry: Enquiry;
  readonly row: Row;
  readonly column: number;
  readonly isRunning: boolean;
  readonly onClose: () => void;
}

/** One cell in full, above its place in the contract. */
export function CellPanel({ enquiry, row, column, isRunning, onClose }: CellPanelProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout] = [useStyles(), useLayout()];
  const file = useTable(({ files }) => files.find(({ name }) => name === row.file));
  const [at, setAt] = useState(0);
  const [cell, asked] = [row.cells[column], enquiry.columns[column]];
  if (!cell || !asked || !file) return null;
  return (
    <aside className={mergeClasses(layout.stack, styles.panel)} aria-label={t("table.answer")}>
      <div className={layout.spread}>
        <h2 className={layout.heading}>
          <Name>{row.file}</Name>
        </h2>
        <Button
          appearance="subtle"
          icon={<DismissRegular />}
          aria-label={t("table.close")}
          onClick={onClose}
        />
      </div>
      <div className={layout.tight} aria-live="polite">
        <Prose isQuiet>{askedIn(asked)}</Prose>
        <strong>
          <Name>{answerText(cell, t)}</Name>
        </strong>
        {(row.problem ? [row.problem] : remarksOn(cell, t, enquiry.language)).map((remark) => (
          <Prose key={remark}>{remark}</Prose>
        ))}
      </div>
      <div className={layout.row}>
        {cell.quotes.map((quote, index) => (
          <Button
            key={index}
            size="small"
            appearance={index === at ? "primary" : "secondary"}
            aria-pressed={index === at}
            onClick={() => {
              setAt(index);
            }}
          >
            <Name>{placeText(quote, t)}</Name>
          </Button>
        ))}
        {!isRunning && (
          <DeleteButton
            label={t("table.remove")}
            onDelete={() => {
              changeFiles(new Map([[row.file, undefined]]));
            }}
          />
        )}
      </div>
      {!row.problem && <ContractText file={file} quote={cell.quotes[at]} />}
    </aside>
  );
}
