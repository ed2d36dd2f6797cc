import { ANY_DIGIT, KAF, LANGUAGES, withDigits, YEH } from "../language/language.ts";
import { countMatches, directionOf } from "../language/script.ts";

export interface Surroundings {
  /** The whole paragraph, or paragraphs, being edited. */
  readonly paragraph: string;
  /** The words being replaced, whose digits outrank the rest of a mixed paragraph. */
  readonly replaced: string;
  /** The text just before, which decides whether a leading quotation mark opens or closes. */
  readonly preceding: string;
}

/** Respells new text with the quotation marks, digits, yeh and kaf that its paragraph uses. */
export function inHouseStyle(text: string, around: Surroundings): string {
  const paragraph = around.paragraph.normalize("NFKC");
  const lettered = [YEH, KAF].reduce((done, letter) => matchLetter(done, letter, paragraph), text);
  const quoted = matchQuotes(lettered, paragraph, around.preceding);
  const digits = digitsOf(around.replaced) ?? digitsOf(paragraph);
  return digits ? matchDigits(quoted, digits) : quoted;
}

function matchLetter(text: string, letter: typeof YEH | typeof KAF, paragraph: string): string {
  const lead = paragraph.split(letter.fa).length - paragraph.split(letter.ar).length;
  if (lead === 0) return text;
  return lead > 0 ? text.replaceAll(letter.ar, letter.fa) : text.replaceAll(letter.fa, letter.ar);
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
  if (digits === LANGUAGES.en.digits) return withDigits(text, digits);
  // Digits belonging to Latin text ("ISO 9001", an IBAN, an address) stay Latin.
  const latinOrDigits = /([A-Za-z][!-~]*(?: [0-9][!-~]*)?|[0-9]+[A-Za-z@][!-~]*)|\p{Nd}+/gu;
  return text.replace(latinOrDigits, (match, latin?: string) => latin ?? withDigits(match, digits));
}

function matchQuotes(text: string, paragraph: string, preceding: string): string {
  const count = (pattern: RegExp): number => countMatches(paragraph, pattern);
  const curlyLead = count(/[“”‘’]/g) - count(/["']/g);
  const doubleLead = count(/[“”]/g) - count(/"/g) || curlyLead;
  const singleLead = count(/[‘’]/g) - count(/'/g) || curlyLead;
  const onlyGuillemets = count(/[«»]/g) > 0 && count(/["“”]/g) === 0;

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
    return opens === opensWithLeftMark(paragraph) ? "“" : "”";
  });
}

/** Curly marks are not mirrored in right-to-left text, so many typists there swap them. */
function opensWithLeftMark(paragraph: string): boolean {
  return directionOf(paragraph) !== "rtl" || /[“”]/.exec(paragraph)?.[0] !== "”";
}
