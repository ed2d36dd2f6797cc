import type { Decimal } from "decimal.js";
import { stepOf } from "../../../core/document/tables/figure.ts";
import { groupBy } from "../../../core/group-by.ts";
import { says } from "../../../core/language/audit/cues.ts";
import { fits, printed, residual, type Equation } from "../equation.ts";
import { entryAt, type Grid, type Row } from "../grid/grid.ts";
import { looksMistyped } from "../slips.ts";
import type { ColumnSums } from "./column-sums.ts";
import { formulasFor, type Formula } from "./formulas.ts";
import { hasOwnTerms, isIncomplete, onStatedTerms } from "./own-terms.ts";
import { equationOf, grainOf } from "./row-equation.ts";
import { isScaled } from "./shapes.ts";
import { byMerit, isEstablished, isForward, isPlausible, tryOn, type Tried } from "./tried.ts";

export interface RowFormulas {
  readonly formulas: readonly Formula[];
  readonly equations: readonly Equation[];
}

/** The formula that a column follows. */
interface Relation extends Tried {
  readonly grain: Decimal;
  /** Others that hold in some rows. */
  readonly rivals: readonly Tried[];
}

const SAMPLE = 40;

/** Finds how columns follow from one another by trying formulas, and holds every row to those found. */
export function rowFormulas(grid: Grid, { items, totals }: ColumnSums): RowFormulas {
  const sample = items.filter((_, at) => at % Math.ceil(items.length / SAMPLE) === 0);
  // A sum holds in a row of totals too, and a product does not.
  const rowsFor = ({ signs, operands }: Formula, rows: readonly Row[]): readonly Row[] =>
    signs
      ? [
          ...rows,
          ...totals.filter((row) =>
            operands.every((column) => entryAt(row, column).kind !== "blank"),
          ),
        ]
      : rows;
  const chosen = grid.columns.flatMap((column): Relation[] => {
    const grain = grainOf(column, items);
    const rivals = formulasFor(column, grid.columns)
      .flatMap((formula) => tryOn(formula, rowsFor(formula, sample), grain) ?? [])
      .sort(byMerit);
    const plausible = rivals.filter((one) => isPlausible(one, grid));
    const [best] = plausible;
    // A net amount is the gross less the tax, and is quantity times rate all the same.
    const product =
      best?.formula.signs && !isForward(best.formula)
        ? plausible.find(
            ({ formula, hits, misses }) =>
              !formula.signs &&
              isForward(formula) &&
              hits.length >= misses + (isScaled(formula.pattern) ? 1 : 0),
          )
        : undefined;
    return [best, product].flatMap((one) =>
      one
        ? {
            ...one,
            grain: neededGrain(one, grain),
            rivals: rivals.filter(({ hits }) => hits.length > 0),
          }
        : [],
    );
  });

  // "a + b = c" and "c − b = a" are one relation, of which the total is the natural result.
  const rank = ({ formula: { rule, isNamed, signs, result } }: Tried): number =>
    Number(rule === "meter") * 4000 +
    Number(isNamed) * 2000 +
    Number(!signs?.includes(-1)) * 1000 +
    result.index;
  const uses = (one: Tried, other: Tried): boolean =>
    one.formula.operands.includes(other.formula.result);
  const relations = [
    ...groupBy(chosen, ({ formula }) =>
      [formula.result, ...formula.operands]
        .map(({ index }) => index)
        .sort()
        .join(),
    ).values(),
  ]
    .flatMap((same) => same.sort((a, b) => rank(b) - rank(a)).slice(0, 1))
    // Where most quantities are one, the rate seems to follow from the amount.
    .filter(
      (one, _, all) =>
        !all.some(
          (other) =>
            other.hits.length > one.hits.length &&
            (!other.formula.signs || !isForward(one.formula)) &&
            uses(one, other) &&
            uses(other, one),
        ),
    );

  const equations = relations.flatMap((relation) => {
    const held = rowsFor(relation.formula, items).flatMap(
      (row) => heldTo(relation, row, grid) ?? [],
    );
    const breaches = new Set(held.filter((one) => one.isCertain && !fits(one)));
    const isSure = isEstablished(relation, (breaches.size * sample.length) / items.length);
    const isEvident = ({ result, expected }: Equation): boolean =>
      !result.box && looksMistyped(result.value, expected(printed));
    return held.map((one) =>
      breaches.has(one) ? { ...one, isCertain: isSure || isEvident(one) } : one,
    );
  });
  return { formulas: relations.map(({ formula }) => formula), equations };
}

/** Amounts that are round only because the rates are were never rounded. */
function neededGrain({ formula, hits }: Tried, grain: Decimal): Decimal {
  const step = stepOf(formula.result.places);
  return hits.filter((one) => residual(one).abs().gt(step)).length > 1 ? grain : step;
}

function heldTo(relation: Relation, row: Row, grid: Grid): Equation | undefined {
  const { formula, grain, rivals, hits } = relation;
  const equation = equationOf(formula, row, grain);
  if (equation && fits(equation)) return { ...equation, isCertain: true };

  // A rival that drops a filled cell, as a discount that was not taken off, explains nothing.
  const filled = formula.operands.filter((column) => !entryAt(row, column).value.isZero());
  const isRival = (rival: Tried): boolean =>
    !rival.formula.signs &&
    !isScaled(rival.formula.pattern) &&
    (!equation ||
      (rival.hits.length === hits.length &&
        filled.every((column) => rival.formula.operands.includes(column))));
  const explained = (formula.signs ? [] : rivals.filter(isRival))
    .flatMap((rival) => equationOf(rival.formula, row, grain) ?? [])
    .find((one) => fits(one));
  if (explained || !equation) return explained;
  const stated = formula.signs
    ? undefined
    : onStatedTerms(equation, row, grid, isScaled(formula.pattern));
  if (stated) return stated;
  if ((formula.signs ? isIncomplete : hasOwnTerms)(equation, row, grid))
    return {
      ...equation,
      hasOwnTerms: !formula.signs,
      isHint: formula.signs && says(row.label, "total", "due"),
    };

  // What looks blank in a scan may be faint, or cut off.
  const isWhole = !equation.terms.some(({ kind, box }) => box && kind === "blank");
  return { ...equation, isCertain: isWhole };
}
