/** Why an answer cannot be placed. The locales word each. */
export type Unreadable =
  | "not-text"
  | "too-long"
  | "not-a-number"
  | "ambiguous-number"
  | "too-precise"
  | "no-currency"
  | "ambiguous-currency"
  | "not-a-currency"
  | "other-currency"
  | "over-price"
  | "not-an-area"
  | "not-a-count"
  | "not-a-period"
  | "no-unit"
  | "not-hours"
  | "not-a-percentage"
  | "not-a-date"
  | "no-such-day"
  | "ambiguous-date";

export type Parsed<T> = { readonly value: T } | { readonly problem: Unreadable };

export const valueIn = <T>(reading: Parsed<T> | undefined): T | undefined =>
  reading && "value" in reading ? reading.value : undefined;
