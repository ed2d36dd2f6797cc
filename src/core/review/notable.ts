import { evidenceOf, type Evidence } from "../checks/finding.ts";
import type { Contract } from "../contract/contract.ts";
import { withheldIn } from "../contract/visible.ts";
import type { Topic } from "../language/deal/deal-words.ts";
import type { Playbook } from "../playbook/playbook.ts";
import { topicOf } from "./clauses-for.ts";
import { sentencesOn } from "./figures.ts";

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
