import { quoteOf } from "../../../core/contract/mention.ts";
import {
  agree,
  disagrees,
  isExchange,
  type Quantity,
} from "../../../core/contract/values/quantities.ts";
import type { Fault, CheckRule } from "../finding.ts";

/** Nothing shows which of the two was meant, so there is no mend. */
export const wordsAndDigits: CheckRule = {
  name: "words-and-digits",
  check: ({ quantities }) => [
    ...quantities.filter(disagrees).flatMap(faultOf),
    ...quantities.flatMap(wrongExchange),
  ],
};

function wrongExchange(second: Quantity): Fault | [] {
  const first = second.equals;
  // One whose own words and digits differ has been reported.
  return !first || agree(first, second) || [first, second].some(disagrees)
    ? []
    : {
        severity: "error",
        message: { code: "rial-toman", first: quoteOf(first), second: quoteOf(second) },
        evidence: [{ ...first, end: second.end }],
      };
}

function faultOf(quantity: Quantity): Fault | [] {
  const [a, b] = quantity.figures;
  if (!a || !b) return [];
  const values = { first: quoteOf(a), second: quoteOf(b) };
  const code = isExchange(a, b)
    ? "rial-toman"
    : agree({ ...a, unit: undefined }, b) && a.unit !== "cent" && b.unit !== "cent"
      ? "two-currencies"
      : "words-digits";
  // "Two (3)" with no unit could be a count and then the number of a list's item.
  const isListItem =
    quantity.unit === undefined &&
    b.form === "digits" &&
    new RegExp(`\\(${String(Number(b.readings[0]) - 1)}\\)`).test(a.line.text.slice(0, a.start));
  return {
    severity: isListItem ? "warning" : "error",
    message: { code, ...values },
    evidence: [quantity],
  };
}
