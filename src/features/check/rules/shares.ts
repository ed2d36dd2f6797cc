import { after, before, mentionsOf, type Mention } from "../../../core/contract/mention.ts";
import { findFigures } from "../../../core/contract/values/figures.ts";
import { endOf, perLanguage, WORD_END } from "../../../core/language/patterns.ts";
import { divisionsOf, lowerOf, type Division } from "../divisions.ts";
import type { CheckRule, Fault } from "../finding.ts";
import { percentFault, totalOf } from "../totals.ts";

const patterns = perLanguage(({ any, whole, and, sums, numbers }) => ({
  shared: new RegExp(whole(sums.shared)),
  rest: new RegExp(whole(sums.rest)),
  noPart: new RegExp(whole(sums.noPart)),
  outOf: new RegExp(`${whole(sums.outOf)}[\\s(]*$`),
  andHalf: new RegExp(`\\s${any(and)}\\s?${any(numbers.denominators[2] ?? "")}${WORD_END}`, "y"),
  units: sums.shareUnits.map(({ words, whole: size }) => ({
    size,
    any: new RegExp(any(words) + WORD_END, "g"),
    next: new RegExp(`\\)?\\s{0,2}${any(words)}${WORD_END}`, "y"),
  })),
}));

/** The shares in which something is held or divided must make the whole: 100%, six دانگ or 24 قيراط. */
export const shares: CheckRule = {
  name: "shares",
  check: (contract) => divisionsOf(contract).flatMap(faultOf),
};

function faultOf(division: Division): Fault[] {
  const { lead, items } = division;
  const { shared, rest, noPart, units } = patterns(lead.line.language);
  const stretches = [lead, ...items];
  const text = stretches.map(lowerOf).join("\n");
  if (!shared.test(text) || rest.test(text) || noPart.test(text)) return [];
  const inUnits = units.flatMap((unit) => unitFault(stretches, unit) ?? []);
  const percents = (items.length > 0 ? items : [lead]).map(({ quantities }) =>
    quantities.filter(({ kind }) => kind === "percent"),
  );
  const parts = percents.flat();
  // "60% of the first fund and 30% of the second" divides two things.
  const isOfOne = parts.slice(1).every((part) => !/^\)? of /.test(after(part, 6)));
  const isDivided =
    parts.length > 1 &&
    isOfOne &&
    shared.test(items.length > 0 ? lowerOf(lead) : text) &&
    (items.length === 0 || percents.every(({ length }) => length === 1));
  const inPercent = isDivided
    ? percentFault(parts, totalOf(parts.map((amount) => ({ amount, times: 1 }))))
    : undefined;
  return inPercent ? [inPercent] : inUnits;
}

interface Share extends Mention {
  readonly value: number;
}

function unitFault(
  stretches: readonly Mention[],
  { size, any, next }: ReturnType<typeof patterns>["units"][number],
): Fault | undefined {
  const stated = stretches.flatMap(({ line, start, end }) =>
    mentionsOf(line, any).length === 0
      ? []
      : findFigures(line, line.lower).flatMap((figure): Share | [] => {
          const unitEnd =
            figure.start >= start && figure.end <= end
              ? endOf(next, line.lower, figure.end)
              : undefined;
          if (unitEnd === undefined) return [];
          const halfEnd = endOf(patterns(line.language).andHalf, line.lower, unitEnd);
          return {
            line,
            start: figure.start,
            end: halfEnd ?? unitEnd,
            value: (figure.readings[0] ?? 0) + (halfEnd ? 0.5 : 0),
          };
        }),
  );
  const parts = stated.filter(({ value }) => value !== size);
  // "Two out of the seller's three" is a part of a part.
  const isNested = parts.some((part) => patterns(part.line.language).outOf.test(before(part, 12)));
  const total = parts.reduce((sum, { value }) => sum + value, 0);
  // Less than the whole is a slip only where the whole is said to be shared.
  const isWrong =
    total > size || (total < size && total > size / 2 && stated.length - parts.length === 1);
  return parts.length > 1 && !isNested && isWrong && total < size * 2
    ? {
        severity: "warning",
        message: { code: "shares-differ", total, whole: size },
        evidence: parts,
      }
    : undefined;
}
