import { DECLINED, type Declined } from "../../core/language/asking/asking-words.ts";
import { askingPatterns } from "../../core/language/asking/asking.ts";
import { LANGUAGE_CODES } from "../../core/language/language.ts";
import { plain } from "../../core/text/plain.ts";

/** What a question needs before any search: to be declined, the document's key facts, or its clauses. */
export function screen(question: string): Declined | "overview" | "clauses" {
  const lower = plain(question).toLowerCase();
  const patterns = LANGUAGE_CODES.map(askingPatterns);
  return (
    DECLINED.find((why) => patterns.some(({ declined }) => declined[why].test(lower))) ??
    (patterns.some(({ overview }) => overview.test(lower)) ? "overview" : "clauses")
  );
}
