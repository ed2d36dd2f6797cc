import { ANY_DIGIT, LANGUAGES, withDigits } from "../language/language.ts";
import { countMatches, directionOf, languageOf } from "../language/script.ts";
import { rememberLast } from "../remember-last.ts";
import { KAF, LATIN_DIGITS, YEH } from "./characters.ts";

export interface Surroundings {
  /** The whole paragraph, or paragraphs, being edited. */
  readonly paragraph: string;
  /** The words being replaced, whose digits outrank the rest of a mixed paragraph. */
  readonly replaced: string;
  /** The text just before, which decides whether a leading quotation mark opens or closes. */
  readonly preceding: string;
}

/** How a paragraph is typed. A lead is how many more it has of one form than of the other. */
interface Style {
  /** The Persian form of each letter, over the Arabic. */
  readonly letterLeads: readonly { letter: typeof YEH | typeof KAF; lead: number }[];
  /** Curly marks, over straight ones. */
  readonly doubleLead: number;
  readonly singleLead: number;
  readonly onlyGuillemets: boolean;
  readonly opensWithLeftMark: boolean;
  readonly digits: string | undefined;
}

const styleOf = rememberLast((text): Style => {
  const paragraph = text.normalize("NFKC");
  const count = (pattern: RegExp): number => countMatches(paragraph, pattern);
  const curlyLead = count(/[“”‘’]/g) - count(/["']/g);
  return {
    letterLeads: [YEH, KAF].map((letter) => ({
      letter,
      lead: paragraph.split(letter.persian).length - paragraph.split(letter.arabic).length,
    })),
    doubleLead: count(/[“”]/g) - count(/"/g) || curlyLead,
    singleLead: count(/[‘’]/g) - count(/'/g) || curlyLead,
    onlyGuillemets: count(/[«»]/g) > 0 && count(/["“”]/g) === 0,
    // Curly marks are not mirrored in right-to-left text, so many typists there swap them.
    opensWithLeftMark: /[“”]/.exec(paragraph)?.[0] !== "”" || directionOf(paragraph) !== "rtl",
    digits: digitsOf(paragraph),
  };
});

/** Respells new text with the quotation marks, digits, yeh and kaf that its paragraph uses. */
export function inHouseStyle(text: string, around: Surroundings): string {
  if (isTranslation(text, around)) return text;
  const style = styleOf(around.paragraph);
  const lettered = style.letterLeads.reduce(matchLetter, text);
  const quoted = matchQuotes(lettered, style, around.preceding);
  const digits = digitsOf(around.replaced) ?? style.digits;
  return digits ? matchDigits(quoted, digits) : quoted;
}

/** Another language, in the place of a whole paragraph, brings its own digits and letters. */
const isTranslation = (text: string, { paragraph, replaced }: Surroundings): boolean =>
  replaced.trim() === paragraph.trim() &&
  [text, paragraph].every((one) => directionOf(one) !== undefined) &&
  languageOf(text) !== languageOf(paragraph);

function matchLetter(text: string, { letter, lead }: Style["letterLeads"][number]): string {
  if (lead === 0) return text;
  return lead > 0
    ? text.replaceAll(letter.arabic, letter.persian)
    : text.replaceAll(letter.persian, letter.arabic);
}

function digitsOf(text: string): string | undefined {
  const found = text.match(ANY_DIGIT) ?? [];
  if (found.length === 0) return undefined;
  const uses = (digits: string): number => found.filter((digit) => digits.includes(digit)).length;
  return Object.values(LANGUAGES)
    .map((language) => language.digits)
    .reduce((most, digits) => (uses(digits) > uses(most) ? digits : most));
}

function matchDigits(text: string, digits: string): string {
  if (digits === LATIN_DIGITS) return withDigits(text, digits);
  // Digits belonging to Latin text ("ISO 9001", an IBAN, an address) stay Latin.
  const latinOrDigits = /([A-Za-z][!-~]*(?: [0-9][!-~]*)?|[0-9]+[A-Za-z@][!-~]*)|\p{Nd}+/gu;
  return text.replace(latinOrDigits, (match, latin?: string) => latin ?? withDigits(match, digits));
}

function matchQuotes(text: string, style: Style, preceding: string): string {
  const { doubleLead, singleLead, onlyGuillemets, opensWithLeftMark } = style;
  return text.replace(/["“”'‘’]/g, (mark, offset: number) => {
    const opens = /^$|[\s([{—–“‘«"]/.test(
      offset === 0 ? preceding.slice(-1) : text.charAt(offset - 1),
    );
    const double = '"“”'.includes(mark);
    if (double && onlyGuillemets) return opens ? "«" : "»";
    const lead = double ? doubleLead : singleLead;
    if (lead < 0) return double ? '"' : "'";
    if (lead === 0 || !`"'`.includes(mark)) return mark;
    if (!double) return opens ? "‘" : "’";
    return opens === opensWithLeftMark ? "“" : "”";
  });
}
