import { structureOf } from "../../contract/clauses/find-clauses.ts";
import type { Contract } from "../../contract/contract.ts";
import { lineOf } from "../../contract/lines.ts";
import { quoteOf, sentencesOf } from "../../contract/mention.ts";
import { isWritable } from "../../edit/wording.ts";
import { languageOf } from "../../language/script.ts";
import { textsSent } from "../../source/entries.ts";
import type { Source } from "../../source/source.ts";
import type { Fact } from "./facts.ts";
import { unsourcedFinder, type Unsourced } from "./sources.ts";
import { standsIn } from "./values.ts";

/** "Fallback 2" and "three exceptions" are counting, not figures of the deal. */
const MOST_COUNTED = 10;

export const isCounting = (fact: Fact): boolean =>
  fact.kind === "number" && Number(fact.readings[0]) <= MOST_COUNTED;

/** True for a reference to a clause that one of these has. */
export const namesClauseOf = (papers: readonly Source[], fact: Fact): boolean =>
  fact.kind === "reference" &&
  papers.some(({ snapshot }) =>
    structureOf(snapshot).clauses.some(({ path, steps }) =>
      [path, steps].some((one) => one.join(".") === fact.key),
    ),
  );

export type UnsourcedIn = (sentence: string) => Unsourced[];

/** Gives a function that finds each figure, name, quotation and address of a sentence that is not in `sources`. */
export function proseTracer(
  sources: readonly string[],
  contract: Contract,
  papers: readonly Source[] = [],
): UnsourcedIn {
  const unsourcedIn = unsourcedFinder({
    sources: [...sources, ...textsSent(papers)],
    contract,
    quotations: "loose",
    settle: (fact) => isCounting(fact) || ("key" in fact && standsIn(contract, fact)) || namesClauseOf(papers, fact) || undefined,
  });
  return (sentence) => unsourcedIn(sentence, languageOf(sentence));
}

export const sentencesIn = (prose: string): string[] =>
  sentencesOf(lineOf(prose.trim(), languageOf(prose)))
    .map(quoteOf)
    .filter(isWritable);

/** The sentences of a model's prose whose every figure, name, quotation and address stands in `sources`. */
export function groundedSentences(
  prose: string,
  sources: readonly string[],
  contract: Contract,
  papers?: readonly Source[],
): string {
  const unsourcedIn = proseTracer(sources, contract, papers);
  return sentencesIn(prose)
    .filter((one) => unsourcedIn(one).length === 0)
    .join(" ");
}

/** Words that nobody wrote must not pass for a quotation. */
export const unquoted = (sentence: string, doubts: readonly Unsourced[]): string =>
  doubts
    .filter(({ kind }) => kind === "quotation")
    .map(quoteOf)
    .reduce((text, quotation) => text.replace(quotation, () => quotation.slice(1, -1)), sentence);
