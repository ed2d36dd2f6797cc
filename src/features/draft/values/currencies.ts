import {
  SMALL_CHANGE,
  type CurrencyCode,
  type MoneyUnit,
} from "../../../core/language/draft/draft-words.ts";
import { draftWords } from "../../../core/language/draft/draft.ts";
import { plain } from "../../../core/text/plain.ts";

export interface Currency {
  readonly code: CurrencyCode;
  /** What users type for it, in any language. */
  readonly typed: RegExp;
  readonly minor?: { readonly unit: MoneyUnit; readonly decimals: number };
}

export const CURRENCIES = (Object.keys(SMALL_CHANGE) as CurrencyCode[]).map((code): Currency => {
  const change = SMALL_CHANGE[code];
  const names = draftWords(({ moneyNames }) => moneyNames[code]);
  const others = draftWords(({ typed }) => typed[code] ?? "");
  return {
    code,
    typed: new RegExp(`^(?:${code}|${plain(names)}|${plain(others)})$`, "i"),
    minor: change && { unit: change[0], decimals: change[1] },
  };
});
