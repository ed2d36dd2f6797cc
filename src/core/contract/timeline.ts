import type { CalendarDate, DateDuration } from "@internationalized/date";
import { groupBy } from "../group-by.ts";
import { endOf, inAnyLanguage, matchAt, perLanguage, WORD_END } from "../language/patterns.ts";
import type { Calendar } from "../language/traits.ts";
import type { Unit } from "../language/vocabulary/vocabulary.ts";
import type { Contract } from "./contract.ts";
import { after, before, sentenceOf, textOf, type Mention } from "./mention.ts";
import { namedDates, singleDay, type NamedDates } from "./named-dates.ts";
import { inCalendar } from "./values/calendars.ts";
import type { DateMention } from "./values/dates.ts";
import { disagrees, type Quantity } from "./values/quantities.ts";
import { twinsOf } from "./values/twins.ts";

/** A date that the document states, or a deadline that it counts from some event. */
export interface Moment extends Mention {
  /** Absent where the document does not give the starting date, or counts in business days. */
  readonly day?: CalendarDate;
  /** Where the starting date stands, for a day that was computed. */
  readonly from?: DateMention;
}

const STEPS: Readonly<Partial<Record<Unit, keyof DateDuration>>> = {
  day: "days",
  week: "weeks",
  month: "months",
  year: "years",
};

const LONGEST_EVENT = 50;

const patterns = perLanguage(({ any, whole, dates, references }) => ({
  direction: new RegExp(
    `(?:'s?|\\))?[\\s,،]{1,3}(?:(?:written |prior )*notice )?(?:(${any(dates.before)})|${any(dates.after)})${WORD_END}\\s{0,3}`,
    "y",
  ),
  lead: new RegExp(`(?:${inAnyLanguage((words) => words.dates.lead)} )*["«]?`, "y"),
  ofContract: new RegExp(any(dates.ofContract) + WORD_END, "y"),
  calendars: Object.entries(dates.adjectives).map(
    ([calendar, words]) => [calendar as Calendar, new RegExp(any(words))] as const,
  ),
  notOurs: new RegExp(`${whole(dates.notOurs)}[^;؛]{0,70}$`),
  statute: new RegExp(`${whole(references.statute)}([^;؛]{0,70})$`),
  ours: new RegExp(whole(dates.appointed)),
  within: new RegExp(`${whole(dates.within)}[\\s(]*$`),
  since: new RegExp(`${whole(dates.after)}\\s*(?:${any(dates.lead)}\\s*)*$`),
}));

/** Dated moments in order of time, then the others in the document's order. */
export function timelineOf(contract: Contract): Moment[] {
  const { sides } = contract;
  const isListed = ({ line }: Mention): boolean => sides.length === 0 || line.language === sides[0];
  const repeated = new Set(twinsOf(contract.dates).map(([, second]) => second));
  const stated = contract.dates.flatMap((date): Moment | [] => {
    const day = singleDay(date);
    return day && !repeated.has(date) && isOurs(date)
      ? { line: date.line, start: date.start, end: date.end, day }
      : [];
  });
  const anchors = namedDates(contract);
  const datesByLine = groupBy(contract.dates, ({ line }) => line);

  const counted = contract.quantities.flatMap((period): Moment | [] => {
    const { line, start } = period;
    const { direction, lead, ofContract } = patterns(line.language);
    const link = period.kind === "period" ? matchAt(direction, line.lower, period.end) : null;
    if (!link)
      return period.kind === "period"
        ? (deadlineOf(period, datesByLine.get(line) ?? [], anchors) ?? [])
        : [];
    const linked = period.end + link[0].length;
    const at = endOf(lead, line.lower, linked) ?? linked;
    const explicit = datesByLine
      .get(line)
      ?.find((date) => date.start >= linked && date.start <= at);
    const name = anchors.named.find(
      (one) =>
        one.date.line.language === line.language &&
        [linked, at].some((place) => line.lower.startsWith(one.name, place)),
    );
    const ownEnd = endOf(ofContract, line.lower, linked);
    const from = explicit ?? name?.date ?? (ownEnd === undefined ? undefined : anchors.made);
    const event =
      /^[^,،.;؛:(]{0,60}(?![^\s,،.;؛:(])/
        .exec(after({ line, start, end: linked }, 61))?.[0]
        .trimEnd() ?? "";
    const end =
      explicit?.end ??
      (name
        ? line.lower.indexOf(name.name, linked) + name.name.length
        : (ownEnd ?? linked + event.length));
    const day = from && shifted(from, period, link[1] === undefined ? 1 : -1);
    // "Thirty days of service" is no deadline.
    const isDeadline =
      from !== undefined ||
      !/ of\s*$/.test(link[0]) ||
      /within/.test(textOf(sentenceOf(period)).toLowerCase());
    return isDeadline ? { line, start, end, day, from: day && from } : [];
  });

  const moments = [...stated, ...counted].filter(isListed);
  return moments.sort(
    (a, b) =>
      (a.day && b.day ? a.day.compare(b.day) : Number(!a.day) - Number(!b.day)) ||
      a.line.order - b.line.order ||
      a.start - b.start,
  );
}

/** The date of a statute or a birth is no part of this deal. */
function isOurs(date: DateMention): boolean {
  const { notOurs, statute, ours } = patterns(date.line.language);
  const lead = before(date, 90);
  const between = statute.exec(lead)?.[1];
  return !notOurs.test(lead) && (between === undefined || ours.test(between));
}

/** «پس از اخطار، ظرف ۱۰ روز»: the starting event comes first, or is not named. */
function deadlineOf(
  period: Quantity,
  dates: readonly DateMention[],
  { named, made }: NamedDates,
): Moment | undefined {
  const { line, end } = period;
  const { within, since, ofContract } = patterns(line.language);
  const lead = within.exec(before(period, 50))?.[0];
  if (lead === undefined) return undefined;
  const start = period.start - lead.length;
  const eventEnd = start - (/[\s,،]*$/.exec(before({ line, start, end }, 4))?.[0].length ?? 0);
  const isSince = (at: number): boolean => since.test(line.lower.slice(Math.max(at - 40, 0), at));
  const explicit = dates.find((date) => date.end === eventEnd && isSince(date.start));
  const name = named.find(
    (one) => line.lower.endsWith(one.name, eventEnd) && isSince(eventEnd - one.name.length),
  );
  const isFromSigning = Array.from(
    { length: Math.min(LONGEST_EVENT, eventEnd) },
    (_, back) => eventEnd - back - 1,
  ).some((at) => endOf(ofContract, line.lower, at) === eventEnd && isSince(at));
  const from = explicit ?? name?.date ?? (isFromSigning ? made : undefined);
  const day = from && shifted(from, period, 1);
  return { line, start, end, day, from: day && from };
}

/** Months and years are those of the starting date's calendar, unless the period names its own. */
export function shifted(
  from: DateMention,
  period: Quantity,
  sign: number,
): CalendarDate | undefined {
  const [day, step, [count = 0]] = [
    singleDay(from),
    period.unit && STEPS[period.unit],
    period.readings,
  ];
  const named = patterns(period.line.language).calendars.find(([, era]) =>
    era.test(textOf(period).toLowerCase()),
  )?.[0];
  const isDoubtful = !Number.isInteger(count) || count > 36_500 || disagrees(period);
  return day && step && !isDoubtful
    ? inCalendar(day, named ?? from.calendar).add({ [step]: count * sign })
    : undefined;
}
