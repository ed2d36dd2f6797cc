import { Checkbox } from "@fluentui/react-components";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { ask, type Answer } from "../../features/ask/index.ts";
import { isolated } from "../../locales/isolated.ts";
import { runLocally } from "../../model/run-locally.ts";
import { destinationOf } from "../controls/destination.ts";
import { InstructionField } from "../controls/instruction-field.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { embedOnServer, runOnServer } from "../shell/backend.ts";
import { useJob } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useSaved, useView } from "../shell/saved-work.ts";
import { useAi, useSelection, useWorkspace } from "../shell/store.ts";
import { AnswerView } from "./answer-view.tsx";

interface Answered {
  readonly answer: Answer;
  readonly snapshot: Snapshot;
}

export function AskFlow(): ReactNode {
  const { t } = useTranslation();
  const [layout, job] = [useLayout(), useJob("edit.ask")];
  const [workspace, selection, ai] = [useWorkspace(), useSelection(), useAi()];
  const [question, setQuestion] = useSaved("edit.ask.question", "");
  const [isHandedOver, setIsHandedOver] = useView("edit.ask.handedOver", false);
  const [isWithin, setIsWithin] = useView("edit.ask.within", false);
  const [byMeaning, setByMeaning] = useView("edit.ask.byMeaning", false);
  const [answered, setAnswered] = useSaved<Answered>("edit.ask.answer");
  // Not saved: after a reload, half an answer would pass for the whole.
  const [arriving, setArriving] = useState<Answered>();
  const shown = job.isRunning ? arriving : answered;
  const isReady = question.trim() !== "";
  const canKeepWithin = ai !== null && selection.blocks.length > 0;

  function answer(keepsWithin: boolean): void {
    job.restart(async (signal, isWanted) => {
      setAnswered(undefined);
      setArriving(undefined);
      const { snapshot, blocks } = await readAfresh(workspace);
      const result = await ask(
        {
          snapshot,
          question: question.trim(),
          within: keepsWithin ? blocks : undefined,
          embed: byMeaning ? embedOnServer : undefined,
        },
        ai ? runOnServer : runLocally(undefined),
        {
          signal,
          onSentences(sentences) {
            setArriving({ snapshot, answer: { status: "answered", sentences, clauses: [] } });
          },
        },
      );
      if (isWanted()) setAnswered({ snapshot, answer: result });
    });
  }
  const submit = (): void => {
    if (isReady && !job.isRunning) answer(isWithin && canKeepWithin);
  };
  // A question that was typed as a request for an edit.
  const takeOver = useEffectEvent((): void => {
    setIsHandedOver(false);
    answer(false);
  });
  useEffect(() => {
    if (isHandedOver) takeOver();
  }, [isHandedOver]);

  return (
    <div className={layout.stack}>
      <InstructionField
        label={t("ask.question")}
        placeholder={t("ask.example")}
        value={question}
        onChange={setQuestion}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          submit();
        }}
      />
      {canKeepWithin && (
        <Checkbox
          label={t("ask.within")}
          checked={isWithin}
          onChange={(_, { checked }) => {
            setIsWithin(checked === true);
          }}
        />
      )}
      {ai?.embeddingModel && (
        <Checkbox
          label={t("ask.byMeaning", { model: isolated(ai.embeddingModel) })}
          checked={byMeaning}
          onChange={(_, { checked }) => {
            setByMeaning(checked === true);
          }}
        />
      )}
      <JobButton
        job={job}
        label={t(ai ? "ask.submit" : "ask.find")}
        progress={t("ask.working")}
        isReady={isReady}
        onStart={submit}
      />
      {shown && <AnswerView {...shown} />}
      <p className={layout.quiet}>{ai ? t("ask.sends", destinationOf(ai)) : t("ask.private")}</p>
    </div>
  );
}
