import { Spinner } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { inert, isolated } from "../../../locales/isolated.ts";
import { DeckView } from "../../cards/deck-view.tsx";
import { useDeck } from "../../cards/use-deck.ts";
import { FailureNotice } from "../../controls/failure-notice.tsx";
import { JobButton } from "../../controls/job-button.tsx";
import { useLayout } from "../../controls/layout.ts";
import { Notice } from "../../controls/notice.tsx";
import { Prose } from "../../controls/outside-text.tsx";
import { Places } from "../../controls/places.tsx";
import { NeedsContract } from "../../controls/whole-contract.tsx";
import { runOnServer } from "../../shell/backend.ts";
import { useJob } from "../../shell/jobs.ts";
import { useSaved } from "../../shell/saved-work.ts";
import { useWorkspace } from "../../shell/store.ts";
import { useWorked } from "../../worker/use-worked.ts";
import { worker } from "../../worker/worker.ts";
import { Affects } from "../affects.tsx";
import { Choices } from "./choices.tsx";
import { InContext } from "./in-context.tsx";
import { PLAN, type SavedEditPlan, type SavedItem } from "./saved-plan.ts";
import { StepHeading } from "./step-heading.tsx";

interface PlanViewProps {
  readonly plan: SavedEditPlan;
  /** Gets the plan that takes this one's place. */
  readonly onReplan: (plan: SavedEditPlan) => void;
}

interface Drafting {
  /** Set if a call failed: what is still to be drafted. */
  readonly remaining?: readonly SavedItem[];
  readonly untouched: readonly SavedItem[];
  readonly needsContract?: boolean;
}

/** A plan to approve or trim, and then the edits that it gave. */
export function PlanView({ plan, onReplan }: PlanViewProps): ReactNode {
  const { t } = useTranslation();
  const layout = useLayout();
  const { kind, items, words, heading, request } = plan;
  const [job, deck] = [useJob(PLAN), useDeck(`${PLAN}.deck`)];
  const [replanning, { host }] = [useJob(`${PLAN}.again`), useWorkspace()];
  const [leftOut, setLeftOut] = useSaved<number[]>(`${PLAN}.leftOut`, []);
  const [drafted, setDrafted] = useSaved<Drafting>(`${PLAN}.drafted`);
  const [progress, setProgress] = useState({ done: 0, total: 1 });
  const { now: openings } = useWorked(worker.edit.openingsOf, [plan]);
  const chosen = items.filter((_, index) => !leftOut.includes(index));

  function draft(some: readonly SavedItem[]): void {
    job.start(async (signal, isWanted) => {
      const fresh = await worker.edit.draft(plan, some, runOnServer, signal, (done, total) => {
        setProgress({ done, total });
      });
      if (!isWanted() || (fresh.failure && fresh.proposals.length === 0)) return fresh.failure;
      deck.extend(fresh);
      setDrafted((earlier) => ({
        remaining: fresh.failure && fresh.remaining,
        untouched: [...(earlier?.untouched ?? []), ...fresh.untouched],
        needsContract: fresh.needsContract,
      }));
      return fresh.failure;
    });
  }

  function replan(): void {
    replanning.start(async (signal, isWanted) => {
      const whole = { ...request, snapshot: await host.read(), withContext: true };
      const outcome = await worker.edit.replan(whole, runOnServer, signal);
      if (outcome.kind !== "value") return outcome;
      if (isWanted()) onReplan(outcome.value);
      return undefined;
    });
  }

  const isNew = kind === "new-clause";
  const linksTo = (some: readonly SavedItem[]): ReactNode => (
    <Places snapshot={request.snapshot} indexes={some.map(({ index }) => index)} />
  );
  const buttonFor = (label: string, some: readonly SavedItem[]): ReactNode => (
    <JobButton
      job={job}
      label={label}
      progress={t("wholeContract.plan.progress", progress)}
      isReady={isNew || some.length > 0}
      onStart={() => {
        draft(some);
      }}
    />
  );

  return (
    <>
      <StepHeading>
        {t("wholeContract.plan.title", { kind: t(`wholeContract.kind.${kind}`) })}
      </StepHeading>
      <Prose>{[heading, plan.summary || request.instruction].filter(Boolean).join("\n")}</Prose>
      {replanning.isRunning ? (
        <Spinner size="extra-tiny" label={t("wholeContract.planning")} />
      ) : (
        (drafted ?? plan).needsContract && !job.isRunning && <NeedsContract onAllow={replan} />
      )}
      {replanning.failure && <FailureNotice failure={replanning.failure} />}
      {words.length > 0 && (
        <p className={layout.quiet}>
          {t("wholeContract.plan.words", { words: words.map(isolated).join(" · ") })}
        </p>
      )}
      {!isNew && items.length === 0 && (
        <Notice intent="info">{t("wholeContract.plan.empty")}</Notice>
      )}
      {!drafted && (isNew || items.length > 0) && (
        <>
          <p className={layout.quiet}>
            {t(isNew ? "wholeContract.plan.read" : "wholeContract.plan.trim")}
          </p>
          <Choices
            snapshot={request.snapshot}
            items={items}
            chosen={chosen}
            isFixed={job.isRunning}
            onChange={(some) => {
              setLeftOut(items.flatMap((item, index) => (some.includes(item) ? [] : index)));
            }}
            quote={(item) =>
              item.mention ? (
                <InContext snapshot={request.snapshot} place={item.mention} />
              ) : (
                inert(openings?.[items.indexOf(item)] ?? "…")
              )
            }
          />
          {buttonFor(t("wholeContract.plan.draft"), chosen)}
        </>
      )}
      {drafted && (
        <DeckView deck={deck} title={t("results.title")}>
          {drafted.remaining && (
            <>
              <Notice intent="error">{t("wholeContract.plan.incomplete")}</Notice>
              {linksTo(drafted.remaining)}

              {buttonFor(t("wholeContract.plan.rest"), drafted.remaining)}
            </>
          )}
          {drafted.untouched.length > 0 && (
            <div className={layout.tight}>
              <p className={layout.quiet}>{t("wholeContract.plan.untouched")}</p>
              {linksTo(drafted.untouched)}
            </div>
          )}
        </DeckView>
      )}
      {deck.before && <Affects name={`${PLAN}.affects`} edited={deck} />}
    </>
  );
}
