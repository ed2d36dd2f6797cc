import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MakingProblem, Papers } from "../../features/playbook/making/make-playbook.ts";
import type { Playbook } from "../../features/playbook/playbook.ts";
import { destinationOf } from "../controls/destination.ts";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { ModeTabs } from "../controls/mode-tabs.tsx";
import { Notice } from "../controls/notice.tsx";
import { AiOff } from "../edit/ai-off.tsx";
import { runOnServer } from "../shell/backend.ts";
import { useJob } from "../shell/jobs.ts";
import { useSaved, useView } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { PapersField } from "./papers-field.tsx";
import { PlaybookField } from "./playbook-field.tsx";
import { useChosenPapers, type ChosenPapers } from "./use-papers.ts";

const MODES = ["memo", "deals"] as const;
const BLANK: Playbook = { name: "", rules: [{ title: "", position: "" }] };

interface NewPlaybookProps {
  /** Under which the files and the work are saved. */
  readonly name: string;
  readonly memos: ChosenPapers;
  readonly onMade: (playbook: Playbook) => void;
  readonly onCancel: () => void;
}

export function NewPlaybook({ name, memos, onMade, onCancel }: NewPlaybookProps): ReactNode {
  const { t } = useTranslation();
  const [layout, ai, job] = [useLayout(), useAi(), useJob(`${name}.making`)];
  const [mode, setMode] = useView<(typeof MODES)[number]>(`${name}.mode`, "memo");
  const [templates, deals] = [
    useChosenPapers(`${name}.template`),
    useChosenPapers(`${name}.deals`),
  ];
  const [client, setClient] = useSaved(`${name}.client`, "");
  const [problem, setProblem] = useView<MakingProblem>(`${name}.problem`);

  function chosen(): Papers | undefined {
    if ([memos, templates, deals].some(({ isReading }) => isReading)) return undefined;
    if (mode === "memo") return memos.all.length > 0 ? { memos: memos.all } : undefined;
    const [template] = templates.all;
    return template && deals.all.length > 0 && client.trim()
      ? { template, deals: deals.all, client: client.trim() }
      : undefined;
  }

  function start(): void {
    const papers = chosen();
    if (!papers || !ai) return;
    setProblem(undefined);
    job.start(async (signal, isWanted) => {
      const made = await worker.playbook.makePlaybook(papers, runOnServer, {
        concurrency: ai.concurrency,
        signal,
      });
      if ("failure" in made) return made.failure;
      if (!isWanted()) return undefined;
      if ("problem" in made) setProblem(made.problem);
      else onMade(made.playbook);
      return undefined;
    });
  }

  return (
    <div className={layout.stack}>
      <h2 className={layout.heading}>{t("playbook.create")}</h2>
      {ai ? (
        <>
          <ModeTabs
            modes={MODES}
            nameOf={(one) => t(`playbook.making.${one}`)}
            mode={mode}
            onChoose={setMode}
          />
          {mode === "memo" ? (
            <PapersField label={t("playbook.making.memos")} papers={memos} />
          ) : (
            <>
              <PapersField label={t("playbook.making.template")} papers={templates} isSingle />
              <PapersField label={t("playbook.making.signed")} papers={deals} />
              <PlaybookField
                label={t("playbook.making.client")}
                value={client}
                onChange={setClient}
              />
            </>
          )}
          <p className={layout.quiet}>
            {t("playbook.making.kinds")} {t("playbook.making.sends", destinationOf(ai))}
          </p>
          <JobButton
            job={job}
            label={t("playbook.making.start")}
            progress={t("playbook.making.working")}
            isReady={chosen() !== undefined}
            onStart={start}
          />
          {problem && <Notice intent="error">{t(`playbook.making.${problem}`)}</Notice>}
        </>
      ) : (
        <AiOff />
      )}
      <div className={layout.row}>
        <Button
          disabledFocusable={job.isRunning}
          onClick={() => {
            onMade(BLANK);
          }}
        >
          {t("playbook.making.blank")}
        </Button>
        <Button onClick={onCancel}>{t("cancel")}</Button>
      </div>
    </div>
  );
}
