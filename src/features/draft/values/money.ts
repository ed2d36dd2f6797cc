import type { MoneyUnit } from "../../../core/language/draft/draft-words.ts";
import { DRAFT_WORDS } from "../../../core/language/draft/draft.ts";
import { digitsOf, type LanguageCode } from "../../../core/language/language.ts";
import { CURRENCIES, type Currency } from "./currencies.ts";
import { folded, hasAtMost, readWholly } from "./number.ts";
import type { Parsed } from "./reading.ts";

export interface Money {
  readonly amount: number;
  readonly currency: Currency;
}

const MOST_DECIMALS = 3;

export function readCurrency(
  typed: string,
  language: LanguageCode,
  chosen?: Currency,
): Parsed<Currency> {
  const name = folded(typed);
  const fitting = CURRENCIES.filter((one) => one.typed.test(name));
  const value =
    fitting.find((one) => one === chosen || fitting.length === 1) ??
    fitting.find(({ code }) => DRAFT_WORDS[language].usualCurrencies.includes(code));
  if (value) return { value };
  return { problem: fitting.length > 0 ? "ambiguous-currency" : "not-a-currency" };
}

/** @param chosen The currency of an amount that names none. */
export function readMoney(typed: string, language: LanguageCode, chosen?: Currency): Parsed<Money> {
  const text = folded(typed);
  const { name, number } = splitCurrency(text) ?? { name: undefined, number: text };
  const amount = readWholly(number.replace(/(?<=\d) ?k$/, " thousand"), language);
  if ("problem" in amount) return amount;
  const currency = name ? readCurrency(name, language, chosen) : chosen && { value: chosen };
  if (!currency) return { problem: "no-currency" };
  if ("problem" in currency) return currency;
  if (!hasAtMost(currency.value.minor?.decimals ?? MOST_DECIMALS, amount.value))
    return { problem: "too-precise" };
  return { value: { amount: amount.value, currency: currency.value } };
}

/** The longest name of a currency at either end. */
function splitCurrency(text: string): { name: string; number: string } | undefined {
  for (let length = text.length - 1; length > 0; length--) {
    const ends = [
      { name: text.slice(0, length), number: text.slice(length).trim() },
      { name: text.slice(-length), number: text.slice(0, -length).trim() },
    ];
    const found = ends.find(({ name }) => CURRENCIES.some(({ typed }) => typed.test(name)));
    if (found) return found;
  }
  return undefined;
}

export function writeMoney({ amount, currency }: Money, language: LanguageCode): string {
  const { code, minor } = currency;
  const whole = Math.floor(amount);
  const hasChange = minor !== undefined && whole < amount;
  const digits = digitsOf(amount, language, hasChange ? minor.decimals : 0);
  const parts: [number, MoneyUnit][] = hasChange
    ? [
        [whole, code],
        [Math.round((amount - whole) * 10 ** minor.decimals), minor.unit],
      ]
    : [[amount, code]];
  return DRAFT_WORDS[language].money(digits, code, parts);
}
