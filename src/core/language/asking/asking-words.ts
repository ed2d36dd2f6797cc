import type { Words } from "../vocabulary/vocabulary.ts";

export const DECLINED = ["prompts", "prediction", "case-law", "unrelated"] as const;
export type Declined = (typeof DECLINED)[number];

/** The words of questions and answers, as patterns like those of `Vocabulary`. They match whole words. */
export interface AskingWords {
  /** What the product is not for. Each must leave alone a contract's own use of the same words. */
  readonly declined: Readonly<Record<Declined, Words>>;
  /** A whole question that is about the document and not about a clause. */
  readonly overview: Words;
  /** They make a question, and say nothing of its subject. */
  readonly questionWords: Words;
  readonly firstPerson: Words;
  /** Light stemming of plain spelling, for search. Three letters always remain. */
  readonly stem: (word: string) => string;
}
