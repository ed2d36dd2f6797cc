import { Field, Select } from "@fluentui/react-components";
import { useEffect, useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { understand } from "../../core/contract/contract.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { statementIn } from "../../core/document/tables/from-snapshot.ts";
import { says } from "../../core/language/audit/cues.ts";
import { audit } from "../../features/audit/audit.ts";
import { deadlineOf } from "../../features/audit/deadline.ts";
import { objectionable } from "../../features/audit/letter.ts";
import { termsOf } from "../../features/audit/terms.ts";
import { inert } from "../../locales/isolated.ts";
import type { Reveal } from "../check/reveal.ts";
import { useLayout } from "../controls/layout.ts";
import { usePlaybooks } from "../playbook/use-playbooks.ts";
import { fail } from "../shell/jobs.ts";
import { useSaved } from "../shell/saved-work.ts";
import { useAi, useWorkspace } from "../shell/store.ts";
import { AttachForm } from "./attach-form.tsx";
import { useAttached } from "./attached.ts";
import { DeadlineView } from "./deadline-view.tsx";
import { LetterView } from "./letter-view.tsx";
import { Results } from "./results.tsx";
import { useInput } from "./use-input.ts";

interface AuditViewProps {
  /** The contract, whose own tables are audited until a statement is attached. */
  readonly snapshot: Snapshot;

  readonly reveal: Reveal;
}

export function AuditView({ snapshot, reveal }: AuditViewProps): ReactNode {
  const { t } = useTranslation();
  const [layout, workspace, ai] = [useLayout(), useWorkspace(), useAi()];
  const [attached, store] = useAttached(workspace);
  const playbooks = usePlaybooks().all;
  const [playbookId, setPlaybookId] = useSaved("check.playbook", "");
  const playbook = playbooks.find(({ id }) => id === playbookId)?.playbook;

  const contract = useMemo(() => understand(snapshot), [snapshot]);
  const terms = useMemo(() => termsOf(contract, playbook), [contract, playbook]);
  const own = useMemo(() => statementIn(snapshot), [snapshot]);
  const statement = attached ? attached.statement : own;
  const [input, onInput] = useInput(statement);
  const { typed, answers, received } = input;
  const ownAudit = useMemo(
    () => (statement === own ? audit(own, { terms, typed, answers }) : undefined),
    [statement, own, terms, typed, answers],
  );
  const read = attached?.statement;
  useEffect(() => {
    if (read) store.settle({ terms, typed, answers }).catch(fail);
  }, [store, read, terms, typed, answers]);

  const result = ownAudit ?? attached?.audit;
  const grounds = objectionable(result?.findings ?? []);
  const deadline = useMemo(
    () => statement && deadlineOf(contract, statement, received),
    [contract, statement, received],
  );
  const hasPenalty = statement?.tables.some(({ rows }) =>
    rows.flat().some(({ text }) => says(text, "penalty")),
  );

  return (
    <section aria-label={t("audit.title")} className={layout.stack}>
      <AttachForm attached={attached} store={store} ai={ai} />
      {statement && result && (
        <Results
          audit={result}
          statement={statement}
          attachment={attached?.attachment}
          input={input}
          onInput={onInput}
          reveal={reveal}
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
      {deadline && result && (attached !== undefined || grounds.length > 0) && (
        <DeadlineView
          key={attached?.name}
          deadline={deadline}
          received={received}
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
