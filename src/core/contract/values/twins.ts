import { perLanguage } from "../../language/patterns.ts";
import type { DateMention } from "./dates.ts";

const link = perLanguage(
  ({ any, dates }) =>
    new RegExp(`^[\\s,،]*(?:\\(\\s*(?:${any(dates.sameAs)})?|${any(dates.sameAs)})[\\s:]*$`),
);

/** One day given in two calendars: «١٤٤٦/٧/١هـ الموافق ٢٠٢٥/١/١م». */
export function twinsOf(dates: readonly DateMention[]): [DateMention, DateMention][] {
  return dates.flatMap((first, index): [DateMention, DateMention][] => {
    const second = dates[index + 1];
    const isTwin =
      second?.line === first.line &&
      second.calendar !== first.calendar &&
      link(first.line.language).test(first.line.lower.slice(first.end, second.start));
    return isTwin ? [[first, second]] : [];
  });
}
