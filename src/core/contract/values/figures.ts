import type { LanguageCode } from "../../language/language.ts";
import { endOf, matchAt, perLanguage, VOCABULARY, WORD_END } from "../../language/patterns.ts";
import type { Unit } from "../../language/vocabulary/vocabulary.ts";
import type { Line } from "../lines.ts";
import type { Mention } from "../mention.ts";
import { overlaps } from "../../text/characters.ts";
import { readNumber, startOfNumberWords, type Numeral } from "./numbers.ts";
import { findDuals, MEASURES, unitAfter, unitBefore } from "./units.ts";

/** One statement of an amount, in digits or in words, with its unit. */
export interface Figure extends Mention, Omit<Numeral, "end"> {
  readonly unit?: Unit;
  /** A word like "one", which with no unit is seldom an amount. */
  readonly isDoubtful: boolean;
}

const patterns = perLanguage(({ code, any, and, numbers }) => ({
  start: new RegExp(`(?<![\\d.])(?=\\.?\\d|[½¼¾⅓⅔])|${startOfNumberWords(code)}`, "g"),
  doubtful: new RegExp(`^\\S{0,3}?${any(numbers.doubtful)}$`),
  and: new RegExp(`[,،]?\\s{0,3}${any(and)}\\s{0,3}(?:a\\s)?`, "y"),
  // «سنة واحدة»: Arabic puts "one" and "two" after their noun.
  counted: new RegExp(
    `\\s${any(numbers.cardinals[1] ?? "", numbers.cardinals[2] ?? "")}${WORD_END}`,
    "y",
  ),
}));

/** @param text The line in lower case, with what is known not to be an amount masked. */
export function findFigures(line: Line, text: string): Figure[] {
  const { start: starts, counted } = patterns(line.language);
  const figures: Figure[] = [];
  starts.lastIndex = 0;
  for (let match; (match = starts.exec(text));) {
    const at = match.index + match[0].length;
    const figure = readFigure(line, text, at, figures.at(-1)?.end ?? 0);
    if (figure)
      figures.push(
        withSmallerUnit({ ...figure, start: Math.min(figure.start, match.index) }, text),
      );
    starts.lastIndex = figure
      ? (figures.at(-1)?.end ?? at)
      : (endOf(/[\d.,/]+/y, text, at) ?? at + 1);
  }
  const duals = findDuals(text, line.language).map((dual) => {
    const end = endOf(counted, text, dual.end) ?? dual.end;
    return withSmallerUnit(
      { ...dual, end, line, readings: [2], form: "words", isDoubtful: false },
      text,
    );
  });
  return [
    ...figures.filter((figure) => !duals.some((dual) => overlaps(dual, figure))),
    ...duals,
  ].sort((a, b) => a.start - b.start);
}

function readFigure(line: Line, text: string, at: number, from: number): Figure | undefined {
  const { language } = line;
  const plain = readNumber(text, at, language);
  if (!plain) return undefined;
  const leading = unitBefore(text, from, at, language);
  const number = withShortScale(plain, text, leading?.unit, language);
  const trailing = leading ? undefined : unitAfter(text, number.end, language);
  const counted = (leading ?? trailing) ? undefined : nounBefore(line, text, at, from, number);
  const unit = (leading ?? trailing ?? counted)?.unit;
  // Part of a name or code, as in "V3" or "409A".
  if (
    !unit &&
    number.form === "digits" &&
    /[a-z]/.test(text.charAt(at - 1) + text.charAt(number.end))
  )
    return undefined;
  const repeated = leading && unitAfter(text, number.end, language);
  return {
    ...number,
    line,
    start: (leading ?? counted)?.start ?? at,
    end: trailing?.end ?? (repeated?.unit === unit ? repeated?.end : undefined) ?? number.end,
    unit,
    isDoubtful: !unit && patterns(language).doubtful.test(text.slice(at, number.end)),
  };
}

const SHORT_SCALE = /\s?(k|m[mn]?|bn)(?![\p{L}\d²³]|\.\p{L})/uy;

/** "£400k", "$4.2m", "2bn euros". With no currency, "5m" may be metres. */
function withShortScale(
  number: Numeral,
  text: string,
  leading: Unit | undefined,
  language: LanguageCode,
): Numeral {
  const [suffix, scale = ""] = matchAt(SHORT_SCALE, text, number.end) ?? [];
  if (!suffix || number.form !== "digits") return number;
  const end = number.end + suffix.length;
  const unit = leading ?? unitAfter(text, end, language)?.unit;
  const size = scale === "k" ? 1e3 : scale === "bn" ? 1e9 : 1e6;
  return unit && MEASURES[unit].kind === "money"
    ? {
        ...number,
        end,
        readings: number.readings.map((one) => Number((one * size).toPrecision(15))),
      }
    : number;
}

function nounBefore(
  { language }: Line,
  text: string,
  at: number,
  from: number,
  { readings, form }: Numeral,
): { unit: Unit; start: number } | undefined {
  if (!VOCABULARY[language].numbers.oneFollowsNoun || form !== "words" || readings[0] !== 1)
    return undefined;
  for (let start = Math.max(from, at - 20); start < at; start++) {
    const noun = /[\s(]/.test(text.charAt(start - 1) || " ")
      ? unitAfter(text, start, language)
      : undefined;
    if (noun && text.slice(noun.end, at).trim() === "") return { unit: noun.unit, start };
  }
  return undefined;
}

/** "Ten dollars and fifty cents", "one year and six months", «یک سال و نیم». */
function withSmallerUnit(figure: Figure, text: string): Figure {
  const {
    line,
    unit,
    form,
    readings: [amount = 0],
  } = figure;
  const next =
    unit && form === "words" ? endOf(patterns(line.language).and, text, figure.end) : undefined;
  const rest = next === undefined ? undefined : readFigure(line, text, next, next);
  if (!unit || !rest) return figure;
  const [whole, [part = 0]] = [MEASURES[unit], rest.readings];
  const plus = (...parts: number[]): Figure => ({
    ...figure,
    end: rest.end,
    readings: parts.map((one) => amount + one),
  });
  if (!rest.unit) return part < 1 ? plus(part) : figure;
  // A dinar has a thousand fils.
  if (rest.unit === "cent") return whole.kind === "money" ? plus(part / 100, part / 1000) : figure;
  const small = MEASURES[rest.unit];
  return small.kind === "period" && small.base === whole.base && part * small.size < whole.size
    ? plus((part * small.size) / whole.size)
    : figure;
}
