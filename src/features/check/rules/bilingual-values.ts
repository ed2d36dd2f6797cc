import { pairsOf } from "../../../core/contract/bilingual.ts";
import { quoteOf, textOf } from "../../../core/contract/mention.ts";
import type { Quantity } from "../../../core/contract/values/quantities.ts";
import { isSameValue, type Value } from "../../../core/contract/values/values.ts";
import { groupBy } from "../../../core/group-by.ts";
import type { Fault, CheckRule } from "../finding.ts";

export const bilingualValues: CheckRule = {
  name: "bilingual-value",
  check(contract) {
    const byLine = groupBy<Value, unknown>(
      [...contract.dates, ...contract.quantities],
      ({ line }) => line,
    );
    return pairsOf(contract)
      .filter((pair) => pair.every((side) => side.length > 0))
      .flatMap((pair) => {
        const [first = [], second = []] = pair.map((side) =>
          side.flatMap((line) => byLine.get(line) ?? []),
        );
        return compare(first, second);
      });
  },
};

/** A bare number in words may be an article, and a year may be cut short in one language. */
function isCount(number: Quantity): boolean {
  return (
    number.figures.some(({ form }) => form === "digits") &&
    !/^(?:19|20|14)\d\d$/.test(textOf(number))
  );
}

function compare(first: readonly Value[], second: readonly Value[]): Fault[] {
  const unmatched = (own: readonly Value[], other: readonly Value[]): Value[] =>
    own.filter(
      (value) =>
        (value.kind !== "number" || isCount(value)) &&
        !other.some((one) => isSameValue(value, one)),
    );
  const [left, right] = [unmatched(first, second), unmatched(second, first)];
  const differing = left.flatMap((value): Fault | [] => {
    const rival = right.find(({ kind }) => kind === value.kind);
    if (!rival) return [];
    right.splice(right.indexOf(rival), 1);
    // A month may be translated as thirty days on purpose.
    const isCertain =
      value.kind === "date" ||
      (rival.kind !== "date" &&
        value.kind !== "number" &&
        (value.unit === rival.unit || value.kind === "money"));
    return {
      severity: isCertain ? "error" : "warning",
      message: { code: "values-differ", first: quoteOf(value), second: quoteOf(rival) },
      evidence: [value, rival],
    };
  });
  const paired = new Set(differing.flatMap(({ evidence }) => evidence));
  const alone = [...left, ...right].filter(
    (value) =>
      !paired.has(value) &&
      // A figure with no words beside it serves both languages.
      /\p{L}/u.test(value.line.text) &&
      value.kind !== "number" &&
      (value.kind !== "period" || Number(value.readings[0]) > 1),
  );
  return [
    ...differing,
    ...alone.map((value): Fault => ({
      severity: "warning",
      message: { code: "value-in-one-language", value: quoteOf(value) },
      evidence: [value],
    })),
  ];
}
