import { Spinner } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Block, Snapshot } from "../../core/document/snapshot.ts";
import type { Refusal } from "../../core/edit/outcome.ts";
import type { Placing } from "../../core/proposal/place-clause.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import type { Misplacement } from "../../features/draft/insertion.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { placingIn } from "../cards/standings.ts";
import { useDeck } from "../cards/use-deck.ts";
import { destinationOf } from "../controls/destination.ts";
import { useLayout } from "../controls/layout.ts";
import { Notice } from "../controls/notice.tsx";
import { runOnServer } from "../shell/backend.ts";
import { useJob } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useAi, useSnapshot, useWorkspace } from "../shell/store.ts";
import { useWorked } from "../worker/use-worked.ts";
import { worker } from "../worker/worker.ts";

/** Works out what to insert, from the document as it is and the last selected paragraph. */
type Planner = (
  snapshot: Snapshot,
  selected: Block | undefined,
  placing: Placing,
) => Promise<Proposal | Refusal | Misplacement>;

interface Insertion {
  /** Shows a card. Nothing is written until the lawyer applies it. */
  readonly propose: (plan: Planner) => void;
  readonly view: ReactNode;
}

export function useInsertion(name: string): Insertion {
  const { t } = useTranslation();
  const [workspace, deck] = [useWorkspace(), useDeck(name)];
  const [layout, ai, job] = [useLayout(), useAi(), useJob(name)];
  const { last: isBilingual } = useWorked(worker.contract.isBilingual, [useSnapshot()]);
  const [problem, setProblem] = useState<string>();

  async function propose(
    plan: Planner,
    signal: AbortSignal,
    isWanted: () => boolean,
  ): Promise<void> {
    const { snapshot, blocks } = await readAfresh(workspace);
    const placing = placingIn(workspace);
    const planned = await plan(snapshot, blocks.at(-1), placing);
    setProblem(
      "edits" in planned
        ? undefined
        : planned.status === "misplaced"
          ? t(`draft.misplaced.${planned.reason}`)
          : t(`refusal.${planned.reason}`),
    );
    const proposed = { proposals: "edits" in planned ? [planned] : [], note: "" };
    const both = await worker.draft.withTwins(
      proposed,
      placing,
      ai ? runOnServer : undefined,
      signal,
    );
    if (isWanted()) deck.replace(both);
  }

  return {
    propose(plan) {
      job.restart((signal, isWanted) => propose(plan, signal, isWanted));
    },
    view: (
      <>
        {isBilingual && ai && (
          <p className={layout.quiet}>{t("translate.sendsClause", destinationOf(ai))}</p>
        )}
        {isBilingual && job.isRunning && (
          <Spinner size="extra-tiny" label={t("translate.working")} />
        )}
        {problem && <Notice intent="warning">{problem}</Notice>}
        <DeckView deck={{ ...deck, summary: undefined }} />
      </>
    ),
  };
}
