import { Button } from "@fluentui/react-components";
import { ArrowDownloadRegular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGES } from "../../core/language/language.ts";
import { proposalOf } from "../../core/proposal/proposal.ts";
import { assemble } from "../../features/draft/index.ts";
import { blanksIn } from "../../features/draft/assemble.ts";
import { typedClause, typedLines } from "../../features/draft/typed-lines.ts";
import type { Tailored } from "../../features/draft/tailor.ts";
import { draftWarnings } from "../../features/draft/wording.ts";
import { inert } from "../../locales/isolated.ts";
import { download } from "../controls/download.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { attempt } from "../shell/jobs.ts";
import { useAi, useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { DraftText } from "./draft-text.tsx";
import { PassageList } from "./passage-list.tsx";
import { useInsertion } from "./use-insertion.tsx";
import type { OwnClauses } from "./use-own-clauses.ts";
import type { Wizard } from "./use-wizard.ts";

interface ClausesStepProps {
  readonly wizard: Wizard;
  readonly tailored: Tailored;
  readonly own: OwnClauses;
}

export function ClausesStep({ wizard, tailored, own }: ClausesStepProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const insertion = useInsertion("draft.tailored.deck");
  const [workspace, ai] = [useWorkspace(), useAi()];
  const draft = assemble(wizard.template, wizard.answers, tailored.outline);
  const { language, isAiDrafted } = draft;
  const { direction } = LANGUAGES[language];
  const [warnings, blanks] = [draftWarnings(tailored, wizard.answers, t), blanksIn(draft)];

  async function save(): Promise<void> {
    // The writer is large, and loads only when it is used.
    const { writeDraft } = await import("../../features/draft/write-draft.ts");
    download(`${draft.title}.docx`, await writeDraft(draft));
  }

  const { passages: used = [] } = tailored;
  const passages = wizard.chosen ?? used;
  const isStale = passages.some((one, at) => one.isForContract !== used[at]?.isForContract);
  const passageList = passages.length > 0 && (
    <PassageList key="passages" passages={passages} isStale={isStale} wizard={wizard} />
  );
  // The clauses may hold what she has just unticked.
  if (isStale) return <>{passageList}</>;

  return (
    <>
      {warnings.length > 0 && (
        <Notice intent="warning">
          <div className={layout.tight}>
            {warnings.map((warning, index) => (
              <div key={index}>{inert(warning)}</div>
            ))}
          </div>
        </Notice>
      )}
      {tailored.failure && ai && <Button onClick={wizard.approve}>{t("ai.retry")}</Button>}
      {passageList}
      {blanks.length > 0 && (
        <Notice intent="info">{t("draft.blanks", { count: blanks.length })}</Notice>
      )}
      <Button
        appearance="primary"
        icon={<ArrowDownloadRegular />}
        onClick={() => {
          attempt(save());
        }}
      >
        {t("draft.download")}
      </Button>
      <Button
        onClick={() => {
          insertion.propose(async (snapshot, selected, placing) => {
            const plan = await worker.draft.planInsertion(snapshot, selected, typedLines(draft), {
              ...placing,
              hasNumbers: true,
            });
            return "edit" in plan ? proposalOf([plan.edit], isAiDrafted ? "ai" : "lawyer") : plan;
          });
        }}
      >
        {t("draft.insert")}
      </Button>
      <p className={layout.quiet}>
        {t("draft.typedNumbers")} {workspace.keepsStyle && t("draft.keepsStyle")}
      </p>
      {insertion.view}
      <p className={layout.quiet}>{t("draft.unreviewed")}</p>

      <h2 className={layout.heading} dir={direction} lang={language}>
        {draft.title}
      </h2>
      <DraftText lines={draft.preamble.map(({ text }) => text)} language={language} />
      {draft.clauses.map((clause, index) => {
        const [heading, ...lines] = typedClause(draft, index).map(({ text }) => text);
        const isKept = own.all.some(
          ({ paragraphs }) => paragraphs.join("\n") === clause.paragraphs.join("\n"),
        );
        return (
          <div key={clause.id} role="group" aria-label={clause.heading} className={layout.tight}>
            <h3 className={layout.heading} dir={direction} lang={language}>
              {inert(heading ?? "")}
            </h3>
            <DraftText lines={lines} language={language} />
            <div className={layout.spread}>
              <Button
                size="small"
                disabledFocusable={isKept}
                onClick={() => {
                  own.keep(clause);
                }}
              >
                {t(isKept ? "draft.own.kept" : "draft.own.keep")}
              </Button>
              {clause.isAiDrafted && <span className={layout.quiet}>{t("draft.byAi")}</span>}
            </div>
          </div>
        );
      })}
      <DraftText
        lines={[draft.closing, ...draft.signatures.map((lines) => lines.join("\n"))]}
        language={language}
      />
    </>
  );
}
