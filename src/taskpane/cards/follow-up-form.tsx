import { Button } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Proposed } from "../../core/proposal/proposal.ts";
import { InstructionField } from "../controls/instruction-field.tsx";
import { JobButton } from "../controls/job-button.tsx";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { Prose } from "../controls/outside-text.tsx";
import { NeedsContract } from "../controls/whole-contract.tsx";
import { runOnServer } from "../shell/backend.ts";
import { briefing } from "../shell/briefing.ts";
import { useLanguage } from "../shell/i18n.ts";
import { useJob } from "../shell/jobs.ts";
import { useSnapshot } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { asShown, clauseIn, createCard, isWritten, unconfirmedValues, type Card } from "./card.ts";
import type { Deck } from "./use-deck.ts";

interface FollowUpFormProps {
  readonly card: Card;
  readonly deck: Deck;
  readonly onDone: () => void;
}

/** An open card takes the new wording. One that is written stays, and gets a card after it. */
export function FollowUpForm({ card, deck, onDone }: FollowUpFormProps): ReactNode {
  const { t } = useTranslation();
  const { saved } = card;
  const [layout, language, snapshot] = [useLayout(), useLanguage(), useSnapshot()];
  const job = useJob(`followUp.${saved.id}`);
  const [unused, setUnused] = useState<Proposed>();
  const instruction = saved.followUp?.trim() ?? "";

  function submit(): void {
    if (instruction === "") return;
    job.start(async (signal) => {
      setUnused(undefined);
      const { saved, edits } = asShown(card);
      const clauseEdits =
        saved.clause && edits.length - saved.edits.length + (saved.clauseEdits ?? 0);
      const proposal = {
        ...{ ...saved, edits, clauseEdits },
        untraced: unconfirmedValues(saved),
        clause: clauseIn(saved, snapshot),
      };
      const outcome = await worker.edit.followUp(
        { snapshot, instruction, language, proposal, isWritten: isWritten(card), ...briefing() },
        runOnServer,
        signal,
      );
      if (outcome.kind !== "value") return outcome;
      const { proposals, note, needsContract } = outcome.value;
      const fresh = proposals.flatMap((one) => ("edits" in one ? createCard(one) : []));
      const [first, ...others] = fresh;
      // Half of a change must not take the place of a whole one.
      if (!first || needsContract) setUnused(outcome.value);
      else {
        const told = { ...first, reason: [first.reason, note].filter(Boolean).join(" ") };
        deck.follow(card, [told, ...others]);
        onDone();
      }
      return undefined;
    });
  }

  return (
    <div className={layout.stack}>
      <InstructionField
        autoFocus
        label={t("followUp.instruction")}
        placeholder={t("followUp.example")}
        value={saved.followUp ?? ""}
        onChange={(typed) => {
          deck.update({ ...saved, followUp: typed });
        }}
        onSubmit={submit}
      />
      <JobButton
        size="small"
        job={job}
        label={t("edit.suggest")}
        progress={t("edit.working")}
        isReady={instruction !== ""}
        onStart={submit}
      >
        {!job.isRunning && (
          <Button
            size="small"
            onClick={() => {
              deck.update({ ...saved, followUp: undefined });
              onDone();
            }}
          >
            {t("cancel")}
          </Button>
        )}
      </JobButton>
      {unused?.needsContract ? (
        <NeedsContract onAllow={submit} />
      ) : (
        unused && <Notice intent="warning">{t("followUp.unchanged")}</Notice>
      )}
      {unused?.note && <Prose isQuiet>{unused.note}</Prose>}
    </div>
  );
}
