import type { Contract } from "../../core/contract/contract.ts";
import { sentencesOn } from "../../core/contract/deal/statements.ts";
import { evidenceOf, type Evidence } from "../../core/contract/evidence.ts";
import { withheldIn } from "../../core/contract/visible.ts";
import type { Topic } from "../../core/language/deal/deal-words.ts";
import { topicOf, type Playbook } from "../playbook/index.ts";

/** A lawyer wants to know of these, whichever side they favour. */
const NOTABLE = [
  "non-compete",
  "non-solicit",
  "exclusivity",
  "penalty",
  "minimum-commitment",
  "most-favoured",
  "change-of-control",
  "waiver-of-rights",
  "audit",
] as const satisfies Topic[];

export interface Notable {
  readonly kind: (typeof NOTABLE)[number] | "withheld";
  readonly evidence: readonly Evidence[];
}

const MOST_PLACES = 3;

/** Clauses that no rule of the playbook covers, and text that the review did not rely on. */
export function notableIn(contract: Contract, { rules }: Playbook): Notable[] {
  const covered = rules.map(topicOf);
  return [
    ["withheld", contract.lines.flatMap(withheldIn)] as const,
    ...NOTABLE.filter((topic) => !covered.includes(topic)).map(
      (topic) => [topic, sentencesOn(contract, topic).slice(0, MOST_PLACES)] as const,
    ),
  ]
    .filter(([, mentions]) => mentions.length > 0)
    .map(([kind, mentions]) => ({
      kind,
      evidence: mentions.map((one) => evidenceOf(contract, one)),
    }));
}
