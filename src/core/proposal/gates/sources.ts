import type { Contract } from "../../contract/contract.ts";
import { lineOf } from "../../contract/lines.ts";
import { mentionsOf, textOf, type Mention } from "../../contract/mention.ts";
import { overlaps } from "../../text/characters.ts";
import type { LanguageCode } from "../../language/language.ts";
import { languageOf } from "../../language/script.ts";
import { foldKey } from "../../text/fold.ts";
import { searchAll } from "../../text/occurrences.ts";
import { plain, spellingKey } from "../../text/plain.ts";
import { isInsideWord } from "../../text/words.ts";
import { factsIn, isSameFact, type Fact } from "./facts.ts";

/** What a model's text must be traced to, and how strictly. */
export interface Tracing {
  readonly sources: readonly string[];
  readonly contract: Pick<Contract, "hijri" | "parties">;
  /** Each source is read in these, and in the language that it seems to be in. */
  readonly languages?: readonly LanguageCode[];
  /** Settles a fact before the sources are asked. Undefined leaves it to them. */
  readonly settle?: (fact: Fact) => boolean | undefined;
  /** True where a source's "45" accounts for "45 days" or "clause 45". */
  readonly takesBareNumbers?: boolean;
  /** A loose quotation may differ in case, and begin or end inside a word. Unset, they are not traced. */
  readonly quotations?: "exact" | "loose";
  /** True to trace even digits that are no part of a value. */
  readonly tracesDigits?: boolean;
}

export interface Unsourced extends Mention {
  readonly kind: "quotation" | "address" | "value";
}

export const QUOTATION = /"[^"]*"|«[^»]*»|(?<!\p{L})'[^']+'(?!\p{L})/gu;
export const ADDRESS =
  /(?:\b[a-z]+:\/\/|(?<![\p{L}\d._+-])[\p{L}\d._+-]+@|\b[a-z][\w-]*(?:\.[\w-]+)*\.[a-z]{2,}\b)(?:[^\s"<>]*[^\s"<>.,،;:)»])?/giu;

/** Gives the test of whether an amount, date, period, name or reference has a source. */
export function sourceTest(tracing: Tracing): (fact: Fact) => boolean {
  const { sources, contract, languages = [], settle, takesBareNumbers } = tracing;
  let known: Fact[] | undefined;
  const read = (source: string): Fact[] =>
    [...new Set([languageOf(source), ...languages])].flatMap((one) =>
      factsIn(source, one, contract),
    );
  const accountsFor = (fact: Fact, other: Fact): boolean =>
    takesBareNumbers
      ? isSameFact(fact, other) || (fact.kind === "reference" && textOf(other) === fact.key)
      : (fact.kind === "number" || fact.kind === other.kind) && isSameFact(fact, other);
  return (fact) =>
    settle?.(fact) ??
    (fact.kind === "name"
      ? sources.some((source) => spellingKey(source).replace(/[.,]/g, "").includes(fact.key))
      : (known ??= sources.flatMap(read)).some((other) => accountsFor(fact, other)));
}

/** Gives a function that finds what a paragraph has and the sources have not. */
export function unsourcedFinder(
  tracing: Tracing,
): (paragraph: string, language: LanguageCode) => Unsourced[] {
  const { sources, contract, quotations, tracesDigits } = tracing;
  const [isSourced, source] = [sourceTest(tracing), plain(sources.join("\n"))];
  let addresses: Set<string> | undefined;
  const hasAddress = (address: string): boolean =>
    (addresses ??= new Set(source.match(ADDRESS)?.map(addressKey))).has(addressKey(address));
  const hasQuotation = (quotation: string): boolean => {
    const words = quotation.slice(1, -1).replace(/[.,،;]+$/, "");
    return quotations === "exact"
      ? isVerbatim(words, source)
      : spellingKey(source).includes(spellingKey(words));
  };
  const digits = new Set(tracesDigits ? source.match(/\d+/g) : []);

  return (paragraph, language) => {
    const line = lineOf(paragraph, language);
    const facts = factsIn(paragraph, language, contract);
    const failing = (pattern: RegExp, has: (words: string) => boolean): Mention[] =>
      mentionsOf(line, pattern, line.text).filter((one) => !has(textOf(one)));
    const strayDigits = (tracesDigits ? failing(/\d+/g, (one) => digits.has(one)) : []).filter(
      (one) => !facts.some((fact) => fact.kind !== "name" && overlaps(fact, one)),
    );
    const as = (kind: Unsourced["kind"], found: readonly Mention[]): Unsourced[] =>
      found.map(({ line, start, end }) => ({ kind, line, start, end }));
    return [
      ...as("quotation", quotations ? failing(QUOTATION, hasQuotation) : []),
      ...as("address", failing(ADDRESS, hasAddress)),
      ...as("value", [...facts.filter((fact) => !isSourced(fact)), ...strayDigits]),
    ];
  };
}

const addressKey = (address: string): string =>
  address.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?|\/$/g, "");

/** On whole words, so that "exclusive" is no quotation of "non-exclusive". */
export function isVerbatim(quotation: string, source: string): boolean {
  const spaced = (text: string): string => text.split(/\s+/).map(foldKey).join(" ").trim();
  const [words, text] = [spaced(quotation), spaced(source)];
  if (words === "") return false;
  for (const at of searchAll(text, words))
    if (!isInsideWord(text, at) && !isInsideWord(text, at + words.length)) return true;
  return false;
}
