import type { Table } from "../../core/document/tables/statement.ts";
import { readFigure } from "../../core/document/tables/figure.ts";
import { says } from "../../core/language/audit/cues.ts";
import { fits, holds, type Equation } from "./equation.ts";
import { arranged } from "./grid/arranged.ts";
import { mayBePointed, type Notation } from "./grid/entries.ts";
import { entryAt, gridOf, type Grid } from "./grid/grid.ts";

import type { Meanings } from "./grid/meanings.ts";
import { DECIMAL_MARK, type AuditAnswers, type Question } from "./questions.ts";
import { withRounding } from "./rounding.ts";
import { allocations, type Allocations } from "./rules/allocation.ts";
import { makesWhole } from "./rules/shares.ts";
import type { Stated } from "./stated.ts";
import { balances } from "./sums/balances.ts";
import { columnSums, type ColumnSums } from "./sums/column-sums.ts";
import type { Formula } from "./sums/formulas.ts";
import { proportions } from "./sums/proportions.ts";
import { rowFormulas } from "./sums/row-formulas.ts";

/** What the rest of the document, the contract, the user and a model add to a table. */
export interface Setting extends Pick<Notation, "disputed" | "supposed"> {
  /** Undefined if nothing in the document shows it. */
  readonly decimalMark?: string;
  readonly answers: AuditAnswers;
  readonly prose: readonly string[];
  readonly stated: Stated;
  readonly statesRounding: boolean;
  readonly meanings?: Meanings;
}

/** A table, and the equations that it shows by itself. */
export interface Worked {
  readonly grid: Grid;
  readonly sums: ColumnSums;
  readonly formulas: readonly Formula[];
  readonly shared: Allocations;
  readonly equations: readonly Equation[];
  /** Some totals need rounding to hold, and none is mentioned. */
  readonly hidesRounding: boolean;
  /** Until this is answered, no error in the table can be measured. */
  readonly doubt?: Question;
}

const heldIn = ({ equations }: Worked): number =>
  equations.filter((one) => !one.isHint && holds(one)).length;

/** Where "1.250" or a time of "1.30" can be read in two ways, the table's sums may show which. */
export function workedOut(printed: Table, place: number, setting: Setting): Worked {
  const table = arranged(printed);
  const readWith = (decimalMark: string): Worked => {
    const [plain, notation] = [
      inNotation(table, place, setting, { decimalMark }),
      { decimalMark, hasPointedTimes: true },
    ];
    const { columns, rows } = plain.grid;
    const isOpen = columns.some((column) =>
      mayBePointed(
        column.heading,
        rows.map((row) => entryAt(row, column).text),
      ),
    );
    const pointed = isOpen ? inNotation(table, place, setting, notation) : plain;
    return heldIn(pointed) > heldIn(plain) ? pointed : plain;
  };
  if (setting.decimalMark !== undefined) return readWith(setting.decimalMark);
  const example = table.rows
    .flat()
    .map(({ text }) => ({ text, mark: readFigure(text)?.doubtfulMark ?? "" }))
    .find(({ mark }) => mark === "." || mark === "٫");
  if (!example) return readWith(".");
  const [asDecimals, asThousands] = [readWith(example.mark), readWith(",")];
  if (heldIn(asDecimals) !== heldIn(asThousands))
    return heldIn(asDecimals) > heldIn(asThousands) ? asDecimals : asThousands;
  const doubt: Question = {
    kind: "decimal-mark",
    id: DECIMAL_MARK,
    example: example.text,
    mark: example.mark,
  };
  return { ...asDecimals, doubt };
}

function inNotation(
  table: Table,
  place: number,
  setting: Setting,
  notation: Omit<Notation, "disputed">,
): Worked {
  const grid = gridOf(table, place, { ...setting, ...notation }, setting.meanings);
  const running = balances(grid);
  const rest = { ...grid, columns: grid.columns.filter((one) => !running.columns.includes(one)) };
  const sums = columnSums(rest, setting.stated.rates);
  const across = rowFormulas(rest, sums);
  const shared = allocations(rest, sums, across.formulas, setting);
  const computed = new Set([
    ...across.formulas
      .flatMap(({ result, operands, signs }) => [
        result,
        ...(signs ? [] : operands.filter(({ index }) => index > result.index)),
      ])
      .map(({ index }) => index),
    ...shared.equations.map(({ result }) => result.column),
  ]);
  const factors = new Set(
    across.formulas.flatMap(({ operands, signs }) => (signs ? [] : operands)),
  );
  const multiples = rest.columns
    .filter(
      (one) =>
        one.isMoney &&
        !computed.has(one.index) &&
        !factors.has(one) &&
        shared.questions.length === 0,
    )
    .flatMap((column) => proportions(column, grid, sums.items, running.columns, setting.stated));
  const strict = [
    ...across.equations,
    ...multiples,
    ...shared.equations,
    ...running.equations,
    ...sums.equations,
    ...makesWhole(grid, sums),
  ];
  const statesRounding =
    setting.statesRounding || grid.rows.some(({ label }) => says(label, "rounding"));
  return {
    grid,
    sums,
    formulas: across.formulas,
    shared,
    equations: withRounding(strict, statesRounding),
    hidesRounding:
      !statesRounding &&
      strict.some((one) => one.rule.endsWith("-sum") && !holds(one) && fits(one)),
  };
}
