import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Block, Snapshot } from "../../core/document/snapshot.ts";
import type { Refusal } from "../../core/edit/outcome.ts";
import type { Placing } from "../../core/proposal/place-clause.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import type { Misplacement } from "../../features/draft/insertion.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { useDeck } from "../cards/use-deck.ts";
import { Notice } from "../controls/notice.tsx";
import { attempt } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useWorkspace } from "../shell/store.ts";

/** Works out what to insert, from the document as it is and the last selected paragraph. */
type Planner = (
  snapshot: Snapshot,
  selected: Block | undefined,
  placing: Placing,
) => Proposal | Refusal | Misplacement;

interface Insertion {
  /** Shows a card. Nothing is written until the lawyer applies it. */
  readonly propose: (plan: Planner) => void;
  readonly view: ReactNode;
}

export function useInsertion(name: string): Insertion {
  const { t } = useTranslation();
  const [workspace, deck] = [useWorkspace(), useDeck(name)];
  const [problem, setProblem] = useState<string>();

  async function propose(plan: Planner): Promise<void> {
    const { snapshot, blocks } = await readAfresh(workspace);
    const planned = plan(snapshot, blocks.at(-1), { keepsStyle: workspace.keepsStyle });
    setProblem(
      "edits" in planned
        ? undefined
        : planned.status === "misplaced"
          ? t(`draft.misplaced.${planned.reason}`)
          : t(`refusal.${planned.reason}`),
    );
    deck.replace({ proposals: "edits" in planned ? [planned] : [], note: "" });
  }

  return {
    propose(plan) {
      attempt(propose(plan));
    },
    view: (
      <>
        {problem && <Notice intent="warning">{problem}</Notice>}
        <DeckView deck={{ ...deck, summary: undefined }} />
      </>
    ),
  };
}
