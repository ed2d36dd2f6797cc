import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RenameProblem } from "../../../features/edit/rename/rename.ts";
import type { Failure } from "../../../model/outcome.ts";
import { AiStatus } from "../../../model/run-remotely.ts";
import { destinationOf } from "../../controls/destination.ts";
import { InstructionField } from "../../controls/instruction-field.tsx";
import { JobButton } from "../../controls/job-button.tsx";
import { useLayout } from "../../controls/layout.ts";
import { Notice } from "../../controls/notice.tsx";
import { WhatIsSent } from "../../controls/whole-contract.tsx";
import { runOnServer } from "../../shell/backend.ts";
import { briefing } from "../../shell/briefing.ts";
import { useLanguage } from "../../shell/i18n.ts";
import { useJob } from "../../shell/jobs.ts";
import { useSaved } from "../../shell/saved-work.ts";
import { useWorkspace } from "../../shell/store.ts";
import { worker } from "../../worker/worker.ts";
import type { SavedPlan } from "./saved-plan.ts";

interface RequestFormProps {
  readonly ai: NonNullable<AiStatus["ai"]>;
  readonly onPlan: (plan: SavedPlan) => void;
  readonly onQuestion: (question: string) => void;
}

export function RequestForm({ ai, onPlan, onQuestion }: RequestFormProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const language = useLanguage();
  const [workspace, job] = [useWorkspace(), useJob("edit.request")];
  const [typed, setTyped] = useSaved("edit.request", "");
  const [problem, setProblem] = useState<RenameProblem>();
  const instruction = typed.trim();

  async function plan(signal: AbortSignal): Promise<Failure | undefined> {
    setProblem(undefined);
    const snapshot = await workspace.host.read();
    const outcome = await worker.edit.plan(
      { snapshot, instruction, language, ...briefing() },
      runOnServer,
      signal,
    );
    if (outcome.kind !== "value") return outcome;
    const { value } = outcome;
    if ("problem" in value) setProblem(value.problem);
    else if ("kind" in value && value.kind === "question") onQuestion(instruction);
    else onPlan(value);
    return undefined;
  }
  const submit = (): void => {
    if (instruction !== "") job.start(plan);
  };

  return (
    <div className={layout.stack}>
      <InstructionField
        label={t("wholeContract.request")}
        rows={3}
        placeholder={t("wholeContract.example")}
        value={typed}
        onChange={setTyped}
        onSubmit={submit}
      />
      <JobButton
        job={job}
        label={t("wholeContract.makePlan")}
        progress={t("wholeContract.planning")}
        isReady={instruction !== ""}
        onStart={submit}
      />
      {problem && <Notice intent="warning">{t(`wholeContract.problem.${problem}`)}</Notice>}
      <WhatIsSent otherwise={t("wholeContract.sent", destinationOf(ai))} />
    </div>
  );
}
