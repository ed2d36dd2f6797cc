import {
  Button,
  Field,
  makeStyles,
  mergeClasses,
  Select,
  tokens,
} from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGES } from "../../core/language/language.ts";
import type { AuditFinding } from "../../features/audit/finding.ts";
import { draftObjection, type Objection } from "../../features/audit/objection.ts";
import { auditWording, linesOfLetter, type Letter } from "../../features/audit/wording.ts";
import { inert } from "../../locales/isolated.ts";
import type { AiStatus } from "../../model/run-remotely.ts";
import { CopyButton } from "../controls/copy-button.tsx";
import { destinationOf } from "../controls/destination.ts";
import { download } from "../controls/download.ts";
import { FailureNotice } from "../controls/failure-notice.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { LanguageOptions } from "../controls/language-options.tsx";
import { useLayout } from "../controls/layout.ts";
import { runOnServer } from "../shell/backend.ts";
import { languageFor, useLanguage } from "../shell/i18n.ts";
import { attempt, useJob } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";

const useStyles = makeStyles({
  sheet: {
    padding: tokens.spacingHorizontalS,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
  },
});

interface LetterViewProps {
  readonly findings: readonly AuditFinding[];
  readonly ai: AiStatus["ai"];
}

async function save(letter: Letter): Promise<void> {
  download(
    "objection.docx",
    await (await import("../../features/audit/write-letter.ts")).writeLetter(letter),
  );
}

export function LetterView({ findings, ai }: LetterViewProps): ReactNode {
  const { t } = useTranslation();
  const [styles, layout, job] = [useStyles(), useLayout(), useJob("check.letter")];
  const [language, setLanguage] = useState(useLanguage());
  const [last, setDrafted] = useSaved<Objection & { letter: Letter; grounds: string }>(
    "check.letter",
  );
  // A letter is dropped as soon as its findings change.
  const grounds = JSON.stringify(findings);
  const drafted = last?.grounds === grounds ? last : undefined;

  async function draft(signal: AbortSignal): Promise<void> {
    const wording = auditWording(language);
    const run = ai ? runOnServer : undefined;
    const objection = await draftObjection(findings, {
      language,
      describe: (one) => wording.finding(one),
      run,
      signal,
    });
    if (!signal.aborted)
      setDrafted({ ...objection, grounds, letter: wording.letter(objection.paragraphs) });
  }

  return (
    <section
      aria-label={t("audit.letter.title")}
      className={mergeClasses(layout.tight, layout.card)}
    >
      <h2 className={layout.heading}>{t("audit.letter.title")}</h2>
      <Field size="small" label={t("audit.letter.language")}>
        <Select
          value={language}
          onChange={(_, { value }) => {
            setLanguage(languageFor(value));
          }}
        >
          <LanguageOptions />
        </Select>
      </Field>
      {ai && <p className={layout.quiet}>{t("audit.letter.sends", destinationOf(ai))}</p>}
      <JobButton
        size="small"
        job={job}
        label={t("audit.letter.draft")}
        progress={t("audit.letter.drafting")}
        onStart={() => {
          job.start(draft);
        }}
      />
      {drafted?.failure && <FailureNotice failure={drafted.failure} />}
      {drafted && (
        <>
          {drafted.by === "template" && drafted.rejected.length > 0 && (
            <p className={layout.quiet}>{t("audit.letter.rejected")}</p>
          )}
          <p className={layout.quiet}>{t(`audit.letter.${drafted.by}`)}</p>
          <div
            className={mergeClasses(layout.stack, styles.sheet)}
            lang={drafted.letter.language}
            dir={LANGUAGES[drafted.letter.language].direction}
          >
            {linesOfLetter(drafted.letter).map((line, index) => (
              <p key={index} className={layout.prose}>
                {inert(line)}
              </p>
            ))}
          </div>
          <div className={layout.row}>
            <Button
              size="small"
              onClick={() => {
                attempt(save(drafted.letter));
              }}
            >
              {t("audit.letter.download")}
            </Button>
            <CopyButton
              label={t("audit.letter.copy")}
              text={linesOfLetter(drafted.letter).join("\n\n")}
            />
          </div>
        </>
      )}
    </section>
  );
}
