import { readFigure } from "../../core/document/tables/figure.ts";
import { isSameReading } from "../../core/document/tables/second-reading.ts";
import type { Cell, Statement, Table } from "../../core/document/tables/statement.ts";
import { groupBy } from "../../core/group-by.ts";
import { says, spelled } from "../../core/language/audit/cues.ts";
import { auditTable } from "./audit-table.ts";
import type { AuditFinding } from "./finding.ts";
import { commonest } from "./grid/entries.ts";
import type { Meanings } from "./grid/meanings.ts";
import { answerAmong, DECIMAL_MARK, type AuditAnswers, type Question } from "./questions.ts";
import { reckon } from "./reckon.ts";
import { statedCounts } from "./rules/unit-count.ts";
import { sifted, type Unauditable } from "./sift.ts";
import { statedIn } from "./stated.ts";
import { NO_TERMS, type AgreedTerms } from "./terms.ts";
import { uncheckedIn, type Unchecked } from "./unchecked.ts";

export interface AuditOptions {
  readonly terms?: AgreedTerms;
  readonly answers?: AuditAnswers;
  /** What the user typed in place of a cell, by its id. */
  readonly typed?: Readonly<Record<string, string>>;
  /** What a second reader made of a scanned cell, by its id. */
  readonly secondReadings?: ReadonlyMap<string, string>;
  /** What a model says that each table's columns and rows mean, by the table's place. */
  readonly meanings?: ReadonlyMap<number, Meanings>;
}

export interface Audit {
  readonly findings: readonly AuditFinding[];
  readonly unauditable: readonly Unauditable[];
  readonly questions: readonly Question[];
  /** The lines with an amount that could not be checked. */
  readonly unchecked: readonly Unchecked[];
  /** Some totals hold only as rounded, and no rounding is mentioned. */
  readonly hidesRounding: boolean;
  /** How many sums were done. With none, there was nothing to audit. */
  readonly checked: number;
  /** Scanned cells to be read again. What rests on them is withheld until they have been. */
  readonly suspects: readonly Cell[];
}

const LONGEST_ROW = 120;

/** Does every sum in a statement. It is pure, so a typed value or an answer simply runs it again. */
export function audit(statement: Statement, options: AuditOptions = {}): Audit {
  const {
    terms = NO_TERMS,
    answers = {},
    typed = {},
    secondReadings = new Map<string, string>(),
  } = options;
  const retyped = (cell: Cell): Cell => {
    const text = typed[cell.id];
    return text === undefined ? cell : { ...cell, text, box: undefined };
  };
  const tables = statement.tables.map((table) => ({
    ...table,
    rows: table.rows.map((row) => row.map(retyped)),
  }));
  const prose = statement.prose.map(retyped);
  const cells = tables.flatMap(({ rows }) => rows.flat());
  const differing = [...cells, ...prose].filter((cell) => {
    const second = secondReadings.get(cell.id);
    return cell.box && second !== undefined && !isSameReading(cell.text, second);
  });
  const disputed = new Set(differing.map(({ id }) => id));
  const lines = prose.map(({ text }) => text);
  const marks = cells.flatMap(({ text }) => readFigure(text)?.decimalMark ?? []);
  const decimalMark = answerAmong(answers, DECIMAL_MARK, [".", "٫", ","]) ?? commonest(marks);
  const sentences = [...lines, ...terms.sentences];
  // A row of two cells is a line of the text too, but its amount is no rate for other rows.
  const inCells = new Set(cells.map(({ text }) => text.trim()));
  const isRow = (line: string): boolean =>
    line.split(" ").some((_, at, words) => at > 0 && inCells.has(words.slice(at).join(" "))) &&
    !says(line, "rate", "price");
  const setting = {
    answers,
    disputed,
    decimalMark,
    prose: sentences,
    stated: statedIn(
      lines.filter((line) => line.length > LONGEST_ROW || !isRow(line)),
      decimalMark ?? ".",
    ),
    statesRounding: lines.some((line) => says(line, "rounding")),
  };
  const { worked, integrity } = reckon(tables, setting, options.meanings);

  const byTable = groupBy(
    integrity.allegations,
    ({ finding }) => Number.parseInt(finding.marked[0] ?? "") - 1,
  );
  const [headings, counts] = [groupBy(tables, headingsOf), statedCounts(prose)];
  const audits = worked.map((one, place) => {
    const isPartial = (headings.get(headingsOf(one.grid.table))?.length ?? 0) > 1;
    const context = { terms, answers, counts, isPartial };
    return {
      ...auditTable(one, byTable.get(place) ?? [], integrity.valueOf, context),
      grid: one.grid,
    };
  });
  const { findings, unauditable, suspects } = sifted(
    audits,
    integrity.vouched,
    disputed,
    secondReadings,
  );
  const agreed = audits.filter((one) => one.agreed.length > 0);
  return {
    findings,
    unauditable,
    suspects,
    questions: [
      ...new Map(audits.flatMap(({ questions }) => questions).map((one) => [one.id, one])).values(),
    ],
    unchecked: uncheckedIn(
      worked.map(({ grid }) => grid),
      integrity,
      [
        ...agreed.flatMap((one) => one.agreed.map(({ id }) => id)),
        ...findings.flatMap(({ marked }) => marked),
      ],
    ),
    hidesRounding: worked.some(({ hidesRounding }) => hidesRounding),
    checked: Math.max(integrity.settled.length + agreed.length, findings.length),
  };
}

/** False while any line, cell or question is left over. */
export const isComplete = ({ unchecked, unauditable, questions }: Audit): boolean =>
  unchecked.length + unauditable.length + questions.length === 0;

/** What to say of an audit that has no finding. */
export const verdictOf = (result: Audit): "clean" | "partly" | "unproven" | "nothing" =>
  result.checked === 0
    ? isComplete(result)
      ? "nothing"
      : "unproven"
    : isComplete(result)
      ? "clean"
      : "partly";

const headingsOf = ({ rows }: Table): string =>
  spelled(rows[0]?.map(({ text }) => text).join() ?? "");
