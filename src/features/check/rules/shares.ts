import { lineOf } from "../../../core/contract/lines.ts";
import { after, before, type Mention } from "../../../core/contract/mention.ts";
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
    any: new RegExp(any(words) + WORD_END),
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

type ShareUnit = ReturnType<typeof patterns>["units"][number];

function sharesIn(stretch: Mention, { any, next }: ShareUnit): Share[] {
  const { line, start } = stretch;
  const text = lowerOf(stretch);
  if (!any.test(text)) return [];
  return findFigures(lineOf(text, line.language), text).flatMap((figure): Share | [] => {
    const unitEnd = endOf(next, text, figure.end);
    if (unitEnd === undefined) return [];
    const halfEnd = endOf(patterns(line.language).andHalf, text, unitEnd);
    const value = (figure.readings[0] ?? 0) + (halfEnd ? 0.5 : 0);
    return { line, start: start + figure.start, end: start + (halfEnd ?? unitEnd), value };
  });
}

function unitFault(stretches: readonly Mention[], unit: ShareUnit): Fault | undefined {
  const { size } = unit;
  const stated = stretches.flatMap((stretch) => sharesIn(stretch, unit));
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
