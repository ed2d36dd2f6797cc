import MiniSearch from "minisearch";
import type { Topic } from "../../language/deal/deal-words.ts";
import type { LanguageCode } from "../../language/language.ts";
import { languageOf } from "../../language/script.ts";
import { plain } from "../../text/plain.ts";
import type { Structure } from "../clauses/find-clauses.ts";
import { AS_INDEXED, rank } from "./bm25.ts";
import { passagesOf, type Passage } from "./passages.ts";
import { termsOf, topicTermsOf } from "./stems.ts";

export interface Query {
  readonly text: string;
  /** Words that count for more than the rest. */
  readonly keywords?: string;
  readonly ignored?: string;
  /** Finds clauses in any language. */
  readonly topic?: Topic;
}

export interface Hit {
  readonly passage: Passage;
  readonly score: number;
}

export interface ClauseIndex {
  readonly passages: readonly Passage[];
  /** The best first. */
  search(query: Query): Hit[];
}

const BOOST = { topic: 4, keywords: 2.5 };

const indexed = (lower: string, language: LanguageCode): string =>
  [...termsOf(lower, language), ...topicTermsOf(lower, language)].join(" ");

const indexes = new WeakMap<Structure, ClauseIndex>();

export function indexOf(structure: Structure): ClauseIndex {
  const index = indexes.get(structure) ?? build(passagesOf(structure));
  indexes.set(structure, index);
  return index;
}

function engineOf(passages: readonly Passage[]): MiniSearch {
  const engine = new MiniSearch({ fields: ["heading", "text"], ...AS_INDEXED });
  engine.addAll(
    passages.map(({ heading, lines }, id) => ({
      id,
      heading: indexed(plain(heading).toLowerCase(), lines[0]?.language ?? "en"),
      text: lines.map(({ lower, language }) => indexed(lower, language)).join(" "),
    })),
  );
  return engine;
}

function build(passages: readonly Passage[]): ClauseIndex {
  // Many callers want only the passages.
  let engine: MiniSearch | undefined;
  return {
    passages,
    search({ text, keywords = "", ignored = "", topic }) {
      const weights = new Map<string, number>();
      for (const [words, weight] of [
        [text, 1],
        [keywords, BOOST.keywords],
      ] as const)
        for (const term of termsOf(plain(words).toLowerCase(), languageOf(`${keywords} ${text}`)))
          weights.set(term, weight);
      for (const term of termsOf(plain(ignored).toLowerCase(), languageOf(ignored)))
        weights.delete(term);
      if (topic) weights.set(`#${topic}`, BOOST.topic);
      engine ??= engineOf(passages);
      const results = engine.search([...weights.keys()].join(" "), {
        boostTerm: (term) => weights.get(term) ?? 1,
      });
      return rank(results).flatMap(({ at, score }): Hit | [] => {
        const passage = passages[at];
        return passage ? { passage, score } : [];
      });
    },
  };
}
