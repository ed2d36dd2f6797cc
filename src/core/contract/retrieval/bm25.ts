import type { SearchResult } from "minisearch";

/** For MiniSearch, which is given terms that are ready, with a space between them. */
export const AS_INDEXED = {
  tokenize: (text: string): string[] => text.split(" "),
  processTerm: (term: string): string => term,
};

/** The best first. MiniSearch multiplies by the number of words matched, which favours long, wordy clauses. */
export const rank = (results: readonly SearchResult[]): { at: number; score: number }[] =>
  results
    .map(({ id, score, queryTerms }) => ({ at: Number(id), score: score / queryTerms.length }))
    .sort((a, b) => b.score - a.score);
