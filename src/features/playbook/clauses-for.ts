import type { Contract } from "../../core/contract/contract.ts";
import { TOPIC_OF } from "../../core/contract/deal/statements.ts";
import { mainLanguageOf } from "../../core/contract/profile.ts";
import { lengthOf, type Passage } from "../../core/contract/retrieval/passages.ts";
import { indexOf } from "../../core/contract/retrieval/search.ts";
import type { Sides } from "../../core/contract/sides.ts";
import { languageOf } from "../../core/language/script.ts";
import type { PlaybookRule } from "./playbook.ts";

const MOST_PASSAGES = 6;
const MOST_LENGTH = 10_000;
/** Of the best passage's score. */
const LEAST_SHARE = 0.3;

export const topicOf = ({ topic, measure }: PlaybookRule): PlaybookRule["topic"] =>
  topic ?? (measure && measure !== "presence" ? TOPIC_OF[measure] : undefined);

/** The passages likeliest to bear on a rule, the best first. */
export function passagesFor(
  contract: Contract,
  rule: PlaybookRule,
  { us, them }: Sides,
): Passage[] {
  const hits = indexOf(contract).search({
    text: rule.position,
    keywords: [rule.title, ...(rule.find ?? [])].join(" "),
    topic: topicOf(rule),
    // The parties stand in every clause.
    ignored: [...us, ...them].join(" "),
  });
  let room = MOST_LENGTH;
  return hits
    .filter(({ score }) => score >= (hits[0]?.score ?? 0) * LEAST_SHARE)
    .slice(0, MOST_PASSAGES)
    .map(({ passage }) => passage)
    .filter(({ lines }, rank) => (room -= lengthOf(lines)) >= 0 || rank === 0);
}

/** False if finding nothing would prove nothing: the rule's words are not in the contract's language. */
export const isSearchable = (contract: Contract, rule: PlaybookRule): boolean =>
  topicOf(rule) !== undefined ||
  [rule.position, ...(rule.find ?? [])].some((words) =>
    [mainLanguageOf(contract), ...contract.sides].includes(languageOf(words)),
  );
