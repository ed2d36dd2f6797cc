import type { Contract } from "../../core/contract/contract.ts";
import { before, sentenceOf } from "../../core/contract/mention.ts";
import { namedDates } from "../../core/contract/named-dates.ts";
import type { DateMention } from "../../core/contract/values/dates.ts";
import { twinsOf } from "../../core/contract/values/twins.ts";
import { groupBy } from "../../core/group-by.ts";
import { LANGUAGES } from "../../core/language/language.ts";
import { perLanguage } from "../../core/language/patterns.ts";

const patterns = perLanguage(({ any, whole, dates }) => ({
  starts: new RegExp(`${whole(dates.starts)}[^\\d]{0,60}$`),
  ends: new RegExp(`${whole(dates.ends)}[^\\d]{0,50}$|^\\s*-\\s*$`),
  endsAfter: new RegExp(`^[^\\d.]{0,25}${whole(dates.ends)}`),
  started: new RegExp(`^\\s*${any(dates.started)}`),
  ended: new RegExp(`^\\s*${any(dates.ended)}`),
  moved: new RegExp(whole(dates.moved)),
  startName: new RegExp(whole(dates.startName)),
  endName: new RegExp(whole(dates.endName)),
}));

/** A first day and a last day that belong together. */
export interface Span {
  readonly start: DateMention;
  readonly end: DateMention;
  /** False where they stand in different sentences. */
  readonly isCertain: boolean;
}

export function spansOf(contract: Contract): Span[] {
  const spans = [...spansIn(contract), ...namedSpansIn(contract)];
  return [...groupBy(spans, ({ end }) => end).values()].flatMap((same) => same.slice(0, 1));
}

/** "From … until …", within one paragraph. */
function spansIn({ dates }: Contract): Span[] {
  const twins = new Map(twinsOf(dates));
  const repeats = new Set(twins.values());
  const days = dates.filter((date) => !repeats.has(date));
  return days.flatMap((start, index) => {
    const end = days[index + 1];
    if (end?.line !== start.line) return [];
    const { starts, ends, endsAfter, started, ended, moved } = patterns(start.line.language);
    const { lower, language } = start.line;
    const gap = lower.slice((twins.get(start) ?? start).end, end.start);
    const sentence = sentenceOf(start);
    // The verb may come after the date: «در تاریخ … خاتمه می‌یابد».
    const isEnd =
      ends.test(gap) ||
      (LANGUAGES[language].verb === "last" && endsAfter.test(lower.slice(end.end))) ||
      (/^\s*and\s*$/.test(gap) && /between\s*$/.test(before(start, 12)));
    const isStart = starts.test(before(start, 90)) || /^\s*-\s*$/.test(gap) || started.test(gap);
    if (
      !isStart ||
      ended.test(gap) ||
      !isEnd ||
      gap.length > 200 ||
      moved.test(lower.slice(sentence.start, sentence.end))
    )
      return [];
    return [{ start, end, isCertain: end.end <= sentence.end }];
  });
}

function namedSpansIn(contract: Contract): Span[] {
  const { named } = namedDates(contract);
  return named.flatMap((end) => {
    const { startName, endName } = patterns(end.date.line.language);
    // "Pilot End Date" goes with "Pilot Start Date".
    const start = named.find(
      ({ name }) =>
        startName.test(name) && name.replace(startName, "") === end.name.replace(endName, ""),
    );
    return start && endName.test(end.name)
      ? { start: start.date, end: end.date, isCertain: true }
      : [];
  });
}
