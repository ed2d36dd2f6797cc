import { groupBy } from "../../group-by.ts";
import { SUBJECTS, type Subject } from "../../language/deal/deal-words.ts";
import type { Contract } from "../contract.ts";
import { evidenceOf, type Evidence } from "../evidence.ts";
import { overlapFinder } from "../mention.ts";
import { sentencesOn, statementsOf } from "./statements.ts";

export interface KeyTerm {
  readonly term: Subject | "price" | "governing-law";
  readonly evidence: readonly Evidence[];
}

const MOST_PLACES = 2;

/** The deal at a glance, in the contract's own words. What code cannot read is left out. */
export function keyTermsOf(contract: Contract): KeyTerm[] {
  const payments = new Map(
    Array.from(
      groupBy(sentencesOn(contract, "payment"), ({ line }) => line),
      ([line, sentences]) => [line, overlapFinder(sentences)],
    ),
  );
  const prices = contract.quantities.filter(
    (one) => one.kind === "money" && payments.get(one.line)?.(one).length,
  );
  const found = [
    ["price", prices] as const,
    ...SUBJECTS.map(
      (subject) =>
        [
          subject,
          statementsOf(contract, subject).map((one) => one.quantity ?? one.sentence),
        ] as const,
    ),
    ["governing-law", sentencesOn(contract, "governing-law").slice(0, 1)] as const,
  ];
  return found
    .filter(([, mentions]) => mentions.length > 0)
    .map(([term, mentions]) => ({
      term,
      evidence: mentions.slice(0, MOST_PLACES).map((one) => evidenceOf(contract, one)),
    }));
}
