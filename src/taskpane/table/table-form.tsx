import { Button, Field, Select } from "@fluentui/react-components";
import { DocumentAddRegular, FolderOpenRegular } from "@fluentui/react-icons";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { readQuestions } from "../../features/table/index.ts";
import { PAPER_FILES } from "../../hosts/files/kinds.ts";
import { openList } from "../../hosts/files/open-list.ts";
import { inert, isolated } from "../../locales/isolated.ts";
import { chooseFile } from "../controls/choose-file.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { TextField } from "../controls/text-field.tsx";
import type { PlaybookEntry } from "../playbook/entries.ts";
import { bytesOf, problemOf } from "./fill-table.ts";
import { changeForm, useTable } from "./saved-table.ts";
import { chooseFiles } from "./take-files.ts";

interface TableFormProps {
  readonly playbooks: readonly PlaybookEntry[];
  /** The lines typed that are not asked. */
  readonly passedOver: readonly string[];
}

export function TableForm({ playbooks, passedOver }: TableFormProps): ReactNode {
  const { t } = useTranslation();
  const [layout, { form, files }] = [useLayout(), useTable()];
  const [imported, setImported] = useState<{ problem?: string; left?: readonly string[] }>({});
  const left = [...(imported.left ?? []), ...passedOver];

  async function take(file: File): Promise<void> {
    const read = readQuestions(await openList(file.name, await bytesOf(file)));
    const lines = [form.questions.trim(), ...read.questions.map(({ question }) => question)];
    changeForm({ questions: lines.filter(Boolean).join("\n") });
    const problem = read.questions.length === 0 ? t("table.none.columns") : undefined;
    setImported({ problem, left: read.passedOver });
  }

  return (
    <>
      <div className={layout.row}>
        {(["folder", "files"] as const).map((kind) => (
          <Button
            key={kind}
            icon={kind === "folder" ? <FolderOpenRegular /> : <DocumentAddRegular />}
            onClick={() => {
              chooseFiles(kind);
            }}
          >
            {t(`table.choose.${kind}`)}
          </Button>
        ))}
        <span className={layout.quiet}>{t("table.drop")}</span>
      </div>
      {files.length > 0 && (
        <strong role="status">{t("table.files", { contracts: files.length })}</strong>
      )}
      <TextField
        label={t("table.questions")}
        rows={5}
        value={form.questions}
        placeholder={t("table.questionsExample")}
        hint={
          left.length > 0
            ? t("table.passedOver", { lines: left.map(isolated).join(" | ") })
            : undefined
        }
        onChange={(questions) => {
          changeForm({ questions });
        }}
      />
      <div className={layout.row}>
        <Button
          size="small"
          onClick={() => {
            chooseFile(PAPER_FILES, (file) => {
              take(file).catch((error: unknown) => {
                setImported({ problem: problemOf(error) });
              });
            });
          }}
        >
          {t("table.importQuestions")}
        </Button>
      </div>
      {imported.problem && <Notice intent="error">{imported.problem}</Notice>}
      <Field label={t("playbook.title")}>
        <Select
          className={layout.shrunk}
          select={{ dir: "auto", className: layout.shrunk }}
          value={form.playbook}
          onChange={(_, { value }) => {
            changeForm({ playbook: value });
          }}
        >
          <option value="">{t("review.withoutPlaybook")}</option>
          {playbooks.map(({ id, playbook }) => (
            <option key={id} value={id}>
              {inert(playbook.name)}
            </option>
          ))}
        </Select>
      </Field>
      <TextField
        label={t("table.client")}
        value={form.client}
        maxLength={200}
        onChange={(client) => {
          changeForm({ client });
        }}
      />
    </>
  );
}
