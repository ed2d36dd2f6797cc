import { Button, Checkbox, Spinner } from "@fluentui/react-components";
import { AttachRegular, DismissRegular } from "@fluentui/react-icons";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import { faultText } from "../../features/audit/wording.ts";
import { isolated } from "../../locales/isolated.ts";
import type { AiStatus } from "../../model/run-remotely.ts";
import { FailureNotice } from "../controls/failure-notice.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Name } from "../controls/outside-text.tsx";
import { runOnServer } from "../shell/backend.ts";
import { attempt, fail } from "../shell/jobs.ts";
import type { Attached, AttachedStore } from "./attached.ts";

interface AttachFormProps {
  readonly attached: Attached | undefined;
  readonly store: AttachedStore;
  readonly ai: AiStatus["ai"];
}

export function AttachForm({ attached, store, ai }: AttachFormProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const picker = useRef<HTMLInputElement>(null);
  const [usesVision, setUsesVision] = useState(true);
  const { name, work, problem, unreadPages, attachment } = attached ?? {};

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
        accept=".pdf,.csv,.tsv,.png,.jpg,.jpeg,.webp"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file)
            store.attach(file, ai?.visionModel && usesVision ? runOnServer : undefined).catch(fail);
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = "";
        }}
      />
      <div className={layout.row}>
        <Button size="small" icon={<AttachRegular />} onClick={() => picker.current?.click()}>
          {t("audit.attach")}
        </Button>
        {attached && (
          <Button
            size="small"
            appearance="subtle"
            icon={<DismissRegular />}
            onClick={() => {
              store.detach();
            }}
          >
            {t(work ? "edit.stop" : "audit.detach")}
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
      {work && (
        <Spinner
          size="extra-tiny"
          label={t(`audit.${work.step}`, { page: work.page, pages: attachment?.pages })}
        />
      )}
      {problem instanceof UnreadableAttachment ? (
        <Notice intent="error">{faultText(problem, t)}</Notice>
      ) : (
        problem && <FailureNotice failure={problem} />
      )}
      {unreadPages !== undefined && (
        <Notice intent="info">{t(unreadPages > 0 ? "audit.nothingFirst" : "audit.nothing")}</Notice>
      )}
      {Boolean(unreadPages) && (
        <Button
          size="small"
          onClick={() => {
            attempt(store.readEveryPage());
          }}
        >
          {t("audit.readAll")}
        </Button>
      )}
    </div>
  );
}
