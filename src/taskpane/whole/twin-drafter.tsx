import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Failure } from "../../ai/outcome.ts";
import { proposedIn } from "../../ai/workflows/edit.ts";
import { draftPlan } from "../../ai/workflows/whole/draft-plan.ts";
import { twinPlan } from "../../ai/workflows/whole/twin-plan.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { TwinEffect } from "../../core/impact/effect.ts";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { runOnServer } from "../backend.ts";
import { useLanguage } from "../i18n.ts";
import { JobButton } from "../job-button.tsx";
import { useJob } from "../shell/jobs.ts";

interface TwinDrafterProps {
  readonly name: string;
  readonly snapshot: Snapshot;
  readonly effect: TwinEffect;
  readonly onProposed: (proposed: Proposed) => void;
}

/** Nothing is sent until the lawyer asks. */
export function TwinDrafter({ name, snapshot, effect, onProposed }: TwinDrafterProps): ReactNode {
  const { t } = useTranslation();
  const [language, job] = [useLanguage(), useJob(name)];

  async function draft(signal: AbortSignal): Promise<Failure | undefined> {
    const drafted = await draftPlan(twinPlan(snapshot, effect, language), runOnServer, { signal });
    if (!drafted.failure) onProposed(proposedIn(drafted));
    return drafted.failure;
  }

  return (
    <JobButton
      size="small"
      job={job}
      label={t("whole.affects.draftTwin")}
      progress={t("edit.working")}
      onStart={() => {
        job.start(draft);
      }}
    />
  );
}
