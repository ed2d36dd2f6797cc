import type { Contract } from "../../contract/contract.ts";
import { lineOf } from "../../contract/lines.ts";
import { quoteOf, sentencesOf } from "../../contract/mention.ts";
import { isWritable } from "../../edit/wording.ts";
import { languageOf } from "../../language/script.ts";
import { unsourcedFinder } from "./sources.ts";
import { standsIn } from "./values.ts";

/** "Fallback 2" and "three exceptions" are counting, not figures of the deal. */
const MOST_COUNTED = 10;

/** The sentences of a model's prose whose every figure, name, quotation and address stands in `sources`. */
export function groundedSentences(
  prose: string,
  sources: readonly string[],
  contract: Contract,
): string {
  const unsourcedIn = unsourcedFinder({
    sources,
    contract,
    quotations: "loose",
    settle: (fact) =>
      (fact.kind === "number" && Number(fact.readings[0]) <= MOST_COUNTED) ||
      ("key" in fact && standsIn(contract, fact)) ||
      undefined,
  });
  return sentencesOf(lineOf(prose.trim(), languageOf(prose)))
    .map(quoteOf)
    .filter((one) => isWritable(one) && unsourcedIn(one, languageOf(one)).length === 0)
    .join(" ");
}
