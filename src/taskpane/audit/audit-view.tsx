import { Field, Select } from "@fluentui/react-components";
import { useCallback, useEffect, useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { withoutPages } from "../../core/document/tables/attachment.ts";
import { says } from "../../core/language/audit/cues.ts";
import { objectionable } from "../../features/audit/letter.ts";
import { inert } from "../../locales/isolated.ts";
import type { RunRole } from "../../model/role.ts";
import type { Reveal } from "../check/reveal.ts";
import { useLayout } from "../controls/layout.ts";
import { usePlaybooks } from "../playbook/use-playbooks.ts";
import { runOnServer } from "../shell/backend.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi, usePane } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";
import { AttachForm } from "./attach-form.tsx";
import { startAudit } from "./audit-job.ts";
import { DeadlineView } from "./deadline-view.tsx";
import { LetterView } from "./letter-view.tsx";
import { MeaningsOffer } from "./meanings-offer.tsx";
import { Results } from "./results.tsx";
import { useInput } from "./use-input.ts";

interface AuditViewProps {
  /** The contract, whose own tables are audited until a statement is attached. */
  readonly snapshot: Snapshot;
  readonly reveal: Reveal;
}

export function AuditView({ snapshot, reveal }: AuditViewProps): ReactNode {
  const { t } = useTranslation();
  const [layout, ai] = [useLayout(), useAi()];
  const attached = usePane((state) => state.attached);
  const audited = usePane((state) => state.audited);
  const { all: playbooks, isRead } = usePlaybooks();
  const [playbookId, setPlaybookId] = useSaved("check.playbook", "");
  const playbook = playbooks.find(({ id }) => id === playbookId)?.playbook;

  const { now: tables } = useWorked(worker.audit.statementIn, [snapshot]);
  const own = useMemo(
    () => ({ statement: tables, attachment: tables && withoutPages(tables) }),
    [tables],
  );
  const { attachment, statement } = attached ?? own;
  const [input, onInput] = useInput(statement);
  const start = useCallback(
    (interpreter?: RunRole) => {
      if (attachment && statement)
        startAudit(attachment, { ...input, statement, contract: snapshot, playbook }, interpreter);
    },
    [attachment, statement, input, snapshot, playbook],
  );
  useEffect(() => {
    if (isRead) start();
  }, [start, isRead]);

  const grounds = objectionable(audited?.audit.findings ?? []);
  const hasPenalty = statement?.tables.some(({ rows }) =>
    rows.flat().some(({ text }) => says(text, "penalty")),
  );

  return (
    <section aria-label={t("audit.title")} className={layout.stack}>
      <AttachForm attached={attached} ai={ai} />
      {audited && (
        <Results
          audit={audited.audit}
          statement={audited.statement}
          attachment={attached?.attachment}
          input={input}
          onInput={onInput}
          reveal={reveal}
        />
      )}
      {audited && (
        <MeaningsOffer
          audited={audited}
          ai={ai}
          onAsk={() => {
            start(runOnServer);
          }}
        />
      )}
      {hasPenalty && (
        <Field size="small" label={t("audit.playbook")}>
          <Select
            value={playbookId}
            select={{ style: { width: "100%" } }}
            onChange={(_, { value }) => {
              setPlaybookId(value);
            }}
          >
            <option value="">{t("audit.noPlaybook")}</option>
            {playbooks.map(({ id, playbook: { name } }) => (
              <option key={id} value={id}>
                {inert(name)}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {audited?.deadline && (attached !== undefined || grounds.length > 0) && (
        <DeadlineView
          key={attached?.name}
          deadline={audited.deadline}
          received={input.received}
          reveal={reveal}
          onReceived={(day) => {
            onInput({ received: day });
          }}
        />
      )}

      {grounds.length > 0 && <LetterView findings={grounds} ai={ai} />}
      <p className={layout.quiet}>{t("audit.private")}</p>
    </section>
  );
}
