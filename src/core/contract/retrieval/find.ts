import MiniSearch from "minisearch";
import { askingPatterns } from "../../language/asking/asking.ts";
import {
  LANGUAGE_CODES,
  LANGUAGES,
  shareScript,
  type LanguageCode,
} from "../../language/language.ts";
import { perLanguage } from "../../language/patterns.ts";
import { languageOf } from "../../language/script.ts";
import { plain } from "../../text/plain.ts";
import type { Contract } from "../contract.ts";
import { lineOf, type Line } from "../lines.ts";
import { textOf } from "../mention.ts";
import { findCitations } from "../references/citations.ts";
import { extractsOf, type Extract } from "./extracts.ts";
import { termsOf, topicTermsOf } from "./stems.ts";

export interface Finder {
  readonly extracts: readonly Extract[];
  /** The best first. Empty if no word of the query, and no topic of it, is in the contract. */
  find(query: string): Extract[];
}

/** Beside a word of the query in the extract's own text, which counts 1. */
const WEIGHTS = {
  heading: 0.4,
  leadIn: 0.4,
  topic: 0.5,
  pair: 0.5,
  prefix: 0.4,
  role: 0.4,
  neighbour: 0.2,
};
const SHORTEST_PREFIX = 4;
const LEAD_IN_LENGTH = 200;

/** Neighbouring words, so that "third party" counts for more than its parts. */
const pairsOf = (terms: readonly string[]): string[] =>
  terms.slice(1).map((term, index) => `${terms[index] ?? ""}+${term}`);

function indexed(text: string, language: LanguageCode): string {
  const lower = text.toLowerCase();
  const terms = termsOf(lower, language);
  return [
    ...terms,
    ...pairsOf(terms),
    ...topicTermsOf(lower, language),
    ...(lower.match(/\d+/g) ?? []),
  ].join(" ");
}

const roleWords = perLanguage(({ whole, parties }) => new RegExp(whole(parties.roles), "g"));

const finders = new WeakMap<Contract, Finder>();

export function finderOf(contract: Contract): Finder {
  const finder = finders.get(contract) ?? build(contract);
  finders.set(contract, finder);
  return finder;
}

/** A few words cannot tell Persian from Arabic, but the contract can. */
export function languageOfQuery(query: string, { lines }: Contract): LanguageCode {
  const guess = languageOf(query);
  const { isAssumed, telltales } = LANGUAGES[guess];
  if (!isAssumed || new RegExp(telltales.spelling, "u").test(query)) return guess;
  return (
    lines.find(({ language }) => language !== guess && shareScript(language, guess))?.language ??
    guess
  );
}

function build(contract: Contract): Finder {
  const extracts = extractsOf(contract);
  const engine = new MiniSearch({
    fields: ["text", "heading", "leadIn"],
    tokenize: (text) => text.split(" "),
  });
  engine.addAll(
    extracts.map(({ sentences, passage, leadIn }, id) => {
      const language = sentences[0]?.line.language ?? "en";
      return {
        id,
        text: indexed(sentences.map(textOf).join(" "), language),
        heading: indexed(plain(passage.heading), language),
        leadIn: indexed(leadIn?.text.slice(-LEAD_IN_LENGTH) ?? "", language),
      };
    }),
  );

  return {
    extracts,
    find(query) {
      const language = languageOfQuery(query, contract);
      const scores = scoresFor(engine, plain(query).toLowerCase(), language);
      const beside = (id: number): number[] =>
        [id - 1, id + 1].map((other) =>
          extracts[other]?.passage === extracts[id]?.passage ? (scores.get(other) ?? 0) : 0,
        );
      const ranked = Array.from(scores, ([id, score]) => ({
        id,
        score: score + WEIGHTS.neighbour * Math.max(...beside(id)),
      }))
        .sort((a, b) => b.score - a.score)
        .flatMap(({ id }) => extracts[id] ?? []);
      const named = linesCited(contract, query, language);
      return [
        ...new Set([
          ...extracts.filter(({ sentences }) => sentences.some(({ line }) => named.has(line))),
          ...ranked,
        ]),
      ];
    },
  };
}

/** BM25, by each extract's place. */
function scoresFor(engine: MiniSearch, lower: string, language: LanguageCode): Map<number, number> {
  const subject = lower.replace(/\p{L}+/gu, (word) =>
    LANGUAGE_CODES.some((code) => askingPatterns(code).questionWord.test(word)) ? "" : word,
  );
  const sought = new Set([
    ...indexed(subject, language).split(" "),
    ...topicTermsOf(lower, language),
  ]);
  // "Disclosing Party" names a side, and is not about disclosing.
  const roles = new Set(termsOf(lower.match(roleWords(language))?.join(" ") ?? "", language));
  const hits = engine.search([...sought].join(" "), {
    boost: { heading: WEIGHTS.heading, leadIn: WEIGHTS.leadIn },
    boostTerm: (term) =>
      (term.startsWith("#") ? WEIGHTS.topic : term.includes("+") ? WEIGHTS.pair : 1) *
      (term.split("+").every((word) => roles.has(word)) ? WEIGHTS.role : 1),
    prefix: (term) => term.length >= SHORTEST_PREFIX && !/[#+\d]/.test(term),
    weights: { prefix: WEIGHTS.prefix, fuzzy: 0 },
    bm25: { k: 1.2, b: 0.75, d: 0 },
  });
  return new Map(hits.map(({ id, score, queryTerms }) => [Number(id), score / queryTerms.length]));
}

/** For "What does clause 7.2 say?" */
function linesCited({ clauses }: Contract, query: string, language: LanguageCode): Set<Line> {
  const paths = findCitations(lineOf(query, language), 0).map(({ steps }) => steps.join("."));
  return new Set(
    clauses
      .filter(({ path, schedule }) => !schedule && paths.includes(path.join(".")))
      .flatMap(({ lines }) => lines),
  );
}
