import { understand } from "../../core/contract/contract.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { amended } from "../../core/edit/amended.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import { check } from "../check/index.ts";
import type { Finding } from "../check/index.ts";

const errorsIn = (snapshot: Snapshot): Finding[] =>
  check(understand(snapshot)).filter(({ severity }) => severity === "error");

const keyOf = ({ rule, evidence }: Finding): string =>
  JSON.stringify([rule, evidence.map(({ quote }) => quote)]);

/** The errors that Check finds in the contract as amended and not before, by the proposal that brings each. */
export function newErrors<One extends Proposal>(
  before: Snapshot,
  after: Snapshot,
  proposals: readonly One[],
): Map<One, Finding[]> {
  const old = errorsIn(before);
  const known = new Set(old.map(keyOf));
  const freshIn = (snapshot: Snapshot): Finding[] => {
    const now = errorsIn(snapshot);
    const countOf = (all: readonly Finding[], name: string): number =>
      all.filter(({ rule }) => rule === name).length;
    // An old error is quoted differently once its sentence has been edited.
    return now.filter(
      (one) => !known.has(keyOf(one)) && countOf(now, one.rule) > countOf(old, one.rule),
    );
  };
  const fresh = new Set(freshIn(after).map(keyOf));
  const brought = new Map<One, Finding[]>();
  // Each look reads the whole contract, so it stops once every error has its cause.
  for (const proposal of proposals) {
    if (fresh.size === 0) break;
    const own = freshIn(amended(before, proposal.edits)).filter((one) => fresh.delete(keyOf(one)));
    if (own.length > 0) brought.set(proposal, own);
  }
  return brought;
}
