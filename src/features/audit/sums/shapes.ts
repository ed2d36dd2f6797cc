import type { Decimal } from "decimal.js";
import { says } from "../../../core/language/audit/cues.ts";
import type { Equation } from "../equation.ts";
import { isInMinutes } from "../grid/entries.ts";
import type { Column } from "../grid/grid.ts";

type Four<Item> = readonly [Item, Item, Item, Item];

/** A product that a line of a bill may follow. */
export interface Shape {
  readonly rule: Equation["rule"];
  /** With "a" to "d" for the operands. */
  readonly pattern: string;
  /** How many of the first operands must be filled in. */
  readonly factors: number;
  readonly compute: (values: Four<Decimal>) => Decimal;
  readonly isNamed: (operands: Four<Column>, result: Column) => boolean;
}

const of = (amount: Decimal, percent: Decimal): Decimal => amount.times(percent).div(100);
const plus = (amount: Decimal, percent: Decimal): Decimal => amount.plus(of(amount, percent));
const less = (amount: Decimal, percent: Decimal): Decimal =>
  amount.minus(of(amount, percent.abs()));

export const isQuantity = ({ heading }: Column): boolean =>
  says(heading, "quantity", "time", "hours", "minutes", "use", "area") && !says(heading, "rate");
export const isRate = ({ heading, isPercent }: Column): boolean =>
  says(heading, "rate") && !isPercent;
const isPriced = ([a, b]: Four<Column>): boolean => isQuantity(a) && isRate(b);
const isLevied = ([, b]: Four<Column>, result: Column): boolean =>
  says(b.heading, "tax", "discount") || (b.isPercent && says(result.heading, "tax", "discount"));

/** True for a pattern with a number of its own, such as the 60 minutes of an hour. */
export const isScaled = (pattern = ""): boolean => /b [÷×] \d/.test(pattern);

const priced = (pattern: string, compute: Shape["compute"], factors = 2): Shape => ({
  rule: "quantity-rate",
  pattern,
  factors,
  compute,
  isNamed: isPriced,
});
const levied = (pattern: string, compute: Shape["compute"], factors: number): Shape => ({
  rule: "tax-discount",
  pattern,
  factors,
  compute,
  isNamed: isLevied,
});

export const PAIRS: readonly Shape[] = [
  priced("a × b", ([a, b]) => a.times(b)),
  {
    ...priced("a × b ÷ 60", ([a, b]) => a.times(b).div(60)),
    isNamed: (columns) => isPriced(columns) && isInMinutes(columns[0].heading),
  },
  // Units of six minutes, rates in cents or for a thousand, and rents by the month or the year.
  ...[10, 12, 100, 1000].map((over) =>
    priced(`a × b ÷ ${String(over)}`, ([a, b]) => a.times(b).div(over)),
  ),
  ...[3, 12, 60].map((times) =>
    priced(`a × b × ${String(times)}`, ([a, b]) => a.times(b).times(times)),
  ),
  levied("a × b%", ([a, b]) => of(a, b), 2),
  levied("a + b%", ([a, b]) => plus(a, b), 1),
  levied("a − b%", ([a, b]) => less(a, b), 1),
];

export const TRIPLES: readonly Shape[] = [
  priced("a × b − c%", ([a, b, c]) => less(a.times(b), c)),
  priced("a × b + c%", ([a, b, c]) => plus(a.times(b), c)),
  priced("a × b − c", ([a, b, c]) => a.times(b).minus(c.abs())),
  priced("a × b + c", ([a, b, c]) => a.times(b).plus(c)),
  priced("a × b × c", ([a, b, c]) => a.times(b).times(c), 3),
  priced("a × b × c%", ([a, b, c]) => of(a.times(b), c), 3),
  ...[365, 360].map((days): Shape => ({
    ...levied(`a × b% × c ÷ ${String(days)}`, ([a, b, c]) => of(a, b).times(c).div(days), 3),
    isNamed: ([, , c]) => isQuantity(c),
  })),
  // One tenant's statement: a cost, times this flat's measure, over the building's.
  {
    rule: "allocation",
    pattern: "a × b ÷ c",
    factors: 3,
    compute: ([a, b, c]) => a.times(b).div(c),
    isNamed: () => false,
  },
];

/** A quantity and a rate, with a discount and then a tax. */
export const QUADRUPLES: readonly Shape[] = [
  priced("a × b − c% + d%", ([a, b, c, d]) => plus(less(a.times(b), c), d)),
  priced("a × b − c + d%", ([a, b, c, d]) => plus(a.times(b).minus(c.abs()), d)),
  priced("a × b − c% + d", ([a, b, c, d]) => less(a.times(b), c).plus(d)),
  priced("a × b − c + d", ([a, b, c, d]) => a.times(b).minus(c.abs()).plus(d)),
  priced("(a × b − c%) × d%", ([a, b, c, d]) => of(less(a.times(b), c), d)),
  priced("(a × b − c) × d%", ([a, b, c, d]) => of(a.times(b).minus(c.abs()), d)),
  priced("a × b + c × d", ([a, b, c, d]) => a.times(b).plus(c.times(d))),
  priced("a × b × c − d%", ([a, b, c, d]) => less(a.times(b).times(c), d), 3),
  priced("a × b × c × d", ([a, b, c, d]) => a.times(b).times(c).times(d), 4),
];
