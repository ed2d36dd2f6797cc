import { Decimal } from "decimal.js";
import { percentagesIn, sum } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import type { Equation } from "../equation.ts";
import type { Column } from "../grid.ts";
import { isAddable } from "./column-sums.ts";

/** One way in which a column might follow from others in each row. */
export interface Formula {
  readonly rule: Equation["rule"];
  readonly result: Column;
  readonly operands: readonly Column[];
  /** For a sum. */
  readonly signs?: readonly number[];
  /** How many of the first operands must be filled in. A blank among the rest is zero. */
  readonly factors: number;
  readonly compute: (values: readonly Decimal[]) => Decimal;
  /** With "a", "b" and "c" for the operands. */
  readonly pattern?: string;
  /** Its columns' headings say that it should hold. */
  readonly isNamed: boolean;
}

interface Shape {
  readonly rule: Equation["rule"];
  readonly pattern: string;
  readonly factors: number;
  readonly compute: (a: Decimal, b: Decimal, c: Decimal) => Decimal;
  readonly isNamed: (a: Column, b: Column, c: Column) => boolean;
}

const HUNDRED = new Decimal(100);
/** Counts of columns. */
const [NEAR, NEAREST, NARROW] = [7, 5, 10];

const of = (amount: Decimal, percent: Decimal): Decimal => amount.times(percent).div(HUNDRED);
const isPriced = (a: Column, b: Column): boolean =>
  says(a.heading, "quantity", "use", "area") && says(b.heading, "rate") && !b.isPercent;
const isLevy = ({ heading, isPercent }: Column): boolean =>
  isPercent && says(heading, "tax", "discount");

const PAIRS: readonly Shape[] = [
  {
    rule: "quantity-rate",
    pattern: "a × b",
    factors: 2,
    compute: (a, b) => a.times(b),
    isNamed: isPriced,
  },
  {
    rule: "tax-discount",
    pattern: "a × b%",
    factors: 2,
    compute: of,
    isNamed: (_, b) => isLevy(b),
  },
  {
    rule: "tax-discount",
    pattern: "a + b%",
    factors: 1,
    compute: (a, b) => a.plus(of(a, b)),
    isNamed: (_, b) => isLevy(b),
  },
  {
    rule: "tax-discount",
    pattern: "a − b%",
    factors: 1,
    compute: (a, b) => a.minus(of(a, b.abs())),
    isNamed: (_, b) => isLevy(b),
  },
];

const TRIPLES: readonly Shape[] = [
  {
    rule: "quantity-rate",
    pattern: "a × b − c%",
    factors: 2,
    compute: (a, b, c) => of(a.times(b), HUNDRED.minus(c.abs())),
    isNamed: isPriced,
  },
  {
    rule: "quantity-rate",
    pattern: "a × b + c%",
    factors: 2,
    compute: (a, b, c) => of(a.times(b), HUNDRED.plus(c)),
    isNamed: isPriced,
  },
  {
    rule: "quantity-rate",
    pattern: "a × b − c",
    factors: 2,
    compute: (a, b, c) => a.times(b).minus(c.abs()),
    isNamed: isPriced,
  },
  {
    rule: "quantity-rate",
    pattern: "a × b + c",
    factors: 2,
    compute: (a, b, c) => a.times(b).plus(c),
    isNamed: isPriced,
  },
  {
    rule: "quantity-rate",
    pattern: "a × b × c",
    factors: 3,
    compute: (a, b, c) => a.times(b).times(c),
    isNamed: isPriced,
  },
  {
    rule: "quantity-rate",
    pattern: "a × b × c%",
    factors: 3,
    compute: (a, b, c) => of(a.times(b), c),
    isNamed: isPriced,
  },
  // One tenant's statement: a cost, times this flat's measure, over the building's.
  {
    rule: "allocation",
    pattern: "a × b ÷ c",
    factors: 3,
    compute: (a, b, c) => a.times(b).div(c),
    isNamed: () => false,
  },
];

