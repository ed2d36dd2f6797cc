import type { TFunction } from "i18next";
import type { LanguageCode } from "../core/language/language.ts";
import type { Worked } from "../core/proposal/gates/workings.ts";

const SIGNS = { add: " + ", subtract: " − ", multiply: " × ", divide: " ÷ " } as const;
/** 4 January 1970 was a Sunday. */
const weekday = (day: number, language: LanguageCode): string =>
  new Date(Date.UTC(1970, 0, 4 + day)).toLocaleDateString(language, {
    weekday: "long",
    timeZone: "UTC",
  });

/** A sum as the lawyer reads it. `quoted` keeps each value's own direction. */
export function workedText(
  { operation, values, result, weekend }: Worked,
  t: TFunction,
  language: LanguageCode,
  quoted = (words: string): string => words,
): string {
  const sum =
    operation === "least" || operation === "greatest" || operation === "months-between"
      ? t(`working.${operation}`, { values: values.map(quoted).join(" | ") })
      : values.map(quoted).join(SIGNS[operation]);
  const days = weekend?.map((day) => weekday(day, language)).join(" · ");
  return `${sum} = ${quoted(result)}${days ? ` (${t("working.weekend", { days })})` : ""}`;
}
