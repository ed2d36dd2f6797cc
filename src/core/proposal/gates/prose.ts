import type { Contract } from "../../contract/contract.ts";
import { lineOf } from "../../contract/lines.ts";
import { quoteOf, sentencesOf } from "../../contract/mention.ts";
import { isWritable } from "../../edit/wording.ts";
import { languageOf } from "../../language/script.ts";
import { spellingKey } from "../../text/plain.ts";
import { factsIn, isSameFact, type Fact } from "./facts.ts";
import { standsIn } from "./values.ts";

const QUOTATION = /"[^"]+"|“[^”]+”|«[^»]+»/g;
const ADDRESS = /(?:https?:\/\/|www\.)\S+|\S+@\S+\.\w+/g;
/** "Fallback 2" and "three exceptions" are counting, not figures of the deal. */
const MOST_COUNTED = 10;

/** The sentences of a model's prose whose every figure, name, quotation and address stands in `sources`. */
export function groundedSentences(
  prose: string,
  sources: readonly string[],
  contract: Contract,
): string {
  const factsOf = (text: string): Fact[] => factsIn(text, languageOf(text), contract);
  let known: Fact[] | undefined;
  const isKnown = (fact: Fact): boolean =>
    (fact.kind === "number" && Number(fact.readings[0]) <= MOST_COUNTED) ||
    ("key" in fact && standsIn(contract, fact)) ||
    (known ??= sources.flatMap(factsOf)).some(
      (other) => (fact.kind === "number" || fact.kind === other.kind) && isSameFact(fact, other),
    );
  const spelled = spellingKey(sources.join("\n"));
  const isVerbatim = (words: string): boolean =>
    spelled.includes(spellingKey(words).replace(/^["«]|[.,،;)"»]+$/g, ""));

  return sentencesOf(lineOf(prose.trim(), languageOf(prose)))
    .map(quoteOf)
    .filter((sentence) => isWritable(sentence) && factsOf(sentence).every(isKnown))
    .filter((sentence) =>
      [QUOTATION, ADDRESS].every((pattern) => sentence.match(pattern)?.every(isVerbatim) ?? true),
    )
    .join(" ");
}
