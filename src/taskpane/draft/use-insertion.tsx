import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { proposeEach } from "../../core/proposal/proposal.ts";
import { planInsertion } from "../../features/draft/insertion.ts";
import type { TypedLine } from "../../features/draft/numbering.ts";
import { DeckView } from "../cards/deck-view.tsx";
import { useDeck } from "../cards/use-deck.ts";
import { Notice } from "../controls/notice.tsx";
import { attempt } from "../shell/jobs.ts";
import { readAfresh } from "../shell/open-document.ts";
import { useWorkspace } from "../shell/store.ts";

interface Insertion {
  /** Shows a card. Nothing is written until the lawyer applies it. */
  readonly propose: (
    lines: readonly TypedLine[],
    about: { readonly hasNumbers: boolean; readonly isAiDrafted: boolean },
  ) => void;
  readonly view: ReactNode;
}

export function useInsertion(name: string): Insertion {
  const { t } = useTranslation();
  const [workspace, deck] = [useWorkspace(), useDeck(name)];
  const [problem, setProblem] = useState<string>();

  async function propose(
    ...[lines, { hasNumbers, isAiDrafted }]: Parameters<Insertion["propose"]>
  ): Promise<void> {
    const { snapshot, blocks } = await readAfresh(workspace);
    const plan = planInsertion(snapshot, blocks.at(-1), lines, {
      keepsStyle: workspace.keepsStyle,
      hasNumbers,
    });
    setProblem(
      plan.status === "verified"
        ? undefined
        : plan.status === "misplaced"
          ? t(`draft.misplaced.${plan.reason}`)
          : t(`refusal.${plan.reason}`),
    );
    deck.replace(
      proposeEach(plan.status === "verified" ? [plan] : [], isAiDrafted ? "ai" : "lawyer"),
    );
  }

  return {
    propose(lines, about) {
      attempt(propose(lines, about));
    },
    view: (
      <>
        {problem && <Notice intent="warning">{problem}</Notice>}
        <DeckView deck={{ ...deck, summary: undefined }} />
      </>
    ),
  };
}
