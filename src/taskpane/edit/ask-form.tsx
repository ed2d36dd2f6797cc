import { lazy, Suspense, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Selection } from "../../core/document/host.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import type { AiStatus } from "../../model/run-remotely.ts";
import { destinationOf } from "../controls/destination.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { InstructionField } from "../controls/instruction-field.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { NeedsContract, WhatIsSent } from "../controls/whole-contract.tsx";
import { runOnServer } from "../shell/backend.ts";
import { briefing } from "../shell/briefing.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useSelection, useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";

interface AskFormProps {
  readonly ai: NonNullable<AiStatus["ai"]>;
  readonly onProposed: (proposed: Proposed) => Promise<void>;
}

const CommentList = lazy(async () => ({
  default: (await import("./comment-list.tsx")).CommentList,
}));

export function AskForm({ ai, onProposed }: AskFormProps): ReactNode {
  const { t } = useTranslation();
  const [layout, language, job] = [useLayout(), useLanguage(), useJob("edit.selection")];
  const [workspace, { blocks }] = [useWorkspace(), useSelection()];
  const [instruction, setInstruction] = useSaved("edit.selection.instruction", "");
  const isReady = blocks.length > 0 && instruction.trim() !== "";

  /** The request for which the model said that it needs more. */
  const [wanting, setWanting] = useState<readonly [string, Selection]>();

  function suggest(words: string, chosen?: Selection): void {
    job.start(async (signal) => {
      setWanting(undefined);
      const selection = chosen ?? (await readAfresh(workspace));
      if (selection.blocks.length === 0) return undefined;
      const outcome = await worker.edit.proposeEdits(
        { selection, instruction: words, language, ...briefing() },
        runOnServer,
        signal,
      );
      if (outcome.kind !== "value") return outcome;
      if (outcome.value.needsContract) setWanting([words, selection]);
      await onProposed(outcome.value);
      return undefined;
    });
  }
  const submit = (): void => {
    if (isReady) suggest(instruction.trim());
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
      {workspace.markup && (
        <Disclosure label={t("edit.comments.open")}>
          <Suspense>
            <CommentList host={workspace.markup} isBusy={job.isRunning} onChoose={suggest} />
          </Suspense>
        </Disclosure>
      )}
      <WhatIsSent otherwise={t(ai.local ? "ai.local" : "ai.remote", destinationOf(ai))} />
      {wanting && (
        <NeedsContract
          onAllow={() => {
            suggest(...wanting);
          }}
        />
      )}
    </div>
  );
}
