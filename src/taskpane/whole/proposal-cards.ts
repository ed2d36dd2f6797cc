import type { Proposal } from "../../ai/workflows/edit.ts";
import { placed } from "../../ai/workflows/review/proposals.ts";
import type { RefusalReason } from "../../core/edit/outcome.ts";
import { createCard, refresh, type Card } from "../cards/cards.ts";
import type { Workspace } from "../workspace.ts";

/** Cards for the document as it stands now, since the lawyer may have gone on working. */
export async function cardsFor(
  proposals: readonly Proposal[],
  { host, keepsStyle }: Workspace,
): Promise<Card[]> {
  const snapshot = await host.read();
  return proposals.flatMap(({ verdict, clause, ...remarks }) => {
    if (verdict.status === "refused") return [];
    const card: Card = {
      ...createCard(verdict.edit, "byAi", remarks),
      clause: clause && {
        text: clause.text,
        placeIn: (now, text) => placed(now, { ...clause, text }, { keepsStyle }),
      },
    };
    return refresh(card, snapshot);
  });
}

export const refusalsIn = (proposals: readonly Proposal[]): RefusalReason[] =>
  proposals.flatMap(({ verdict }) => (verdict.status === "refused" ? verdict.reason : []));
