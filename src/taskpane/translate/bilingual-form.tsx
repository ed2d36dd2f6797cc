import { Button, Field, mergeClasses, Select } from "@fluentui/react-components";
import { ArrowDownloadRegular } from "@fluentui/react-icons";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { passageOf } from "../../core/document/snapshot.ts";
import { LANGUAGES, type LanguageCode } from "../../core/language/language.ts";
import {
  describeRow,
  isUnproved,
  notesOn,
  type Bilingual,
  type LanguagePair,
} from "../../features/translate/index.ts";
import { downloadDocx } from "../controls/download-docx.ts";
import { fileNameFor } from "../controls/file-name.ts";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name, Prose } from "../controls/outside-text.tsx";
import { Paged } from "../controls/paged.tsx";
import { attempt, useJob } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useSnapshot, useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import type { GlossaryInUse } from "./use-glossary.ts";

interface SavedBilingual extends Bilingual {
  /** The text of the document that it was made from. */
  readonly source: string;
}

interface BilingualFormProps {
  readonly languages: LanguagePair;
  readonly glossary: GlossaryInUse;
}

export function BilingualForm({
  languages: { from, to },
  glossary,
}: BilingualFormProps): ReactNode {
  const { t } = useTranslation();
  const [layout, workspace, job] = [useLayout(), useWorkspace(), useJob("edit.translate.contract")];
  const [chosen, choose] = useSaved<string>("edit.translate.prevails", from);
  const [made, save] = useSaved<SavedBilingual>("edit.translate.bilingual");
  const [share, setShare] = useState(0);
  const [lacksFile, setLacksFile] = useState(false);
  const prevails: LanguageCode | undefined = chosen === "" ? undefined : chosen === to ? to : from;

  function start(): void {
    job.start(async (signal) => {
      setShare(0);
      const { snapshot } = await readAfresh(workspace);
      const bytes = await workspace.markup?.file();
      setLacksFile(!bytes);
      if (!bytes) return undefined;
      const outcome = await worker.translate.bilingualOf(bytes, {
        ...glossary.requestWith(signal),
        prevails,
        onProgress: setShare,
      });
      if (outcome.kind !== "value") return outcome;
      glossary.extend(outcome.value.glossary, true);
      save({ ...outcome.value, source: passageOf(snapshot.blocks) });
      return outcome.value.failure;
    });
  }

  return (
    <>
      <p className={layout.quiet}>{t("translate.contractAbout")}</p>
      <Field label={t("translate.prevails")}>
        <Select
          value={prevails ?? ""}
          onChange={(_, { value }) => {
            choose(value);
          }}
        >
          {[from, to].map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGES[code].name}
            </option>
          ))}
          <option value="">{t("translate.noClause")}</option>
        </Select>
      </Field>
      <JobButton
        job={job}
        label={t("translate.contract")}
        progress={t("translate.progress", { percent: Math.round(share * 100) })}
        onStart={start}
      />
      {lacksFile && <Notice intent="info">{t("translate.noFile")}</Notice>}
      {made && !job.isRunning && <BilingualView made={made} />}
    </>
  );
}

function BilingualView({ made }: { readonly made: SavedBilingual }): ReactNode {
  const { t } = useTranslation();
  const [layout, snapshot] = [useLayout(), useSnapshot()];
  const unproved = made.rows.filter(isUnproved);
  return (
    <>
      {made.source !== passageOf(snapshot.blocks) && (
        <Notice intent="warning">{t("translate.stale")}</Notice>
      )}
      <Button
        icon={<ArrowDownloadRegular />}
        onClick={() => {
          attempt(downloadDocx(`${fileNameFor(snapshot)}.bilingual.docx`, made.bytes));
        }}
      >
        {t("translate.download")}
      </Button>
      {notesOn(made, t).map((note) => (
        <p key={note} className={layout.quiet}>
          {note}
        </p>
      ))}
      {unproved.length > 0 && <h3 className={layout.heading}>{t("translate.toCheck")}</h3>}
      <Paged items={unproved} first={10}>
        {(row, at) => {
          const { clause, original, translation, faults } = describeRow(row, t);
          return (
            <article
              key={at}
              aria-label={clause}
              className={mergeClasses(layout.tight, layout.card)}
            >
              <Name className={layout.address}>{clause}</Name>
              <Notice intent="warning">{faults.join(" ")}</Notice>
              <Prose>{original}</Prose>
              {translation && <Prose>{translation}</Prose>}
            </article>
          );
        }}
      </Paged>
    </>
  );
}
