import { LANGUAGES, type LanguageCode } from "../../language/language.ts";
import { matchAt, perLanguage, WORD_END } from "../../language/patterns.ts";
import { ALEF } from "../../text/characters.ts";
import { plain } from "../../text/plain.ts";
import { readOrdinal } from "../values/numbers.ts";

/** A place in a series: "(i)" is the first of the Roman numerals or the ninth of the letters. */
export interface Position {
  readonly series: string;
  readonly value: number;
}

/** What names a clause among its fellows: "7", "7.1", "iv", «ب», «الثالث». */
export interface Designator {
  readonly end: number;
  /** Numbers in digits and letters as they are: ["7", "1"], ["iv"]. */
  readonly steps: readonly string[];
  /** Of the last step. */
  readonly positions: readonly Position[];
  readonly form: "digits" | "letters" | "words";
  /** Joined by a dash or slash, so that it may have been typed in either order. */
  readonly isReversible: boolean;
}

const ROMAN = /^(?=.)(l?x{0,3}|xl)(ix|iv|v?i{0,3})$/;
const ROMAN_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const ROMAN_TENS = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx"];
const NUMBERS =
  /\d{1,4}(?:(?:[./]|-(?=\d)| ?- ?(?=\d\d?(?![\d.,/%])(?:\s*[-:)]|$)))\d{1,3}){0,8}(?!\d|[,٬]\d{3})/y;
const LETTER = new RegExp(
  `(?:[ivxl]{2,7}|([a-z])\\1?|${ALEF.name}|[\\u0620-\\u06D3])${WORD_END}`,
  "y",
);

const alphabets = perLanguage(({ clauses }) =>
  clauses.alphabets.map((letters) => plain(letters).split(" ")),
);

export function romanValue(letters: string): number | undefined {
  const [, tens = "", units = ""] = ROMAN.exec(letters) ?? [];
  return ROMAN_TENS.indexOf(tens) * 10 + ROMAN_UNITS.indexOf(units) || undefined;
}

/** @param text Plain text with its capitals, since "(a)" and "(A)" are different series. */
export function readDesignator(
  text: string,
  lower: string,
  at: number,
  language: LanguageCode,
): Designator | undefined {
  const numbers = matchAt(NUMBERS, lower, at)?.[0];
  if (numbers) {
    const steps = numbers.split(/\D+/).map((step) => String(Number(step)));
    const positions = [{ series: "1", value: Number(steps.at(-1)) }];
    return {
      end: at + numbers.length,
      steps,
      positions,
      form: "digits",
      isReversible: LANGUAGES[language].direction === "rtl" && /[-/]/.test(numbers),
    };
  }

  const written = matchAt(LETTER, lower, at)?.[0];
  if (written) {
    const letter = written === ALEF.name ? ALEF.letter : written;
    const isCapital = text[at] !== lower[at];
    const roman = romanValue(letter);
    const positions = [
      ...(roman ? [{ series: isCapital ? "I" : "i", value: roman }] : []),
      ...alphabets(/[a-z]/.test(letter) ? "en" : language).flatMap((alphabet, index) => {
        const place = /^(.)\1?$/.test(letter) ? alphabet.indexOf(letter.charAt(0)) + 1 : 0;
        const value = place + alphabet.length * (letter.length - 1);
        return place > 0 ? { series: `${isCapital ? "A" : "a"}${String(index)}`, value } : [];
      }),
    ];
    if (positions.length > 0)
      return {
        end: at + written.length,
        steps: [letter],
        positions,
        form: "letters",
        isReversible: false,
      };
  }

  const spelled = readOrdinal(lower, at, language);
  const [value] = spelled?.readings ?? [];
  if (!spelled || !value) return undefined;
  return {
    end: spelled.end,
    steps: [String(value)],
    positions: [{ series: "1", value }],
    form: "words",
    isReversible: false,
  };
}

/** True for "(b)" and "(iv)", but not for the numeral of "Article IV". */
export const isLettered = ({ positions }: Designator): boolean => positions[0]?.series !== "1";

/** After a word such as "Article", "IV" is four. */
export function asNumber(designator: Designator): Designator {
  const roman = designator.positions.find(({ series }) => series === "I");
  return roman && !/^[lc]$/.test(designator.steps[0] ?? "")
    ? {
        ...designator,
        steps: [String(roman.value)],
        positions: [{ series: "1", value: roman.value }],
      }
    : designator;
}

export function reversed(designator: Designator): Designator {
  const steps = designator.steps.toReversed();
  return { ...designator, steps, positions: [{ series: "1", value: Number(steps.at(-1)) }] };
}

/** "7.0" is clause 7. */
export function withoutZero(designator: Designator): Designator {
  const [first = "", second, third] = designator.steps;
  return second === "0" && third === undefined
    ? { ...designator, steps: [first], positions: [{ series: "1", value: Number(first) }] }
    : designator;
}
