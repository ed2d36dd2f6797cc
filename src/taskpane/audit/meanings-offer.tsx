import { Button, Spinner } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Audited } from "../../features/audit/index.ts";
import { isolated } from "../../locales/isolated.ts";
import type { AiStatus } from "../../model/run-remotely.ts";
import { FailureNotice } from "../controls/failure-notice.tsx";
import { useLayout } from "../controls/layout.ts";
import { useJob } from "../shell/jobs.ts";
import { AUDIT_JOB } from "./audit-job.ts";

interface MeaningsOfferProps {
  readonly audited: Audited;
  readonly ai: AiStatus["ai"];
  readonly onAsk: () => void;
}

/** An audit starts by itself, so nothing is sent to the model without a click. */
export function MeaningsOffer({ audited, ai, onAsk }: MeaningsOfferProps): ReactNode {
  const { t } = useTranslation();
  const [layout, job] = [useLayout(), useJob(AUDIT_JOB)];
  if (audited.meanings) return <p className={layout.quiet}>{t("audit.meanings.used")}</p>;
  if (!ai || audited.audit.unchecked.length === 0) return null;
  return (
    <div className={layout.tight}>
      {job.isRunning ? (
        <Spinner size="extra-tiny" label={t("audit.adding")} />
      ) : (
        <Button size="small" onClick={onAsk}>
          {t("audit.meanings.ask")}
        </Button>
      )}
      <p className={layout.quiet}>
        {t("audit.meanings.sends", { model: isolated(ai.model), host: isolated(ai.host) })}
      </p>
      {audited.failure && <FailureNotice failure={audited.failure} />}
    </div>
  );
}
