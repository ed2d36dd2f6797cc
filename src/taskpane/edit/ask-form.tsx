import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Proposed } from "../../core/proposal/proposal.ts";

import type { Failure } from "../../model/outcome.ts";
import type { AiStatus } from "../../model/run-remotely.ts";
import { destinationOf } from "../controls/destination.ts";
import { InstructionField } from "../controls/instruction-field.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { runOnServer } from "../shell/backend.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useSelection, useWorkspace } from "../shell/store.ts";

interface AskFormProps {
  readonly ai: NonNullable<AiStatus["ai"]>;
  readonly onProposed: (proposed: Proposed) => Promise<void>;
}

export function AskForm({ ai, onProposed }: AskFormProps): ReactNode {
  const { t } = useTranslation();
  const [layout, language, job] = [useLayout(), useLanguage(), useJob("edit.selection")];
  const [workspace, { blocks }] = [useWorkspace(), useSelection()];
  const [instruction, setInstruction] = useSaved("edit.selection.instruction", "");
  const isReady = blocks.length > 0 && instruction.trim() !== "";

  async function suggest(signal: AbortSignal): Promise<Failure | undefined> {
    const selection = await readAfresh(workspace);
    if (selection.blocks.length === 0) return undefined;
    const { proposeEdits } = await import("../../features/edit/propose-edits.ts");
    const outcome = await proposeEdits(
      { selection, instruction: instruction.trim(), language },
      runOnServer,
      signal,
    );
    if (outcome.kind !== "value") return outcome;
    await onProposed(outcome.value);
    return undefined;
  }
  const submit = (): void => {
    if (isReady) job.start(suggest);
  };

  return (
    <div className={layout.stack}>
      <InstructionField
        label={t("edit.instruction")}
        rows={3}
        placeholder={t("edit.example")}
        value={instruction}
        onChange={setInstruction}
        onSubmit={submit}
      />
      <JobButton
        job={job}
        label={t("edit.suggest")}
        progress={t("edit.working")}
        isReady={isReady}
        onStart={submit}
      />

      <p className={layout.quiet}>{t(ai.local ? "ai.local" : "ai.remote", destinationOf(ai))}</p>
    </div>
  );
}
