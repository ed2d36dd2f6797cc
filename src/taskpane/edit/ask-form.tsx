import { Button, Field, Spinner, Textarea } from "@fluentui/react-components";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { failureKey, type Failure, type Outcome } from "../../ai/outcome.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../ai/fields.ts";
import type { AiStatus } from "../../ai/run-remotely.ts";
import { isolated } from "../../locales/isolated.ts";
import { useLayout } from "../layout.ts";
import { Notice } from "../notice.tsx";

interface AskFormProps {
  readonly ai: NonNullable<AiStatus["ai"]>;
  readonly hasSelection: boolean;
  readonly ask: (instruction: string, signal: AbortSignal) => Promise<Outcome<unknown> | undefined>;
}

export function AskForm({ ai, hasSelection, ask }: AskFormProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const [instruction, setInstruction] = useState("");
  const [running, setRunning] = useState<AbortController>();
  const [failure, setFailure] = useState<Failure>();
  const isReady = hasSelection && instruction.trim() !== "" && !running;
  useEffect(() => () => running?.abort(), [running]);

  async function submit(): Promise<void> {
    if (!isReady) return;
    const controller = new AbortController();
    setRunning(controller);
    setFailure(undefined);
    const outcome = await ask(instruction.trim(), controller.signal);
    if (outcome?.kind !== "value") setFailure(outcome);
    setRunning(undefined);
  }

  return (
    <div className={layout.stack}>
      <Field label={t("edit.instruction")}>
        <Textarea
          dir={instruction ? "auto" : undefined}
          rows={3}
          resize="vertical"
          maxLength={MAX_INSTRUCTION_LENGTH}
          placeholder={t("edit.example")}
          value={instruction}
          onChange={(_, { value }) => {
            setInstruction(value);
          }}
          onKeyDown={({ key, ctrlKey, metaKey }) => {
            if (key === "Enter" && (ctrlKey || metaKey)) void submit();
          }}
        />
      </Field>
      <div className={layout.row}>
        <Button
          appearance={running ? "secondary" : "primary"}
          disabledFocusable={!isReady && !running}
          onClick={() => {
            if (running) running.abort();
            else void submit();
          }}
        >
          {t(running ? "edit.stop" : "edit.suggest")}
        </Button>
        {running && <Spinner size="extra-tiny" label={t("edit.working")} />}
      </div>
      {failure && (
        <Notice intent={failureKey(failure) === "cancelled" ? "info" : "error"}>
          {t(`failure.${failureKey(failure)}`)}
        </Notice>
      )}
      <p className={layout.quiet}>
        {t(ai.local ? "ai.local" : "ai.remote", {
          model: isolated(ai.model),
          host: isolated(ai.host),
        })}
      </p>
    </div>
  );
}
