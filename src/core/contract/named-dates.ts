import type { CalendarDate } from "@internationalized/date";
import { groupBy } from "../group-by.ts";
import { inAnyLanguage, perLanguage } from "../language/patterns.ts";
import type { Contract } from "./contract.ts";
import { before, textOf, type Mention } from "./mention.ts";
import { isSameDay } from "./values/calendars.ts";
import type { DateMention } from "./values/dates.ts";

export interface NamedDate {
  /** In plain lower case: "effective date", «تاریخ شروع». */
  readonly name: string;
  readonly date: DateMention;
}

export interface NamedDates {
  readonly named: readonly NamedDate[];
  /** The contract's own date. */
  readonly made?: DateMention;
}

const OF_THIS = new RegExp(`^\\s*${inAnyLanguage(({ dates }) => dates.ofThis)}`);

const patterns = perLanguage(({ any, whole, dates, terms }) => {
  const weekday = `(?:(?:${inAnyLanguage((words) => words.dates.beforeWeekday)} )?${any(...dates.weekdays)},? (?:${any(dates.sameAs)} )?)?`;
  return {
    made: new RegExp(`${any(dates.made)}\\s*${weekday}$`),
    label: new RegExp(`(${whole(dates.startName, dates.endName)})[^\\d.،,;؛]{0,25}$`),
    // Between a name and its date stands nothing that could shift or qualify the date.
    equals: new RegExp(
      `^["»)]?[\\s:]*(?:(?:${any(terms.means)}|${inAnyLanguage((words) => words.dates.is)})[\\s:]*){0,2}(?:the )?${weekday}$`,
    ),
    names: new RegExp(`^[^\\d.;؛"«]{0,45}["«(]$`),
    isDateName: new RegExp(whole(inAnyLanguage((words) => words.dates.noun))),
  };
});

export function singleDay({ days, hasYear }: DateMention): CalendarDate | undefined {
  return hasYear && days.length === 1 ? days[0] : undefined;
}

/** A name that the document gives to two different days is left out. */
export function namedDates({ dates, terms, lines }: Contract): NamedDates {
  const datesByLine = groupBy(dates.filter(singleDay), ({ line }) => line);
  const lead = (date: DateMention): string => {
    const label = lines[date.line.order - 1];
    const isBeside =
      date.start === 0 && label?.block.cell && label.block.cell.row === date.line.block.cell?.row;
    return isBeside ? `${label.lower}: ` : before(date);
  };
  const dateOf = (name: Mention, isNaming: boolean): DateMention | undefined => {
    const { equals, names } = patterns(name.line.language);
    if (isNaming)
      return datesByLine
        .get(name.line)
        ?.findLast(
          (date) =>
            date.end < name.start &&
            names.test(name.line.lower.slice(date.end, name.start)) &&
            !/\b(?:after|before|from|following|later|earlier)\b/.test(before(date, 40)),
        );
    const next = lines[name.line.order + 1];
    return (
      datesByLine
        .get(name.line)
        ?.find(
          (date) =>
            date.start > name.end && equals.test(name.line.lower.slice(name.end, date.start)),
        ) ??
      (next && equals.test(name.line.lower.slice(name.end))
        ? datesByLine.get(next)?.find(({ start }) => start === 0)
        : undefined)
    );
  };

  const defined = terms
    .flatMap(({ definitions }) => definitions)
    .filter((definition) =>
      patterns(definition.line.language).isDateName.test(textOf(definition).toLowerCase()),
    )
    .flatMap((definition): NamedDate | [] => {
      const date = dateOf(definition, definition.form === "naming");
      return date ? { name: textOf(definition).toLowerCase(), date } : [];
    });
  const labelled = [...datesByLine.values()].flat().flatMap((date): NamedDate | [] => {
    const [whole = "", name] = patterns(date.line.language).label.exec(lead(date)) ?? [];
    const gap = whole.slice(name?.length).replace(OF_THIS, "");
    return name !== undefined && patterns(date.line.language).equals.test(gap)
      ? { name, date }
      : [];
  });

  const named = [...groupBy([...defined, ...labelled], ({ name }) => name).values()].flatMap(
    ([first, ...others]) => {
      const day = first && singleDay(first.date);
      return day && others.every(({ date }) => date.days.every((other) => isSameDay(day, other)))
        ? first
        : [];
    },
  );
  const made = [...datesByLine.values()]
    .flat()
    .find((date) => patterns(date.line.language).made.test(lead(date)));
  return { named: named.sort((a, b) => b.name.length - a.name.length), made };
}
