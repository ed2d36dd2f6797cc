import { after, before, quoteOf, sentenceOf } from "../../../core/contract/mention.ts";
import { singleDay } from "../../../core/contract/named-dates.ts";
import { shifted } from "../../../core/contract/timeline.ts";
import type { Quantity } from "../../../core/contract/values/quantities.ts";
import { groupBy } from "../../../core/group-by.ts";
import { perLanguage } from "../../../core/language/patterns.ts";
import type { CheckRule, Fault } from "../finding.ts";
import { spansOf, type Span } from "../spans.ts";

/** In days. The first and last may each be counted or not, and a lunar month is fixed by sighting. */
const MARGIN = 3;
/** A term of whole years often runs on to the end of its month. */
const DAYS_IN_MONTH = 31;

/** In characters: the term may be stated in the sentence before its dates. */
const NEARBY = 80;

const patterns = perLanguage(({ any, whole, dates }) => ({
  lasts: new RegExp(`${whole(dates.lasts)}[\\s:(]*$`),
  named: new RegExp(`^[\\s-]*${any(dates.term)}`),
  other: new RegExp(whole(dates.otherPeriod)),
}));

/** "For one year, from 1 March 2027 to 31 August 2028". */
export const termLengths: CheckRule = {
  name: "term-length",
  check(contract) {
    const periods = groupBy(
      contract.quantities.filter(({ kind }) => kind === "period"),
      ({ line }) => line,
    );
    return spansOf(contract).flatMap((span) => faultOf(span, periods.get(span.start.line) ?? []));
  },
};

function faultOf({ start, end }: Span, periods: readonly Quantity[]): Fault | [] {
  const { lasts, named, other } = patterns(start.line.language);
  const [first, last, sentence] = [singleDay(start), singleDay(end), sentenceOf(start)];
  if (!first || !last || last.compare(first) < 0 || end.line !== start.line) return [];
  const near = periods.filter(
    (one) =>
      one.start >= Math.min(sentence.start, start.start - NEARBY) &&
      one.end <= Math.max(sentence.end, end.end),
  );
  const stated = near.filter(
    (one) =>
      (lasts.test(before(one, 60)) || named.test(after(one, 20))) &&
      // A renewal, a trial or a notice has a length of its own.
      !other.test(
        start.line.lower.slice(
          Math.max(Math.min(one.start - 40, end.end), 0),
          Math.max(one.end + 12, start.start),
        ),
      ),
  );
  const [term] = stated;
  const due = term && shifted(start, term, 1);
  if (!term || !due || stated.length > 1) return [];
  const isRounded = last.add({ days: 1 }).day === 1 && term.unit !== "day";
  const off = Math.abs(last.compare(due));
  const fits =
    off <= (isRounded ? DAYS_IN_MONTH - MARGIN - 1 : MARGIN) ||
    near.some((one) => Math.abs(shifted(start, one, 1)?.compare(last) ?? Infinity) <= MARGIN);
  return fits
    ? []
    : {
        severity: "warning",
        message: {
          code: "term-differs",
          term: quoteOf(term),
          start: quoteOf(start),
          end: quoteOf(end),
        },
        evidence: [term, start, end],
      };
}
