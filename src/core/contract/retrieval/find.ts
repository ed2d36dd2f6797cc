import MiniSearch from "minisearch";
import { askingPatterns } from "../../language/asking/asking.ts";
import {
  LANGUAGE_CODES,
  LANGUAGES,
  shareScript,
  type LanguageCode,
} from "../../language/language.ts";
import { languageOf } from "../../language/script.ts";
import { plain } from "../../text/plain.ts";
import type { Contract } from "../contract.ts";
import { lineOf, type Line } from "../lines.ts";
import { textOf } from "../mention.ts";
import { findCitations } from "../references/citations.ts";
import { AS_INDEXED, rank } from "./bm25.ts";
import { extractsOf, type Extract } from "./extracts.ts";
import { termsOf, topicTermsOf } from "./stems.ts";

export interface Finder {
  readonly extracts: readonly Extract[];
  /** The best first. Empty if no word of the query, and no topic of it, is in the contract. */
  find(query: string): Extract[];
}

const indexed = (lower: string, language: LanguageCode): string[] => [
  ...termsOf(lower, language),
  ...topicTermsOf(lower, language),
  ...(lower.match(/\d+/g) ?? []),
];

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
    fields: ["text"],
    ...AS_INDEXED,
    searchOptions: { bm25: { k: 1.2, b: 0.75, d: 0 } },
  });
  engine.addAll(
    extracts.map(({ sentences, passage }, id) => ({
      id,
      text: indexed(
        [plain(passage.heading), ...sentences.map(textOf)].join(" ").toLowerCase(),
        sentences[0]?.line.language ?? "en",
      ).join(" "),
    })),
  );

  return {
    extracts,
    find(query) {
      const language = languageOfQuery(query, contract);
      const ranked = rank(engine.search(soughtIn(query, language).join(" ")));
      const named = linesCited(contract, query, language);
      return [
        ...new Set([
          ...extracts.filter(({ sentences }) => sentences.some(({ line }) => named.has(line))),
          ...ranked.flatMap(({ at }) => extracts[at] ?? []),
        ]),
      ];
    },
  };
}

function soughtIn(query: string, language: LanguageCode): string[] {
  const lower = plain(query).toLowerCase();
  const subject = lower.replace(/\p{L}+/gu, (word) =>
    LANGUAGE_CODES.some((code) => askingPatterns(code).questionWord.test(word)) ? "" : word,
  );
  return [...new Set([...indexed(subject, language), ...topicTermsOf(lower, language)])];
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
