import { Checkbox } from "@fluentui/react-components";
import { Fragment, useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Block } from "../../core/document/snapshot.ts";
import { blocksFollowed, type Turn } from "../../features/ask/turns.ts";
import { isolated } from "../../locales/isolated.ts";
import { SEARCH_MODEL } from "../../model/embedded/search-model.ts";
import { destinationOf } from "../controls/destination.ts";
import { InstructionField } from "../controls/instruction-field.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Name } from "../controls/outside-text.tsx";
import { NeedsContract, WhatIsSent } from "../controls/whole-contract.tsx";
import { embedOnServer, runOnServer } from "../shell/backend.ts";
import { briefing } from "../shell/briefing.ts";
import { useJob } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useSaved, useView } from "../shell/saved-work.ts";
import { useAi, useSelection, useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { AnswerView } from "./answer-view.tsx";
import { fetchModelFile } from "./model-files.ts";
import { NextStep } from "./next-step.tsx";

/** A turn, with the ids of the paragraphs that it was kept to. */
type SavedTurn = Turn & { readonly within?: readonly string[] };

const NO_TURNS: readonly SavedTurn[] = [];

export function AskFlow(): ReactNode {
  const { t } = useTranslation();
  const [layout, job] = [useLayout(), useJob("edit.ask")];
  const [workspace, selection, ai] = [useWorkspace(), useSelection(), useAi()];
  const [question, setQuestion] = useSaved("edit.ask.question", "");
  const [isHandedOver, setIsHandedOver] = useView("edit.ask.handedOver", false);
  const [isWithin, setIsWithin] = useView("edit.ask.within", false);
  // A tick for this computer is no leave to send the contract away.
  const place = ai?.embeddingModel ? "byMeaning" : "byMeaningHere";
  const [byMeaning, setByMeaning] = useView(`edit.ask.${place}`, false);
  const [embedded, setEmbedded] = useState(1);
  const [turns, setTurns] = useSaved("edit.ask.turns", NO_TURNS);
  const [followUp, setFollowUp] = useSaved("edit.ask.followUp", "");
  // Not saved: after a reload, half an answer would pass for the whole.
  const [arriving, setArriving] = useState<Turn>();
  const shown = job.isRunning && arriving ? [...turns, arriving] : turns;
  const last = job.isRunning ? undefined : turns.at(-1);
  const isReady = question.trim() !== "";
  const canKeepWithin = ai !== null && selection.blocks.length > 0;

  /** @param scope The turn whose paragraphs it is kept to, or true for the selection. */
  function answer(words: string, earlier: readonly SavedTurn[], scope?: SavedTurn | boolean): void {
    job.restart(async (signal, isWanted) => {
      setTurns(earlier);
      setArriving(undefined);
      setEmbedded(1);
      const { snapshot, blocks } = await readAfresh(workspace);
      const within: readonly Block[] | undefined =
        typeof scope === "object"
          ? scope.within && blocksFollowed(scope.snapshot, scope.within, snapshot)
          : scope
            ? blocks
            : undefined;
      const asked = { snapshot, question: words };
      const result = await worker.ask.answer(
        {
          ...asked,
          ...briefing(),
          within,
          earlier,
          embed: byMeaning && place === "byMeaning" ? embedOnServer : undefined,
        },
        ai ? runOnServer : undefined,
        {
          signal,
          onProgress: setEmbedded,
          onSentences(sentences) {
            setArriving({ ...asked, answer: { status: "answered", sentences, clauses: [] } });
          },
        },
        byMeaning && place === "byMeaningHere" ? fetchModelFile : undefined,
      );
      if (!isWanted()) return;
      setTurns([...earlier, { ...asked, answer: result, within: within?.map(({ id }) => id) }]);
      if (earlier.length > 0 && !result.failure)
        setFollowUp((typed) => (typed.trim() === words ? "" : typed));
    });
  }
  const submit = (): void => {
    if (isReady && !job.isRunning) answer(question.trim(), [], isWithin && canKeepWithin);
  };
  // A question that was typed as a request for an edit.
  const takeOver = useEffectEvent((): void => {
    setIsHandedOver(false);
    answer(question.trim(), []);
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
      <Checkbox
        label={
          ai?.embeddingModel
            ? t("ask.byMeaning", { model: isolated(ai.embeddingModel) })
            : t("ask.byMeaningHere", { megabytes: SEARCH_MODEL.megabytes })
        }
        checked={byMeaning}
        onChange={(_, { checked }) => {
          setByMeaning(checked === true);
        }}
      />
      <JobButton
        job={job}
        label={t(ai ? "ask.submit" : "ask.find")}
        progress={
          embedded < 1
            ? t("ask.embedding", { percent: Math.floor(embedded * 100) })
            : t("ask.working")
        }
        isReady={isReady}
        onStart={submit}
      />
      {shown.map((turn, at) => (
        <Fragment key={at}>
          {at > 0 && (
            <h2 className={layout.heading}>
              <Name>{turn.question}</Name>
            </h2>
          )}
          <AnswerView {...turn} />
        </Fragment>
      ))}
      {last?.answer.needsContract && (
        <NeedsContract
          onAllow={() => {
            answer(last.question, turns.slice(0, -1), last);
          }}
        />
      )}
      <NextStep
        turns={ai && last ? turns : []}
        words={followUp}
        onType={setFollowUp}
        onAsk={() => {
          answer(followUp.trim(), turns, last);
        }}
      />
      {ai ? (
        <WhatIsSent otherwise={t("ask.sends", destinationOf(ai))} />
      ) : (
        <p className={layout.quiet}>{t("ask.private")}</p>
      )}
    </div>
  );
}
