import type { Decimal } from "decimal.js";
import { sum, ZERO } from "../../../core/document/tables/figure.ts";
import { says } from "../../../core/language/audit/cues.ts";
import type { Equation } from "../equation.ts";
import type { Column } from "../grid/grid.ts";
import { isAddable } from "./addable.ts";
import { isScaled, PAIRS, QUADRUPLES, TRIPLES, type Shape } from "./shapes.ts";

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
  /** With "a" to "d" for the operands. */
  readonly pattern?: string;
  /** Its columns' headings say that it should hold. */
  readonly isNamed: boolean;
}

/** Counts of columns. */
const [NEAR, NEAREST, NARROW] = [7, 5, 10];

/** Every formula worth trying for a column. Arithmetic decides among them. */
export function formulasFor(result: Column, columns: readonly Column[]): Formula[] {
  const away = (column: Column): number =>
    Math.abs(columns.indexOf(column) - columns.indexOf(result) + 0.4);
  const others = columns.filter((column) => column !== result).sort((a, b) => away(a) - away(b));
  if (result.isPercent) return [];
  const shaped = (shapes: readonly Shape[], operands: readonly Column[]): Formula[] => {
    const [a = result, b = result, c = result, d = result] = operands;
    return shapes
      .filter(({ pattern }) =>
        operands.every((column, at) =>
          pattern.includes(`${"abcd".charAt(at)}%`)
            ? isTakenAsPercent(column, operands)
            : !column.isPercent,
        ),
      )
      .map((shape) => ({
        ...shape,
        result,
        operands,
        isNamed: shape.isNamed([a, b, c, d], result),
        compute: ([w = ZERO, x = ZERO, y = ZERO, z = ZERO]) => shape.compute([w, x, y, z]),
      }));
  };
  // More factors are for invoices and the like, which are narrow.
  const isNarrow = columns.length <= NARROW;
  const before = isNarrow ? columns.slice(0, columns.indexOf(result)).slice(-NEAREST) : [];
  const quadruples = arrangements(before, 4).filter(
    ([a = result, b = result, c = result, d = result]) =>
      Math.max(a.index, b.index) < Math.min(c.index, d.index),
  );
  return [
    ...sumsFor(result, columns, others.slice(0, NEAREST)),
    ...arrangements(others.slice(0, NEAR), 2).flatMap((pair) =>
      shaped(isNarrow ? PAIRS : PAIRS.filter(({ pattern }) => !isScaled(pattern)), pair),
    ),
    ...arrangements(others.slice(0, isNarrow ? NEAREST : 3), 3).flatMap((triple) =>
      shaped(TRIPLES, triple),
    ),
    ...quadruples.flatMap((four) => shaped(QUADRUPLES, four)),
  ];
}

/** Small bare numbers are percentages only under a tax or a discount, or after a quantity and a price. */
const isTakenAsPercent = (
  { isPercent, mayBePercent, heading }: Column,
  operands: readonly Column[],
): boolean =>
  isPercent ||
  (mayBePercent &&
    (says(heading, "tax", "discount") ||
      (operands.length > 2 && operands.some(({ isMoney }) => isMoney))));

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
        isNamed:
          isMeter ||
          says(result.heading, "total", "subtotal") ||
          (says(result.heading, "due", "balance") &&
            operands.every(({ index }) => index < result.index)),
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