/** Every formula worth trying for a column. Arithmetic decides among them. */
export function formulasFor(result: Column, columns: readonly Column[]): Formula[] {
  const away = (column: Column): number =>
    Math.abs(columns.indexOf(column) - columns.indexOf(result) + 0.4);
  const others = columns.filter((column) => column !== result).sort((a, b) => away(a) - away(b));
  if (result.isPercent) return [];
  const shaped = (shapes: readonly Shape[], operands: readonly Column[]): Formula[] => {
    const [a = result, b = result, c = result] = operands;
    return shapes
      .filter(({ pattern }) =>
        operands.every(
          ({ isPercent }, at) => isPercent === pattern.includes(`${"abc".charAt(at)}%`),
        ),
      )
      .map((shape) => ({
        ...shape,
        result,
        operands,
        isNamed: shape.isNamed(a, b, c),
        compute: ([x = HUNDRED, y = HUNDRED, z = HUNDRED]) => shape.compute(x, y, z),
      }));
  };
  return [
    ...sumsFor(result, columns, others.slice(0, NEAREST)),
    ...arrangements(others.slice(0, NEAR), 2).flatMap((pair) => shaped(PAIRS, pair)),
    // Three factors are for invoices and the like, which are narrow.
    ...arrangements(others.slice(0, columns.length > NARROW ? 3 : NEAREST), 3).flatMap((triple) =>
      shaped(TRIPLES, triple),
    ),
    ...atHeadedRate(result, others),
  ];
}

function arrangements<Item>(items: readonly Item[], count: number): Item[][] {
  return count === 0
    ? [[]]
    : items.flatMap((first) =>
        arrangements(
          items.filter((other) => other !== first),
          count - 1,
        ).map((rest) => [first, ...rest]),
      );
}

/** A column headed "VAT 20%". */
function atHeadedRate(result: Column, others: readonly Column[]): Formula[] {
  const [rate, another] = percentagesIn(result.heading);
  if (!rate || another || !says(result.heading, "tax", "discount")) return [];
  return others.flatMap((base) =>
    [rate, rate.neg()].map((signed): Formula => ({
      rule: "tax-discount",
      result,
      operands: [base],
      factors: 1,
      pattern: `a × ${signed.toFixed()}%`,
      isNamed: true,
      compute: ([amount = HUNDRED]) => of(amount, signed),
    })),
  );
}

function sumsFor(
  result: Column,
  columns: readonly Column[],
  nearest: readonly Column[],
): Formula[] {
  const at = columns.indexOf(result);
  const isTotal = ({ heading }: Column): boolean => says(heading, "total", "subtotal");
  const runs = [columns.slice(0, at).reverse(), columns.slice(at + 1)]
    .map((side) => side.filter(({ isPercent }) => !isPercent))
    // Among the columns may be rates, or subtotals of the others.
    .flatMap((side) => [
      side,
      side.filter(isAddable),
      side.filter((one) => !isTotal(one)),
      side.filter(isTotal),
    ])
    .flatMap((side) => side.map((_, last) => side.slice(0, last + 1)).slice(1));
  const few = nearest.filter(({ isPercent }) => !isPercent);
  const choices = [...runs, ...arrangements(few, 2), ...arrangements(few.slice(0, 4), 3)].map(
    (operands) => operands.toSorted((a, b) => a.index - b.index),
  );
  const distinct = new Map(
    choices.map((operands) => [operands.map(({ index }) => index).join(), operands]),
  );
  return [...distinct.values()].flatMap((operands) =>
    signsFor(operands).map((signs): Formula => {
      const [taken, given] = [operands[signs.indexOf(-1)], operands[signs.indexOf(1)]];
      const isMeter =
        operands.length === 2 &&
        says(taken?.heading ?? "", "previous") &&
        says(given?.heading ?? "", "current") &&
        (says(result.heading, "use", "quantity") || says(given?.heading ?? "", "running"));
      return {
        rule: isMeter ? "meter" : "row-sum",
        result,
        operands,
        signs,
        factors: isMeter ? 2 : 0,
        isNamed: isMeter || says(result.heading, "total", "subtotal", "due"),
        compute: (values) =>
          sum(values.map((value, index) => (signs[index] === 1 ? value : value.neg()))),
      };
    }),
  );
}

/** Any signs for a few columns, and for many those that their headings suggest. */
function signsFor(operands: readonly Column[]): number[][] {
  if (operands.length <= 4)
    return operands
      .reduce<number[][]>(
        (all) =>
          all.flatMap((signs) => [
            [...signs, 1],
            [...signs, -1],
          ]),
        [[]],
      )
      .slice(0, -1);
  const suggested = operands.map(({ heading }) =>
    says(heading, "discount", "deduction") ? -1 : 1,
  );
  const lastOff = operands.map((_, at) => (at === operands.length - 1 ? -1 : 1));
  return [operands.map(() => 1), suggested, lastOff];
}
