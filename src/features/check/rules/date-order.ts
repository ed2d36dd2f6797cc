import { quoteOf } from "../../../core/contract/mention.ts";
import type { CheckRule, Fault } from "../finding.ts";
import { spansOf, type Span } from "../spans.ts";

export const dateOrder: CheckRule = {
  name: "date-order",
  check: (contract) => spansOf(contract).flatMap(faultOf),
};

function faultOf({ start, end, isCertain }: Span): Fault | [] {
  const isComparable = [start, end].every(({ hasYear, days }) => hasYear && days.length > 0);
  // A day and month that could be either way round must be out of order both ways.
  const isBackwards = start.days.every((first) =>
    end.days.every((last) => last.compare(first) < 0),
  );
  return isComparable && isBackwards
    ? {
        severity: isCertain ? "error" : "warning",
        message: { code: "ends-before-start", start: quoteOf(start), end: quoteOf(end) },
        evidence: [start, end],
      }
    : [];
}
