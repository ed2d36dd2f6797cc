import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { explainIssues } from "../../features/negotiate/index.ts";
import { isWorthExplaining } from "../../features/negotiate/answers/explain.ts";
import { recording, type Call } from "../../model/calls.ts";
import type { Failure } from "../../model/outcome.ts";
import { destinationOf } from "../controls/destination.ts";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { SentLog } from "../review/logs.tsx";
import { runOnServer } from "../shell/backend.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi } from "../shell/store.ts";
import { ANSWERING, type Negotiation } from "./negotiation.ts";

/** Asks the model about each issue that has no explanation yet. */
export function Explainer({ negotiation }: { readonly negotiation: Negotiation }): ReactNode {
  const { t } = useTranslation();
  const [layout, language, ai] = [useLayout(), useLanguage(), useAi()];
  const job = useJob(`${ANSWERING}.explain`);
  const [calls, setCalls] = useSaved<readonly Call[]>(`${ANSWERING}.calls`, []);
  const { round, changes, update } = negotiation;
  const { side, insights } = round;
  const all = changes.issues.filter(isWorthExplaining);
  const waiting = all.filter(({ id }) => !insights[id]);
  if (!ai || !side || all.length === 0) return null;

  const explainAll = async (signal: AbortSignal): Promise<Failure | undefined> => {
    const made = [...calls];
    const ask = recording(runOnServer, made, signal);
    const failures = await explainIssues(round, negotiation, ask, {
      language,
      concurrency: ai.concurrency,
      onInsight(id, insight) {
        update((last) => ({ ...last, insights: { ...last.insights, [id]: insight } }));
      },
    });
    setCalls(made);
    return failures.at(-1);
  };

  return (
    <div className={layout.tight}>
      {waiting.length > 0 && (
        <>
          <JobButton
            job={job}
            label={t("negotiate.explain")}
            progress={t("negotiate.explaining", {
              done: all.length - waiting.length,
              total: all.length,
            })}
            onStart={() => {
              job.start(explainAll);
            }}
          />
          <p className={layout.quiet}>{t("negotiate.explainSends", destinationOf(ai))}</p>
        </>
      )}

      {calls.length > 0 && <SentLog calls={calls} />}
    </div>
  );
}
