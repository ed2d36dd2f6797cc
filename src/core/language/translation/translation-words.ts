import type { Words } from "../vocabulary/vocabulary.ts";

/** What translating needs of a language. Patterns match whole words of plain text in lower case. */
export interface TranslationWords {
  readonly negation: {
    /** Turns a verb or a subject round, as "not" and "no" do. */
    readonly not: Words;
    readonly without: Words;
    /** Makes an exception, as "unless" does. */
    readonly unless: Words;
    /** Another language may say it with a "not" and an "unless" together. */
    readonly only: Words;
    /** Has a negative sense that another language may spell out, as "prohibited" has. */
    readonly implied: Words;
    /** Set phrases that only look negative, such as "not limited to". */
    readonly idioms: Words;
  };
  /** A term's other grammatical cases, where they are spelled differently. */
  readonly otherCases?: (term: string) => string[];
  /** The clause that says which text prevails. It is given the languages' names in this one. */
  readonly prevailing: {
    readonly heading: string;
    readonly text: (first: string, second: string, prevailing: string) => string;
  };
}
