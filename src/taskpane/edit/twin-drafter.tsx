import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import type { TwinEffect } from "../../features/edit/impact/effect.ts";
import { Failure } from "../../model/outcome.ts";
import { JobButton } from "../controls/job-button.tsx";
import { runOnServer } from "../shell/backend.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { worker } from "../worker/worker.ts";

interface TwinDrafterProps {
  readonly name: string;
  readonly snapshot: Snapshot;
  readonly effect: TwinEffect;
  readonly onProposed: (proposed: Proposed) => Promise<unknown>;
}

/** Nothing is sent until the lawyer asks. */
export function TwinDrafter({ name, snapshot, effect, onProposed }: TwinDrafterProps): ReactNode {
  const { t } = useTranslation();
  const [language, job] = [useLanguage(), useJob(name)];

  async function draft(signal: AbortSignal): Promise<Failure | undefined> {
    const drafted = await worker.edit.draftTwin(snapshot, effect, language, runOnServer, signal);
    if (!drafted.failure) await onProposed(drafted);
    return drafted.failure;
  }

  return (
    <JobButton
      size="small"
      job={job}
      label={t("wholeContract.affects.draftTwin")}
      progress={t("edit.working")}
      onStart={() => {
        job.start(draft);
      }}
    />
  );
}
