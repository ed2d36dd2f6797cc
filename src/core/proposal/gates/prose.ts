import { structureOf } from "../../contract/clauses/find-clauses.ts";
import type { Contract } from "../../contract/contract.ts";
import { lineOf } from "../../contract/lines.ts";
import { quoteOf, sentencesOf, textOf } from "../../contract/mention.ts";
import { isWritable } from "../../edit/wording.ts";
import { languageOf } from "../../language/script.ts";
import { textsSent } from "../../source/entries.ts";
import type { Source } from "../../source/source.ts";
import { plain } from "../../text/plain.ts";
import type { Fact } from "./facts.ts";
import { isVerbatim, unsourcedFinder, type Unsourced } from "./sources.ts";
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

const around = ({ line, start, end }: Fact): [before: string, after: string] => [
  line.lower.slice(0, start),
  line.lower.slice(end),
];

/** True for a clause's number with no word before it, as in "(10.1)". Right-to-left text may type it backwards. */
function isClauseNumber(fact: Fact, { clauses }: Contract): boolean {
  if (fact.kind !== "number") return false;
  const [before, after] = around(fact);
  const whole = [/[\d.-]*$/.exec(before)?.[0], textOf(fact), /^[\d.-]*/.exec(after)?.[0]].join("");
  const typed = whole.match(/\d+/g) ?? [];
  return (
    (typed.length > 1 || before.endsWith("(")) &&
    clauses.some(({ path, steps }) =>
      [path, steps, steps.toReversed()].some((one) => one.join() === typed.join()),
    )
  );
}

/** The word after a day, or after a list of days. */
const MONTH_AFTER = /^(?:(?:,|،| ?[–-]| \p{L}{1,3}) ?\d{1,2})*( \p{L}{2,})/u;

/** True for a source's day with no year, as in "28 May". */
function isSourcedDay(fact: Fact, source: () => string): boolean {
  const day = textOf(fact);
  if (fact.kind === "date") return isVerbatim(day.toLowerCase(), source());
  if (fact.kind !== "number" || !/^\d{1,2}$/.test(day)) return false;
  const [before, after] = around(fact);
  const month = MONTH_AFTER.exec(after)?.[1];
  const monthFirst = /\p{L}{3,} $/u.exec(before)?.[0];
  return (
    (month !== undefined && isVerbatim(day + month, source())) ||
    (monthFirst !== undefined && isVerbatim(monthFirst + day, source()))
  );
}

export type UnsourcedIn = (sentence: string) => Unsourced[];

/** Gives a function that finds each figure, name, quotation and address of a sentence that is not in `sources`. */
export function proseTracer(
  sources: readonly string[],
  contract: Contract,
  papers: readonly Source[] = [],
): UnsourcedIn {
  const all = [...sources, ...textsSent(papers)];
  let joined: string | undefined;
  const source = (): string => (joined ??= plain(all.join("\n")).toLowerCase());
  const unsourcedIn = unsourcedFinder({
    sources: all,
    contract,
    quotations: "loose",
    settle: (fact) =>
      isCounting(fact) ||
      ("key" in fact && standsIn(contract, fact)) ||
      namesClauseOf(papers, fact) ||
      isClauseNumber(fact, contract) ||
      isSourcedDay(fact, source) ||
      undefined,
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
