import { Button, Checkbox, Spinner } from "@fluentui/react-components";
import { AttachRegular, DismissRegular } from "@fluentui/react-icons";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { faultText } from "../../features/audit/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import type { AiStatus } from "../../model/run-remotely.ts";
import { FailureNotice } from "../controls/failure-notice.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { runOnServer } from "../shell/backend.ts";
import { useJob } from "../shell/jobs.ts";
import type { Attached } from "./attached.ts";
import { attach, AUDIT_JOB, detach, readEveryPage } from "./audit-job.ts";

interface AttachFormProps {
  readonly attached: Attached | undefined;
  readonly ai: AiStatus["ai"];
}

export function AttachForm({ attached, ai }: AttachFormProps): ReactNode {
  const { t } = useTranslation();
  const [layout, job] = [useLayout(), useJob(AUDIT_JOB)];
  const picker = useRef<HTMLInputElement>(null);
  const [usesVision, setUsesVision] = useState(true);
  const { name, attachment, page, statement, unreadPages, problem } = attached ?? {};
  const step = statement ? "adding" : attachment ? "reading" : "opening";

  return (
    <div className={layout.tight}>
      {name === undefined ? (
        <p className={layout.quiet}>{`${t("audit.intro")} ${t("audit.formats")}`}</p>
      ) : (
        <h2 className={layout.heading}>
          <Name>{name}</Name>
        </h2>
      )}
      <input
        ref={picker}
        type="file"
        hidden
        accept=".pdf,.xlsx,.xlsm,.csv,.tsv,.png,.jpg,.jpeg,.webp"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) attach(file, ai?.visionModel && usesVision ? runOnServer : undefined);
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = "";
        }}
      />
      <div className={layout.row}>
        <Button size="small" icon={<AttachRegular />} onClick={() => picker.current?.click()}>
          {t("audit.attach")}
        </Button>
        {attached && (
          <Button size="small" appearance="subtle" icon={<DismissRegular />} onClick={detach}>
            {t(job.isRunning ? "edit.stop" : "audit.detach")}
          </Button>
        )}
      </div>
      {ai?.visionModel && (
        <Checkbox
          checked={usesVision}
          label={t("audit.useVision", { model: isolated(ai.visionModel), host: isolated(ai.host) })}
          onChange={(_, { checked }) => {
            setUsesVision(checked === true);
          }}
        />
      )}
      {attached && job.isRunning && (
        <Spinner size="extra-tiny" label={t(`audit.${step}`, { page, pages: attachment?.pages })} />
      )}
      {problem && <Notice intent="error">{faultText(problem, t)}</Notice>}
      {job.failure && <FailureNotice failure={job.failure} />}
      {unreadPages !== undefined && (
        <Notice intent="info">{t(unreadPages > 0 ? "audit.nothingFirst" : "audit.nothing")}</Notice>
      )}
      {attachment && Boolean(unreadPages) && (
        <Button
          size="small"
          onClick={() => {
            readEveryPage(attachment);
          }}
        >
          {t("audit.readAll")}
        </Button>
      )}
    </div>
  );
}
