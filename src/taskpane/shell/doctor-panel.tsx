import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Diagnosis } from "../../model/diagnosis.ts";
import { CopyButton } from "../controls/copy-button.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { callServer } from "./backend.ts";
import { useJob } from "./jobs.ts";
import { useAi } from "./store.ts";

const INTENTS = { ok: "success", warning: "warning", error: "error" } as const;

export function DoctorPanel(): ReactNode {
  const { t } = useTranslation();
  const [layout, ai, job] = [useLayout(), useAi(), useJob("doctor")];
  const [diagnosis, setDiagnosis] = useState<Diagnosis>([]);
  if (!ai) return null;

  const findings = diagnosis.map((finding) => ({
    intent: INTENTS[finding.severity],
    text: t(`doctor.finding.${finding.code}`, finding),
  }));
  return (
    <section className={layout.stack}>
      <div className={layout.tight}>
        <h2 className={layout.heading}>{t("doctor.title")}</h2>
        <p className={layout.quiet}>{t("doctor.about", { model: ai.model, host: ai.host })}</p>
      </div>
      <JobButton
        job={job}
        label={t("doctor.run")}
        progress={t("doctor.running")}
        onStart={() => {
          setDiagnosis([]);
          job.start(async (signal) => {
            const outcome = await callServer("/v1/doctor", {}, Diagnosis, signal);
            if (outcome.kind !== "value") return outcome;
            setDiagnosis(outcome.value);
            return undefined;
          });
        }}
      >
        {findings.length > 0 && (
          <CopyButton text={findings.map(({ text }) => text).join("\n")} label={t("copy")} />
        )}
      </JobButton>
      {findings.map(({ intent, text }, at) => (
        <Notice key={at} intent={intent}>
          {text}
        </Notice>
      ))}
      {findings.some(({ intent }) => intent === "error") && (
        <p className={layout.quiet}>{t("doctor.admin")}</p>
      )}
    </section>
  );
}
