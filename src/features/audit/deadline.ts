import { parseDate } from "@internationalized/date";
import type { Contract } from "../../core/contract/contract.ts";
import { lineOf } from "../../core/contract/lines.ts";
import { before, quoteOf, sentenceOf, textOf } from "../../core/contract/mention.ts";
import { singleDay } from "../../core/contract/named-dates.ts";
import { inCalendar, isoOf } from "../../core/contract/values/calendars.ts";
import { findDates } from "../../core/contract/values/dates.ts";
import { disagrees } from "../../core/contract/values/quantities.ts";
import { isWithheld } from "../../core/contract/visible.ts";
import type { Statement } from "../../core/document/tables/statement.ts";
import { fragment, says, sourceOf } from "../../core/language/audit/cues.ts";
import { LANGUAGES } from "../../core/language/language.ts";
import { languageOf } from "../../core/language/script.ts";
import type { Calendar } from "../../core/language/traits.ts";
import type { Quotation } from "./finding.ts";

/** The contract's period for objecting to a statement. Days are YYYY-MM-DD. */
export interface Deadline {
  readonly period: string;
  readonly evidence: Quotation;
  /** The day of receipt, or else the statement's own date, which is no later. */
  readonly from?: string;
  /** Absent with no starting day, and for business days, since holidays are not known. */
  readonly day?: string;
  readonly calendar: Calendar;
}

const STEPS = { day: "days", week: "weeks", month: "months", year: "years" } as const;
const OBJECTION = new RegExp(sourceOf("objection"));
const AFTERWARDS = new RegExp(fragment("afterObjection"));
const OTHER_DATE = new RegExp(fragment("otherDate"));

export function deadlineOf(
  contract: Contract,
  statement: Statement,
  received?: string,
): Deadline | undefined {
  const [period] = contract.quantities
    .flatMap((quantity) => {
      const sentence = sentenceOf(quantity);
      const text = textOf(sentence).toLowerCase();
      const isOn = quantity.kind === "period" && OBJECTION.test(text) && says(text, "statement");
      const isOther =
        AFTERWARDS.test(text) ||
        /\bpay\b[^,;]*\bnot\b/.test(before(quantity, 90)) ||
        /\bpa(?:y|id|yable)\b[^,;]*$/.test(before(quantity, 60).split(OBJECTION).at(-1) ?? "");
      const away = Math.abs(sentence.start + text.search(OBJECTION) - quantity.start);
      return isOn && !isOther && !isWithheld(quantity) ? { quantity, away } : [];
    })
    .sort((a, b) => a.away - b.away)
    .map(({ quantity }) => quantity);
  if (!period) return undefined;

  const { calendar } = LANGUAGES[period.line.language];
  const from = received ?? dateOf(statement, contract.hijri);
  const [[count = 0], step] = [
    period.readings,
    Object.entries(STEPS).find(([unit]) => unit === period.unit)?.[1],
  ];
  const isCountable =
    from !== undefined && step && Number.isInteger(count) && count < 10_000 && !disagrees(period);
  return {
    period: quoteOf(period),
    evidence: { block: period.line.block.id, quote: quoteOf(sentenceOf(period)) },
    from,
    day: isCountable
      ? isoOf(inCalendar(parseDate(from), calendar).add({ [step]: count }))
      : undefined,
    calendar,
  };
}

/** A scan's date has no sum to vouch for it, so it is never used. */
function dateOf({ prose }: Statement, hijri: Calendar): string | undefined {
  const [day] = prose
    .filter(({ box, block }) => !box && !block)
    .flatMap(({ text }) => findDates(lineOf(text, languageOf(text)), hijri))
    .filter((date) => says(before(date, 20), "date") && !OTHER_DATE.test(before(date, 30)))
    .slice(0, 1)
    .map(singleDay);
  return day && isoOf(day);
}
