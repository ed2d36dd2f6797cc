import { perDealLanguage } from "../../language/deal/deal.ts";
import { digitsOf, type LanguageCode } from "../../language/language.ts";
import { NUMERALS } from "../../language/numerals/numerals.ts";
import type { Unit } from "../../language/vocabulary/vocabulary.ts";
import { lineOf } from "../lines.ts";
import type { Mend } from "../mend.ts";
import { after, before, quoteOf, textOf, type Mention } from "../mention.ts";
import { overlaps } from "../../text/characters.ts";
import { readNumber } from "../values/numbers.ts";
import { agree, disagrees, findQuantities, type Quantity } from "../values/quantities.ts";
import { unitAfter } from "../values/units.ts";

const PLAIN_PERIODS: readonly Unit[] = ["hour", "day", "week", "month", "year"];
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

const periodIn = (unit: Unit, language: LanguageCode): Intl.NumberFormat =>
  new Intl.NumberFormat(language, {
    style: "unit",
    unit,
    unitDisplay: "long",
    numberingSystem: "latn",
  });

/** Another count in the place of one that has no unit, in its words, its digits or both. `whole` ends with its noun. */
export function recount(quantity: Quantity, whole: Mention, value: number): Mend | undefined {
  const rest = quoteOf({ ...whole, start: quantity.end });
  const old = /[\p{L}\p{M}]+$/u.exec(rest)?.[0] ?? "";
  const [words, noun = old] = NUMERALS[quantity.line.language].counting?.(value, old) ?? [];
  const mend = spliced(quantity, value, "day", words);
  return mend && noun !== old ? { at: whole, text: mend.text + rest.replace(old, noun) } : mend;
}

/** Keeps all but the numerals and, where it must change, the unit. */
function spliced(quantity: Quantity, value: number, unit: Unit, words?: string): Mend | undefined {
  const {
    line,
    figures,
    readings: [old = 0],
  } = quantity;
  const { language, lower } = line;
  const hasWords = figures.some(({ form }) => form === "words");
  const { isSaidByNoun, inflectsUnits, businessDays, mendUnit } = NUMERALS[language];
  if (
    (hasWords && !Number.isInteger(value)) ||
    (quantity.kind === "period" && isSaidByNoun?.(value))
  )
    return undefined;

  const mends: Mend[] = [];
  const plural = new Intl.PluralRules(language);
  const isInflected =
    inflectsUnits && plural.select(old) !== plural.select(value) && !isAdjective(quantity);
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
          numeral.form === "digits"
            ? digitsOf(value, language)
            : (words ?? wordsFor(mention, value, unit)),
      });
    else if (unit === "business-day" && businessDays && isInflected)
      mends.push({ at: mention, text: businessDays(plural.select(value)) });
    else if (PLAIN_PERIODS.includes(unit) && (unit !== quantity.unit || isInflected)) {
      const count = isAdjective(quantity) ? 1 : value;
      const word =
        periodIn(unit, language)
          .formatToParts(count)
          .find(({ type }) => type === "unit")?.value ?? "";
      mends.push({ at: mention, text: mendUnit?.(word) ?? word });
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

const isAdjective = (quantity: Quantity): boolean =>
  NUMERALS[quantity.line.language].isAdjective?.(
    textOf(quantity),
    quantity.readings[0],
    after(quantity, 12),
  ) ?? false;

function wordsFor(old: Mention, value: number, unit: Unit): string {
  const [was, { declined, cardinal }] = [textOf(old), NUMERALS[old.line.language]];
  const words = declined?.(value, unit, was, before(old, 20)) ?? cardinal(value);
  if (!/[a-z]/.test(was)) return words.toUpperCase();
  return /^[A-Z]/.test(was) ? words.charAt(0).toUpperCase() + words.slice(1) : words;
}

/** In digits alone, after any preposition that was joined to the old figure. */
function composed(quantity: Quantity, value: number, unit: Unit): Mend | undefined {
  const { language } = quantity.line;
  const { preposition, mendPeriod } = NUMERALS[language];
  const joined = preposition?.exec(textOf(quantity))?.[0] ?? "";
  const at = { ...quantity, start: quantity.start + joined.length };
  if (unit === "percent") return { at, text: digitsOf(value, language) + percentSign(language) };
  if (!PLAIN_PERIODS.includes(unit)) return undefined;
  const text = periodIn(unit, language).format(value);
  const mended = mendPeriod?.(text, value, unit, joined !== "");
  return { at, text: mended ?? text.replace(/[\d.,]+/, digitsOf(value, language)) };
}
