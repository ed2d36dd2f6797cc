import type { Words } from "../vocabulary/vocabulary.ts";

export const DECLINED = ["prompts", "prediction", "case-law", "unrelated"] as const;
export type Declined = (typeof DECLINED)[number];

/** The words of questions and answers, as patterns like those of `Vocabulary`. They match whole words. */
export interface AskingWords {
  /** Only what is unmistakably not for the product. The model declines the rest. */
  readonly declined: Readonly<Record<Declined, Words>>;
  /** A whole question that is about the document and not about a clause. */
  readonly overview: Words;
  /** A word that heads a list or a column of questions. */
  readonly listHeading: Words;
  /** They make a question, and say nothing of its subject. */
  readonly questionWords: Words;
  /** A statute or a case, with its capitals. The group `name` is what a source must hold. */
  readonly authority: Words;
  /** Words that may open a sentence with a capital, and name nothing. */
  readonly openers: Words;
  /** Words that have a capital wherever they stand, and name nobody. */
  readonly ordinary: Words;
  /** Where capitals mark no name: a title, and a word after it that can only be one. */
  readonly titled: Words;
  /** Light stemming of plain spelling, for search. Three letters always remain. */
  readonly stem: (word: string) => string;
}
