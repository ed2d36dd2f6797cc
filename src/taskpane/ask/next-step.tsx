import { Button } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { blocksCitedIn, saidIn, type Turn } from "../../features/ask/turns.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { useDeck } from "../cards/use-deck.ts";
import { InstructionField } from "../controls/instruction-field.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { NeedsContract } from "../controls/whole-contract.tsx";
import { runOnServer } from "../shell/backend.ts";
import { briefing } from "../shell/briefing.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";

interface NextStepProps {
  readonly turns: readonly Turn[];
  readonly words: string;
  readonly onType: (words: string) => void;
  readonly onAsk: () => void;
}

/** Goes on from an answer, with another question or with an edit to the clauses that it cites. */
export function NextStep({ turns, words, onType, onAsk }: NextStepProps): ReactNode {
  const { t } = useTranslation();
  const [language, { host, isPdf }] = [useLanguage(), useWorkspace()];
  const [job, deck] = [useJob("edit.ask.edit"), useDeck("edit.ask.deck")];
  const [needsContract, setNeedsContract] = useState(false);
  const last = turns.findLast(({ answer }) => answer.sentences.length > 0);
  const instruction = words.trim();

  function edit(): void {
    if (!last || instruction === "") return;
    job.start(async (signal) => {
      setNeedsContract(false);
      const snapshot = await host.read();
      const outcome = await worker.edit.proposeEdits(
        {
          ...{ instruction, language, ...briefing() },
          selection: { snapshot, blocks: blocksCitedIn(last, snapshot) },
          earlier: turns.map(({ question }) => question),
          answer: saidIn(last).answer,
        },
        runOnServer,
        signal,
      );
      if (outcome.kind !== "value") return outcome;
      setNeedsContract(outcome.value.needsContract === true);
      await deck.add(outcome.value);
      return undefined;
    });
  }
  const ask = (): void => {
    if (instruction !== "" && !job.isRunning) onAsk();
  };
  const askAgain = (
    <Button size="small" disabledFocusable={instruction === "" || job.isRunning} onClick={ask}>
      {t("ask.askAgain")}
    </Button>
  );

  return (
    <>
      {last && (
        <>
          <InstructionField
            label={t("ask.followUp")}
            placeholder={t("ask.followUpExample")}
            value={words}
            onChange={onType}
            onSubmit={ask}
          />
          {isPdf ? (
            <div>{askAgain}</div>
          ) : (
            <JobButton
              size="small"
              job={job}
              label={t("ask.makeEdit")}
              progress={t("edit.working")}
              isReady={instruction !== ""}
              onStart={edit}
            >
              {askAgain}
            </JobButton>
          )}
          {needsContract && <NeedsContract onAllow={edit} />}
        </>
      )}
      {(deck.summary ?? deck.cards[0]) && <DeckView deck={deck} title={t("results.title")} />}
    </>
  );
}
