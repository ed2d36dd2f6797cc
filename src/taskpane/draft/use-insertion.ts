import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { planInsertion } from "../../core/draft/insertion.ts";
import type { TypedLine } from "../../core/draft/numbering.ts";
import { follow } from "../../core/edit/follow.ts";
import type { VerifiedEdit } from "../../core/edit/verify.ts";
import { createCard } from "../cards/cards.ts";
import { useCards, type Cards } from "../cards/use-cards.ts";
import type { FlowProps } from "../flow.ts";

export interface Insertion {
  readonly deck: Cards;
  /** Why the last attempt gave no card. */
  readonly problem: string | undefined;
  /** Shows a card. Nothing is written until the lawyer applies it. */
  readonly propose: (
    lines: readonly TypedLine[],
    about: { readonly hasNumbers: boolean; readonly isAiDrafted: boolean },
  ) => void;
}

export function useInsertion({ workspace, selection, onError }: FlowProps): Insertion {
  const { t } = useTranslation();
  const { host, keepsStyle } = workspace;
  const deck = useCards(host, onError);
  const [problem, setProblem] = useState<string>();
  const { sync } = deck;
  useEffect(() => {
    sync(selection.snapshot);
  }, [selection, sync]);

  async function propose(
    ...[lines, { hasNumbers, isAiDrafted }]: Parameters<Insertion["propose"]>
  ): Promise<void> {
    deck.change(() => []);
    await host.read();
    const { snapshot, blocks } = await host.selection();
    const options = { keepsStyle, hasNumbers };
    const plan = planInsertion(snapshot, blocks.at(-1), lines, options);
    if (plan.status !== "verified") {
      setProblem(
        plan.status === "misplaced"
          ? t(`draft.misplaced.${plan.reason}`)
          : t(`refusal.${plan.reason}`),
      );
      return;
    }

    const headings = new Set(lines.flatMap(({ text, isHeading }) => (isHeading ? text : [])));
    const placeIn = (now: Snapshot, wording: string): VerifiedEdit | undefined => {
      const followed = follow(plan.edit, now);
      if (followed.status !== "verified") return undefined;
      const reworded = wording.split("\n").map((text) => ({ text, isHeading: headings.has(text) }));
      const placed = planInsertion(now, now.blocks[followed.edit.place.index], reworded, options);
      return placed.status === "verified" ? placed.edit : undefined;
    };
    const clause = { text: lines.map(({ text }) => text).join("\n"), placeIn };
    setProblem(undefined);
    deck.change(() => [{ ...createCard(plan.edit, isAiDrafted ? "byAi" : "byYou"), clause }]);
  }

  return { deck, problem, propose: (lines, about) => void propose(lines, about).catch(onError) };
}
