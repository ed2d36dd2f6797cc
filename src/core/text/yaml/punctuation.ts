import { noteWords } from "../../language/notes/notes.ts";

// Whether a comma or a # was typed as YAML's or as part of the text. Only a quoted text is sure.

/** Search words or ids; parties or headings; or sentences, in which commas are usual. */
export type TextKind = "words" | "names" | "prose";

const SENTENCE_END = /[.!?؟]$/;
const LOWER_CASE_WORD = /^\p{Ll}+(?![\p{L}\d])/u;
const JOINING_WORD = new RegExp(`^${noteWords(({ conjunction }) => conjunction)} `, "i");
const COMPANY_FORM = new RegExp(`^${noteWords(({ companyForm }) => companyForm)}$`, "i");

/** True if two neighbours in brackets may be one text with a comma in it. */
export function isOneText(before: string, gap: string, after: string, kind: TextKind): boolean {
  if (gap === "," && /\p{Nd}$/u.test(before) && /^\p{Nd}/u.test(after)) return true;
  if (kind === "words") return false;
  const runsOn =
    (LOWER_CASE_WORD.test(after) && /^\p{Lu}/u.test(before) && !beginAlike(before, after)) ||
    JOINING_WORD.test(after);
  if (runsOn || COMPANY_FORM.test(after.replace(/[.()]/g, ""))) return true;
  if (kind === "names" || gap.includes("\n")) return false;
  if (SENTENCE_END.test(before) || beginAlike(before, after)) return false;
  return SENTENCE_END.test(after) || wordsOf(before).at(-1) !== wordsOf(after).at(-1);
}

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/\p{Nd}+/gu, "0")
    .split(" ");

/** As alternatives do: "At least 30 days, at least 20 days", or "1 year, 6 months". */
const beginAlike = (one: string, other: string): boolean => wordsOf(one)[0] === wordsOf(other)[0];

const NUMBERED_THING = new RegExp(
  `(?:^|[\\s,(])${noteWords(({ numberedThing }) => numberedThing)}\\.?$`,
  "i",
);
const STARTS_WITH_NUMBER = /^\s*[\p{L}/-]{0,5}\p{Nd}/u;
const NUMBER_ALONE = /^\s*[\p{L}\p{Nd}/-]+(?:[,،]|\s*$)/u;

/** True if what YAML takes for a comment after an unquoted text may be the rest of that text. */
export function hashIsText(text: string, comment: string): boolean {
  const [rest = ""] = comment.split("\n");
  const isNumber = STARTS_WITH_NUMBER.test(rest);
  if (text === "") return isNumber && (/^\S/.test(rest) || NUMBER_ALONE.test(rest));
  if (/^\S/.test(rest) || / (?:the|an?|its|their)$/.test(text)) return true;
  const endsSentence = SENTENCE_END.test(rest.trimEnd());
  if (NUMBERED_THING.test(text))
    return isNumber || /^ \p{Lu}(?:,|$)/u.test(rest) || (endsSentence && /^ \p{Ll}/u.test(rest));
  // A whole sentence or a figure is complete, so a number after it is a remark.
  const isComplete = /[.!?؟%\p{Nd}]$|^\p{Nd}+ \S+$/u.test(text);
  return isNumber && !isComplete && (endsSentence || NUMBER_ALONE.test(rest));
}
