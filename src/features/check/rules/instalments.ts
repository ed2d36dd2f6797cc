import { after, quoteOf } from "../../../core/contract/mention.ts";
import { disagrees, type Quantity } from "../../../core/contract/values/quantities.ts";
import { MEASURES } from "../../../core/contract/values/units.ts";
import { perLanguage } from "../../../core/language/patterns.ts";
import { divisionsOf, lowerOf, type Division, type Stretch } from "../divisions.ts";
import type { CheckRule, Fault } from "../finding.ts";
import { isSlipOf, percentFault, totalOf } from "../totals.ts";

const patterns = perLanguage(({ any, whole, sums }) => ({
  paid: new RegExp(whole(sums.paid)),
  asFollows: new RegExp(whole(sums.asFollows)),
  price: new RegExp(whole(sums.price)),
  rest: new RegExp(whole(sums.rest)),
  noPart: new RegExp(whole(sums.noPart)),
  times: new RegExp(`^\\)?\\s*${any(sums.instalments)}[\\s,،]*${any(sums.each)}[\\s:(]*$`),
}));

const NEAR_LINES = 3;

/** A payment that is made a number of times. */
interface Part {
  readonly amount: Quantity;
  readonly times: number;
}

/** The parts in which a price is paid must come to the price, or to 100%. */
export const instalments: CheckRule = {
  name: "instalments",
  check: (contract) =>
    divisionsOf(contract).flatMap((division, index, all) =>
      faultOf(division, all.slice(Math.max(index - 2, 0), index)),
    ),
};

const isMoney = ({ kind }: Quantity): boolean => kind === "money";

function partsIn({ quantities }: Stretch, kind: Quantity["kind"]): Part[] {
  return quantities.flatMap((amount, index): Part | [] => {
    if (amount.kind !== kind || amount.equals) return [];
    const count = quantities[index - 1];
    const isCounted =
      count?.kind === "number" &&
      count.line === amount.line &&
      patterns(amount.line.language).times.test(after(count, amount.start - count.end));
    return { amount, times: isCounted ? (count.readings[0] ?? 1) : 1 };
  });
}

/** Undefined unless each item states one part and nothing else. */
function listed(items: readonly Stretch[], kind: Quantity["kind"]): Part[] | undefined {
  const stated = items.map((item) => partsIn(item, kind));
  const [from, to] = [
    stated.findIndex(({ length }) => length > 0),
    stated.findLastIndex(({ length }) => length > 0),
  ];
  const isOpen = (item: Stretch, index: number): boolean => {
    const { noPart, rest } = patterns(item.line.language);
    const parts = stated[index] ?? [];
    if (parts.length === 0)
      return (
        rest.test(lowerOf(item)) ||
        (index > from && index < to) ||
        item.line.block.cell === undefined
      );
    return parts.length > 1 || (parts[0]?.times === 1 && noPart.test(lowerOf(item)));
  };
  return items.length < 2 || items.some(isOpen) ? undefined : stated.flat();
}

/** "… $900, payable as follows: $300 on signing and $600 on delivery". */
function inSentence(lead: Stretch, from: number, kind: Quantity["kind"]): Part[] | undefined {
  const { noPart, rest } = patterns(lead.line.language);
  const parts = partsIn(lead, kind).filter(({ amount }) => amount.start >= from);
  const tail = lead.line.lower.slice(parts.at(-1)?.amount.end, lead.end);
  const isCounted = parts.some(({ times }) => times > 1);
  const isOpen =
    rest.test(tail) ||
    lowerOf(lead).includes("[") ||
    noPart.test(isCounted ? tail : lead.line.lower.slice(from, lead.end));
  return (parts.length > 1 || isCounted) && !isOpen ? parts : undefined;
}

/** The price, where a sentence just before gave it and nothing else. */
function priceBefore(lead: Stretch, earlier: readonly Division[]): Quantity | undefined {
  const last = earlier.findLast((one) => one.lead.quantities.some(isMoney))?.lead;
  const [price, other] = last?.quantities.filter((one) => isMoney(one) && !one.equals) ?? [];
  const { price: named, noPart } = patterns(lead.line.language);
  return last &&
    !other &&
    lead.line.order - last.line.order <= NEAR_LINES &&
    named.test(lowerOf(last)) &&
    !noPart.test(lowerOf(last))
    ? price
    : undefined;
}

function faultOf({ lead, items, isHeading }: Division, earlier: readonly Division[]): Fault | [] {
  const { paid, asFollows, rest, noPart } = patterns(lead.line.language);
  const text = lowerOf(lead);
  if (!paid.test(text)) return [];
  const cue = text.search(asFollows);
  // "… $900, and $300 is paid now and the balance of $600 in May" needs no other cue.
  const first = rest.test(text) ? lead.quantities.find(isMoney) : undefined;
  const from = cue < 0 ? (first?.end ?? lead.end) : lead.start + cue;
  const partsOf = (kind: Quantity["kind"]): Part[] | undefined =>
    items.length > 0 ? listed(items, kind) : inSentence(lead, from, kind);
  const stated = lead.quantities.filter(
    (one) => !one.equals && (items.length > 0 || one.end <= from),
  );
  const [own, ...others] = stated.filter(isMoney);
  const isAnnounced = cue >= 0 || isHeading;
  const price = own ?? (isAnnounced ? priceBefore(lead, earlier) : undefined);
  if (others.length > 0 || noPart.test(lead.line.lower.slice(lead.start, from))) return [];

  const percents = stated.some(({ kind }) => kind === "percent") ? undefined : partsOf("percent");
  const inPercent =
    percents && isAnnounced
      ? percentFault(
          percents.map(({ amount }) => amount),
          totalOf(percents),
        )
      : undefined;
  const parts = partsOf("money");
  if (inPercent || !price?.unit || !parts) return inPercent ?? [];
  const { base, size } = MEASURES[price.unit];
  const amounts = parts.map(({ amount }) => amount);
  if (
    amounts.some(({ unit }) => !unit || MEASURES[unit].base !== base) ||
    [price, ...amounts].some(disagrees)
  )
    return [];
  const [whole = 0] = price.readings;
  // A table may close with its own total.
  const total =
    totalOf(
      parts.filter(
        ({ amount }, index) =>
          index < parts.length - 1 ||
          !amount.line.block.cell ||
          totalOf([{ amount, times: 1 }]) / size !== whole,
      ),
    ) / size;
  // Each of several equal payments may have been rounded.
  const rounding = parts.reduce((sum, { times }) => sum + (times > 1 ? times : 0), 0.005);
  return Math.abs(total - whole) > rounding && isSlipOf(total, whole)
    ? {
        severity: "warning",
        message: { code: "parts-differ", total, stated: quoteOf(price) },
        evidence: [price, ...amounts],
      }
    : [];
}
