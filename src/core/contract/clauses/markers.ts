import { LANGUAGES } from "../../language/language.ts";
import { endOf, matchAt, perLanguage, WORD_END } from "../../language/patterns.ts";
import { lineOf, type Line } from "../lines.ts";
import { quoteOf, type Mention } from "../mention.ts";
import { readClauseWord, type WordKind } from "./clause-words.ts";
import { asNumber, readDesignator, withoutZero, type Designator } from "./designators.ts";

/** The number at the head of a paragraph, automatic or typed, before its place in the outline is known. */
export interface Marker {
  readonly line: Line;
  readonly kind: WordKind | "item";
  /** Absent from a lone «تبصره» or "Schedule". */
  readonly designator?: Designator;
  /** The word and the number as the document has them. */
  readonly word: string;
  readonly number: string;
  /** Where the number is typed; an automatic one is not in the text. */
  readonly typed?: Mention;
  /** Where the paragraph's own words start. */
  readonly end: number;
  /** "(1)" and "1." belong to different lists. */
  readonly isBracketed: boolean;
  readonly isBis: boolean;
  /** False for what could as well start a sentence. That counts only as the next of a series. */
  readonly isSure: boolean;
}

/** A page's number may have landed before a clause's. */
const LEAD = /[\s[*#]{0,40}(?:\d{1,3} +(?=\d\d?\.\d\d? +[A-Z]))?/y;
const PUNCTUATION = /\s{0,3}[-.:)\]/]{1,3}(?!(?<=[./])\d)|\s*(?:[»"]\s*)?$|\t|\n| {2}/y;
const SEPARATORS = /[\s.:)\]/-]*(?:[»"]\s*$)?/y;
const TITLED = /^\t\s*[^\s\da-z]|^\s+(?:[A-Z]{3}|[\u0620-\u06D3])/;
const LONGEST_HEADING = 120;

const patterns = perLanguage(({ any, whole, clauses, references, dates }) => ({
  ordinal: new RegExp(`${any(dates.daySuffix)}[.:]$`),
  bis: new RegExp(`[\\s(-]{0,3}${any(clauses.bis)}${WORD_END}`, "y"),
  // "Clause 3.1 does not apply" and «ماده ۱۰ قانون مدنی» are references.
  goesOn: new RegExp(
    `\\)?\\s*(?:,|${whole(references.ofAnother, references.thisDocument, references.nearby)})`,
    "y",
  ),
}));

export function markerOf(line: Line): Marker | undefined {
  const { label } = line.block;
  if (line.from === 0 && /[\p{L}\p{N}]/u.test(label) && label.trim() !== "o") {
    const automatic = read(lineOf(`${label.trim()}\t`, line.language));
    return automatic && { ...automatic, line, typed: undefined, end: 0, isSure: true };
  }
  const marker = read(line);
  // A bulleted "Clause 12.1" is one of a list of references.
  return label.trim() !== "" &&
    line.from === 0 &&
    marker?.kind !== "item" &&
    marker?.kind !== "schedule" &&
    marker?.kind !== "note"
    ? undefined
    : marker;
}

function read(line: Line): Marker | undefined {
  const at = endOf(LEAD, line.lower, 0) ?? 0;
  // "Joint Schedule 3", "Call-Off Schedule 13".
  const afterName =
    line.text.length < LONGEST_HEADING
      ? endOf(/[A-Z][\w-]+ (?=S(?:chedule|CHEDULE) \d)/y, line.text, at)
      : undefined;
  // «(البند الأول)», on a line of its own.
  const inBrackets =
    /^\s*[(«"][^()«»"]{5,40}[)»"]\s*$/.test(line.text) && !LANGUAGES[line.language].hasCapitals
      ? endOf(/[(«"]\s*/y, line.text, at)
      : undefined;
  return readWorded(line, inBrackets ?? at, inBrackets ?? afterName ?? at) ?? readBare(line, at);
}

function readWorded(line: Line, start: number, at: number): Marker | undefined {
  const { text, lower, language } = line;
  const word = readClauseWord(lower, at, language);
  if (!word) return undefined;
  const { kind } = word;
  const found = readDesignator(text, lower, word.numberAt, language);
  const designator =
    found && (kind === "schedule" ? withPart(found, lower) : withoutZero(asNumber(found)));
  // "ARTICLE I1" is a misprint, and not Article I.
  if (designator?.form === "letters" && /\d/.test(text.charAt(designator.end))) return undefined;
  if (!designator && kind !== "note" && !(kind === "schedule" && !line.block.cell))
    return undefined;

  const { bis, goesOn } = patterns(language);
  const numberEnd = designator
    ? designator.end + Number(word.isBracketed && /[)"»]/.test(text.charAt(designator.end)))
    : word.end;
  const bisEnd = endOf(bis, lower, numberEnd);
  const end = bisEnd ?? numberEnd;
  // "EXHIBIT 2(a)", and "APPENDIX C to" above the contract's name.
  const isPunctuated =
    (kind === "schedule" && /^(?:\([a-z]\)|\s+to)\s*$/.test(text.slice(end))) ||
    endOf(PUNCTUATION, text, end) !== undefined ||
    /^\s?\([^\d(]{4}/.test(text.slice(end, end + 6));
  const rest = text.slice(end).trim();
  if (
    !isPunctuated &&
    (!designator || /^[a-z(]/.test(rest) || endOf(goesOn, lower, end) !== undefined)
  )
    return undefined;
  const isTitle = rest.length < LONGEST_HEADING && !/\s[a-z]+\s.*\.$|^[^A-Za-z]{40,}\.$/.test(rest);
  if ((kind === "schedule" || kind === "division") && (!isTitle || (!designator && rest !== "")))
    return undefined;

  // A filing's own number, as in "Exhibit 10.6" above the title, starts no schedule.
  if (kind === "schedule" && line.order < 4 && line.block.id !== "")
    if (/^exhibit\s+\d+[.(]/.test(lower.slice(at))) return undefined;

  const typed = { line, start: word.numberAt, end: designator?.end ?? word.numberAt };
  return {
    line,
    kind,
    designator,
    word: quoteOf({ line, start, end: word.end }),
    number:
      quoteOf(typed).trim() +
      (bisEnd ? ` ${quoteOf({ line, start: numberEnd, end }).replace(/^\P{L}+/u, "")}` : ""),
    typed,
    end: endOf(SEPARATORS, text, end) ?? end,
    isBracketed: false,
    isBis: bisEnd !== undefined,
    isSure: isPunctuated || isTitle || LANGUAGES[language].hasCapitals,
  };
}

/** "Exhibit A-1" is not Exhibit A, and "Exhibit I" after "Exhibit H" is no numeral. */
export function withPart(designator: Designator, lower: string): Designator {
  const part =
    designator.form === "letters" ? matchAt(/[-.](\d\d?)(?!\d)/y, lower, designator.end) : null;
  return part
    ? {
        ...designator,
        end: designator.end + part[0].length,
        steps: [...designator.steps, part[1] ?? ""],
      }
    : designator;
}

function readBare(line: Line, start: number): Marker | undefined {
  const { text, lower, language } = line;
  const opened = endOf(/\(\s?/y, text, start);
  const at = opened ?? start;
  const found = readDesignator(text, lower, at, language);
  if (!found) return undefined;
  const designator = withoutZero(found);
  // "2A" is added after clause 2.
  const bisEnd =
    designator.form === "digits" ? endOf(/[A-Z](?=[.\s])/y, text, designator.end) : undefined;
  const end = bisEnd ?? designator.end;
  const punctuation = matchAt(PUNCTUATION, text, end)?.[0];
  const rest = text.slice(end + (punctuation?.length ?? 0));
  const isMarked =
    punctuation !== undefined &&
    (punctuation.trim() !== "" || (punctuation !== "" && rest.trim() !== ""));
  const isBracketed = punctuation?.includes(")") ?? false;
  const isDotted = found.steps.length > 1;

  if (designator.steps.some((step) => step.length > 3) || (opened && !isBracketed))
    return undefined;
  if (/^\( x \)/i.test(text.slice(start, start + 5))) return undefined; // A ticked box.
  // A time of day, and "6.2(b) above" where a line has wrapped.
  if (
    designator.form === "digits" &&
    /^(?::\d\d(?!\d)|\s?\(\w+\)(?:[,.]| [a-z]))/.test(text.slice(end, end + 9)) &&
    (isDotted || text[end] === ":")
  )
    return undefined;
  if (designator.form !== "digits" && !/[-.:)/]/.test(punctuation ?? "")) return undefined;
  const { hasCapitals, joinsWords } = LANGUAGES[language];
  // "U.S. law", "e.g." and "one-time" only look like numbers.
  if (designator.form !== "digits" && !joinsWords && !isBracketed && /^\S/.test(rest))
    return undefined;
  // "Eleventh." heads an article, as "ELEVEN." does.
  const isHeading =
    /^[A-Z]+$/.test(text.slice(at, end)) ||
    (/^[A-Z]/.test(text.charAt(at)) && patterns(language).ordinal.test(lower.slice(at, end + 1)));
  if (designator.form === "words" && hasCapitals && !isHeading) return undefined;
  // A date under a signature, or a telephone number.
  if (hasCapitals && /\d[/-]\d+[/-]\d|\d\/\d/.test(text.slice(at, end))) return undefined;
  if (!isMarked && !(isDotted ? /^(?!\s?%)/ : /^ [A-Z]/).test(rest)) return undefined;

  const typed = { line, start: at, end };
  const isInitial = designator.form === "letters" && !isBracketed && hasCapitals;
  return {
    line,
    kind: "item",
    designator,
    word: "",
    number: quoteOf(typed).trim(),
    typed,
    end: endOf(SEPARATORS, text, end) ?? end,
    isBracketed: isBracketed && !isDotted,
    isBis: bisEnd !== undefined,
    isSure:
      !isInitial &&
      designator.steps.every((step) => step.length < 3) &&
      // A page's number or a cell of a table that has lost its lines.
      (isDotted || /[-.:)\]/]/.test(punctuation ?? "") || TITLED.test(text.slice(end))) &&
      (isMarked || (isDotted && /^\s*[^\sa-z\d]/.test(rest))),
  };
}
