import type { ApplyResult, DocumentHost } from "../../core/document/host.ts";
import { applyVerified } from "../../core/edit/batch.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { withComment } from "../../core/edit/verify.ts";
import { see } from "../shell/open-document.ts";
import { usePane } from "../shell/store.ts";
import { isReady, type Card } from "./card.ts";

/** Gives a result for each card, once the store has the document as it then stands. */
export async function applyCards(
  host: DocumentHost,
  cards: readonly Card[],
): Promise<ApplyResult[]> {
  const groups = cards.map((card) =>
    card.edits.map((edit, index) =>
      isReady(card)
        ? withComment(edit, card.saved.sendsComment && index === 0 ? card.saved.comment : "")
        : refuse("untraced"),
    ),
  );
  const results = await applyVerified(
    groups.flat(),
    async (edits) => (await host.apply(edits)).results,
  );
  const selection = await host.selection();
  if (usePane.getState().workspace?.host === host) see(selection);
  return groups.map(({ length }): ApplyResult => {
    const own = results.splice(0, length);
    if (own.every((one) => one.status === "applied"))
      return { status: "applied", cautions: [...new Set(own.flatMap(({ cautions }) => cautions))] };
    return own.every((one) => one.status === "refused") && own[0]
      ? own[0]
      : { status: "unconfirmed" };
  });
}
