import { before, quoteOf } from "../../../core/contract/mention.ts";
import { singleDay } from "../../../core/contract/named-dates.ts";
import { isLunar, isSameDay, weekdayOf } from "../../../core/contract/values/calendars.ts";
import type { DateMention } from "../../../core/contract/values/dates.ts";
import { twinsOf } from "../../../core/contract/values/twins.ts";
import { choiceOf, perLanguage, WORD_START } from "../../../core/language/patterns.ts";
import type { Fault, CheckRule } from "../finding.ts";

const weekdays = perLanguage(({ any, dates }) => {
  const { source, keyOf } = choiceOf(
    dates.weekdays.map((name, index) => [index, any(name)] as const),
  );
  return {
    keyOf,
    pattern: new RegExp(
      `${WORD_START}${source}[\\s,،]*(?:(?:${any(dates.sameAs)}|the)[\\s:]*)?$`,
      "d",
    ),
  };
});

export const impossibleDates: CheckRule = {
  name: "impossible-date",
  check: ({ dates }) => [
    ...dates.flatMap(noSuchDay),
    ...dates.flatMap(wrongWeekday),
    ...twinsOf(dates).flatMap(differentDays),
  ],
};

function noSuchDay(date: DateMention): Fault | [] {
  return date.days.length > 0
    ? []
    : {
        severity: "error",
        message: { code: "impossible-date", date: quoteOf(date) },
        evidence: [date],
      };
}

function wrongWeekday(date: DateMention): Fault | [] {
  const { pattern, keyOf } = weekdays(date.line.language);
  const lead = before(date, 30);
  const [match, day] = [pattern.exec(lead), singleDay(date)];
  // A lunar date falls on different weekdays in different countries.
  if (!match || !day || isLunar(day) || keyOf(match) === weekdayOf(day)) return [];
  const start = date.start - lead.length + match.index;
  const weekday = {
    line: date.line,
    start,
    end: start + (match.slice(1).find(Boolean)?.length ?? 0),
  };
  return {
    severity: "error",
    message: { code: "wrong-weekday", date: quoteOf(date), weekday: quoteOf(weekday) },
    evidence: [{ ...date, start }],
  };
}

function differentDays([first, second]: [DateMention, DateMention]): Fault | [] {
  const [a, b] = [singleDay(first), singleDay(second)];
  if (!a || !b || isSameDay(a, b)) return [];
  return {
    severity: "error",
    message: { code: "calendars-differ", first: quoteOf(first), second: quoteOf(second) },
    evidence: [{ ...first, end: second.end }],
  };
}
