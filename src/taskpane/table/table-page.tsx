import {
  Button,
  makeStyles,
  mergeClasses,
  Spinner,
  tokens,
  typographyStyles,
} from "@fluentui/react-components";
import { ArrowDownloadRegular } from "@fluentui/react-icons";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  enquiryOf,
  isComplete,
  obstacleTo,
  passingGaps,
  readQuestions,
} from "../../features/table/index.ts";
import { gapText } from "../../features/table/wording.ts";
import { listOfLines } from "../../hosts/files/open-list.ts";
import { hold } from "../browser/working-copy.ts";
import { DeleteButton } from "../controls/delete-button.tsx";
import { destinationOf } from "../controls/destination.ts";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { SignInNotice } from "../firm/sign-in-notice.tsx";
import { usePlaybooks } from "../playbook/use-playbooks.ts";
import { Countdown } from "../shell/countdown.tsx";
import { attempt, useJob } from "../shell/jobs.ts";
import { useAi, usePane } from "../shell/store.ts";
import { Unreachable } from "../shell/unreachable.tsx";
import { CellPanel } from "./cell-panel.tsx";
import { downloadTable, fillTable, rowsFor } from "./fill-table.ts";
import { Grid, type Chosen } from "./grid.tsx";
import { deleteTable, loadTable, useTable } from "./saved-table.ts";
import { TableForm } from "./table-form.tsx";
import { takeDropped } from "./take-files.ts";

const useStyles = makeStyles({
  page: {
    display: "grid",
    height: "100%",
    gridTemplate: "minmax(0, 1fr) / minmax(0, 1fr)",
    gridAutoFlow: "column",
    gridAutoColumns: "minmax(320px, 36%)",
    "@media (max-width: 720px)": { gridAutoFlow: "row", gridAutoRows: "55%" },
  },
  main: {
    overflowY: "auto",
    padding: tokens.spacingHorizontalL,
    "& > .fui-MessageBar": { flexShrink: 0 },
  },
  title: { ...typographyStyles.subtitle1, margin: 0 },
  form: { maxWidth: "680px" },
});

/** The browser app's page for many contracts. Two tabs would overwrite each other's table, so one has it. */
export function TablePage(): ReactNode {
  const { t } = useTranslation();
  const [isHeld, setIsHeld] = useState<boolean>();
  useEffect(() => {
    attempt(
      hold("table").then(async (isOurs) => {
        await loadTable();
        setIsHeld(isOurs);
      }),
    );
  }, []);
  if (isHeld === undefined) return <Spinner aria-label={t("loading")} />;
  return isHeld ? <Table /> : <Notice intent="warning">{t("table.inOtherTab")}</Notice>;
}

function Table(): ReactNode {
  const { t } = useTranslation();
  const [styles, layout, job, ai] = [useStyles(), useLayout(), useJob("table"), useAi()];
  const { server, signedOut, fault, isUnsaved } = usePane();
  const { form, files, asked, rows: saved } = useTable();
  const { all: playbooks, isRead } = usePlaybooks();
  const [isEditing, setIsEditing] = useState(false);
  const [isTried, setIsTried] = useState(false);
  const [chosen, setChosen] = useState<Chosen>();

  const { questions, passedOver } = useMemo(
    () => readQuestions(listOfLines(form.questions)),
    [form.questions],
  );
  const playbook = playbooks.find(({ id }) => id === form.playbook)?.playbook;
  const enquiry = enquiryOf({ questions, playbook, client: form.client });
  const obstacle = obstacleTo(enquiry, files.length, t);
  const rows = useMemo(
    () => (asked ? rowsFor(files, saved, asked.enquiry) : []),
    [asked, files, saved],
  );
  const done = rows.filter(({ cells }) => cells.every(({ gap }) => gap !== "cancelled")).length;
  const isAsked = JSON.stringify(asked) === JSON.stringify({ enquiry, model: ai?.model });
  const unfinished = rows.filter((row) => !isComplete(row)).length;
  const chosenRow = rows.find(({ file }) => file === chosen?.file);

  return (
    <div
      className={styles.page}
      onDragOver={(event) => {
        if (event.dataTransfer.types.includes("Files")) event.preventDefault();
      }}
      onDrop={(event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        if (!job.isRunning) attempt(takeDropped(event.dataTransfer));
      }}
    >
      <main className={mergeClasses(layout.stack, styles.main)}>
        <h1 className={styles.title}>{t("app.table")}</h1>
        {fault && <Notice intent="error">{t(fault)}</Notice>}
        {isUnsaved && <Notice intent="warning">{t("saved.refused")}</Notice>}
        {signedOut && <SignInNotice signedOut={signedOut} />}
        {server === "unreachable" && <Unreachable>{t("failure.network")}</Unreachable>}
        {typeof server === "object" && !ai && !signedOut && (
          <Notice intent="info">{t("table.needsAi")}</Notice>
        )}
        {(!asked || isEditing) && (
          <div className={mergeClasses(layout.stack, styles.form)}>
            <p className={layout.prose}>{t("table.about")}</p>
            <TableForm playbooks={playbooks} passedOver={passedOver} />
          </div>
        )}
        <p className={layout.quiet}>
          {ai && t("table.sends", destinationOf(ai))} {t("table.kept")}
        </p>
        {isTried && obstacle && <Notice intent="error">{obstacle}</Notice>}
        <Countdown />
        <JobButton
          job={job}
          label={t(isAsked && unfinished > 0 ? "table.resume" : "table.start")}
          progress={t("table.progress", { done, contracts: rows.length })}
          isReady={ai !== null && isRead && (!isAsked || unfinished > 0)}
          onStart={() => {
            setIsTried(obstacle !== undefined);
            if (!ai || obstacle) return;
            setIsEditing(false);
            setChosen(undefined);
            job.start((signal) => fillTable(enquiry, ai, signal));
          }}
        >
          {asked && (
            <Button
              icon={<ArrowDownloadRegular />}
              onClick={() => {
                attempt(downloadTable());
              }}
            >
              {t("report.xlsx")}
            </Button>
          )}
          {asked && !job.isRunning && (
            <Button
              aria-expanded={isEditing}
              onClick={() => {
                setIsEditing(!isEditing);
              }}
            >
              {t("table.setUp")}
            </Button>
          )}
          {(asked ?? files.length > 0) && !job.isRunning && (
            <DeleteButton
              label={t("table.forget")}
              onDelete={() => {
                attempt(deleteTable());
              }}
            />
          )}
        </JobButton>
        {!job.isRunning && unfinished > 0 && (
          <Notice intent="warning">
            {[
              t("table.incomplete", { contracts: unfinished }),
              ...passingGaps(rows).map((gap) => gapText(gap, t)),
            ].join(" ")}
          </Notice>
        )}
        {asked && (
          <Grid
            key={JSON.stringify(asked.enquiry.columns.map(({ title }) => title))}
            enquiry={asked.enquiry}
            rows={rows}
            isRunning={job.isRunning}
            chosen={chosen}
            onChoose={setChosen}
          />
        )}
      </main>
      {asked && chosen && chosenRow && (
        <CellPanel
          key={`${String(chosen.column)} ${chosen.file}`}
          enquiry={asked.enquiry}
          row={chosenRow}
          column={chosen.column}
          isRunning={job.isRunning}
          onClose={() => {
            setChosen(undefined);
          }}
        />
      )}
    </div>
  );
}
