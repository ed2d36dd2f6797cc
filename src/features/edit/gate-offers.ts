import { blockIndex } from "../../core/document/snapshot.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { createClaims } from "../../core/edit/overlap.ts";
import { textForModel } from "../../core/edit/withheld.ts";
import { isProposal, type Gated } from "../../core/proposal/gate.ts";
import { placeClauses } from "../../core/proposal/place-clause.ts";
import { unavailable, type Failure } from "../../model/outcome.ts";
import { mirrorEach } from "./bilingual/both-languages.ts";
import { ownEditsOf } from "./bilingual/one-sided.ts";
import { gateEdits } from "./draft-edits.ts";
import type { EditRequest } from "./request.ts";
import type { EditOutput } from "./roles/edit.ts";

/** One change from a drafter that is not ours, and that has read the whole contract. */
export interface Offer extends Pick<EditOutput, "edits" | "workings" | "taken" | "removes"> {
  readonly newClause?: NonNullable<EditOutput["newClauses"]>[number];
}

/** Holds each offer to the gates that our own drafter meets, with no model. The results are in order. */
export async function gateOffers(offers: readonly Offer[], request: EditRequest): Promise<Gated[]> {
  const { snapshot, confirmed } = request;
  const context = snapshot.blocks.map((block) => ({
    block: block.id,
    label: block.label,
    text: textForModel(snapshot, block),
  }));
  const claim = createClaims();
  const gated = offers.map(({ newClause, ...offer }): Gated => {
    const blocks = offer.edits.flatMap(
      ({ block }) => snapshot.blocks[blockIndex(block ?? "")] ?? [],
    );
    const [one = refuse("unchanged")] = gateEdits(
      { ...offer, newClauses: newClause && [newClause] },
      { clauses: [], context },
      { ...request, blocks, isOneChange: true },
    );
    return !isProposal(one) || claim(ownEditsOf(one)) ? one : refuse("overlap");
  });

  // New clauses are numbered as if all were written together.
  const clauses = gated.flatMap((one) => (isProposal(one) && one.clause) || []);
  const places = clauses.length > 1 ? placeClauses(snapshot, clauses) : undefined;
  const numbered = gated.map((one): Gated => {
    if (!places || !isProposal(one) || !one.clause) return one;
    const placed = places[clauses.indexOf(one.clause)];
    return placed
      ? { ...one, edits: [...ownEditsOf(one), ...placed], clauseEdits: placed.length }
      : refuse("unsupported");
  });

  // With nobody to ask for the other language, a change to one side of a bilingual contract is held.
  const nobody = (): Promise<Failure> => Promise.resolve(unavailable("off"));
  const matched = await mirrorEach(numbered.filter(isProposal), nobody, { confirmed });
  return numbered.map((one) => (isProposal(one) && matched.shift()) || one);
}
