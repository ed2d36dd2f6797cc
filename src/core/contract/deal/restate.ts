import { perDealLanguage } from "../../language/deal/deal.ts";
import { LANGUAGES, withDigits, type LanguageCode } from "../../language/language.ts";
import { cardinalOf, oblique } from "../../language/number-words.ts";
import type { Unit } from "../../language/vocabulary/vocabulary.ts";
import { lineOf } from "../lines.ts";
import type { Mend } from "../mend.ts";
import { before, overlaps, quoteOf, textOf, type Mention } from "../mention.ts";
import { readNumber } from "../values/numbers.ts";
import { agree, disagrees, findQuantities, type Quantity } from "../values/quantities.ts";
import { unitAfter } from "../values/units.ts";

const PLAIN_PERIODS: readonly Unit[] = ["hour", "day", "week", "month", "year"];
const NOMINATIVE = /(?:مدت|قدر|اقصا)ها? $/;
const TATWEEL = "\u0640";
const isFeminine = (unit: Unit): boolean => unit === "year" || unit === "hour";
const percentSign = perDealLanguage((words) => words.percentSign);

/**
 * Another figure in the place of `quantity`, in its words, its digits or both. Undefined unless
 * the sentence then reads back as that figure.
 */
export function restate(quantity: Quantity, value: number, unit: Unit): Mend | undefined {
  const { line, start, end } = quantity;
  // Words that were not read as part of it would be left saying the old figure.
  const isBeside = (other: Quantity): boolean =>
    other.end <= start && line.text.slice(other.end, start).trim() === "";
  if (/^\(/.test(textOf(quantity)) && findQuantities(line, []).some(isBeside)) return undefined;
  const readsBack = ({ at, text }: Mend): boolean => {
    const lead = line.text.slice(Math.max(start - 20, 0), at.start);
    const edited = lineOf(lead + text + line.text.slice(end, end + 20), line.language);
    const range = {
      start: lead.length,
      end: edited.text.length - Math.min(20, line.text.length - end),
    };
    const [found, another] = findQuantities(edited, []).filter((one) => overlaps(one, range));
    return (
      found?.unit === unit &&
      !another &&
      !disagrees(found) &&
      agree(found, { unit, readings: [value] })
    );
  };
  return [spliced(quantity, value, unit), composed(quantity, value, unit)].find(
    (mend) => mend && readsBack(mend),
  );
}

function digitsOf(value: number, language: LanguageCode): string {
  const digits = value.toLocaleString("en", { maximumFractionDigits: 4 });
  return language === "fa"
    ? withDigits(digits.replace(".", "٫").replaceAll(",", "٬"), LANGUAGES.fa.digits)
    : digits;
}

const periodIn = (unit: Unit, language: LanguageCode): Intl.NumberFormat =>
  new Intl.NumberFormat(language, {
    style: "unit",
    unit,
    unitDisplay: "long",
    numberingSystem: "latn",
  });

/** Keeps all but the numerals and, where it must change, the unit. */
function spliced(quantity: Quantity, value: number, unit: Unit): Mend | undefined {
  const {
    line,
    figures,
    readings: [old = 0],
  } = quantity;
  const { language, lower } = line;
  const hasWords = figures.some(({ form }) => form === "words");
  // Arabic says "one" and "two" with the noun alone.
  if (
    (hasWords && !Number.isInteger(value)) ||
    (language === "ar" && quantity.kind === "period" && value <= 2)
  )
    return undefined;

  const mends: Mend[] = [];
  const plural = new Intl.PluralRules(language);
  const isInflected =
    language !== "fa" && plural.select(old) !== plural.select(value) && !isAdjective(quantity);
  for (let at = quantity.start; at < quantity.end; at++) {
    const numeral = readNumber(lower, at, language);
    const named = numeral ? undefined : unitAfter(lower, at, language);
    const end = numeral?.end ?? named?.end;
    if (end === undefined || /[\s-]/.test(lower.charAt(at))) continue;
    const mention = { line, start: at, end };
    if (numeral)
      mends.push({
        at: mention,
        text:
          numeral.form === "digits" ? digitsOf(value, language) : wordsFor(mention, value, unit),
      });
    else if (unit === "business-day" && language === "ar" && isInflected)
      mends.push({ at: mention, text: plural.select(value) === "few" ? "أيام عمل" : "يوم عمل" });
    else if (PLAIN_PERIODS.includes(unit) && (unit !== quantity.unit || isInflected)) {
      const count = isAdjective(quantity) ? 1 : value;
      const word =
        periodIn(unit, language)
          .formatToParts(count)
          .find(({ type }) => type === "unit")?.value ?? "";
      mends.push({ at: mention, text: language === "ar" ? word.replace("ًا", "اً") : word });
    }
    at = end - 1;
  }
  const kept = (start: number, end: number): string => quoteOf({ line, start, end });
  const text = mends.map(
    (mend, index) => kept(mends[index - 1]?.at.end ?? quantity.start, mend.at.start) + mend.text,
  );
  return {
    at: quantity,
    text: text.join("") + kept(mends.at(-1)?.at.end ?? quantity.start, quantity.end),
  };
}

/** "A 30-day period" has no plural. */
const isAdjective = (quantity: Quantity): boolean =>
  quantity.line.language === "en" &&
  /^[a-z]*[^s]$/i.test(textOf(quantity).split(/[\s-]/).at(-1) ?? "") &&
  (quantity.readings[0] !== 1 ||
    /^\s+(?:terms?|periods?)\b/.test(quantity.line.lower.slice(quantity.end, quantity.end + 12)));

function wordsFor(old: Mention, value: number, unit: Unit): string {
  const [was, { language }] = [textOf(old), old.line];
  const words = cardinalOf(value, language, isFeminine(unit));
  // "Its length is …" takes the nominative, and a preposition or "a period of" does not.
  if (language === "ar")
    return /ون(?: |$)/.test(was) || (!/ين(?: |$)/.test(was) && NOMINATIVE.test(before(old, 20)))
      ? words
      : oblique(words);
  if (!/[a-z]/.test(was)) return words.toUpperCase();
  return /^[A-Z]/.test(was) ? words.charAt(0).toUpperCase() + words.slice(1) : words;
}

/** In digits alone, after any Arabic preposition that was joined to the old figure. */
function composed(quantity: Quantity, value: number, unit: Unit): Mend | undefined {
  const { language } = quantity.line;
  const joined = language === "ar" ? (/^[بل](?=\p{L}{3})/u.exec(textOf(quantity))?.[0] ?? "") : "";
  const at = { ...quantity, start: quantity.start + joined.length };
  if (unit === "percent") return { at, text: digitsOf(value, language) + percentSign(language) };
  if (!PLAIN_PERIODS.includes(unit)) return undefined;
  const text = periodIn(unit, language).format(value);
  if (language !== "ar") return { at, text: text.replace(/[\d.,]+/, digitsOf(value, language)) };
  if (value === 1)
    return { at, text: `${text.replace(/ واحدة?$/, "")} ${isFeminine(unit) ? "واحدة" : "واحد"}` };
  return { at, text: (joined && value > 2 ? TATWEEL : "") + oblique(text).replace("ًا", "اً") };
}
