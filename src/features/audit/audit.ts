import { percentagesIn, readFigure } from "../../core/document/tables/figure.ts";
import { isSameReading } from "../../core/document/tables/second-reading.ts";
import type { Cell, Statement, Table } from "../../core/document/tables/statement.ts";
import { groupBy } from "../../core/group-by.ts";
import { says, spelled } from "../../core/language/audit/cues.ts";
import { auditTable, type TableContext, type AuditNote, type TableAudit } from "./audit-table.ts";
import type { AuditFinding, CellName } from "./finding.ts";
import { commonest, type Entry, type Grid } from "./grid.ts";
import { nameOf } from "./integrity.ts";
import { DECIMAL_MARK, type AuditAnswers, type Question } from "./questions.ts";
import { statedCounts } from "./rules/unit-count.ts";
import { NO_TERMS, type AgreedTerms } from "./terms.ts";

export interface AuditOptions {
  readonly terms?: AgreedTerms;
  readonly answers?: AuditAnswers;
  /** What the user typed in place of a cell, by its id. */
  readonly typed?: Readonly<Record<string, string>>;
  /** What a second reader made of a scanned cell, by its id. */
  readonly secondReadings?: ReadonlyMap<string, string>;
}

/** A cell whose value is not known. Nothing that depends on it is a finding. */
export interface Unauditable extends Cell {
  readonly reason: "unreadable" | "readings-differ" | "poor-scan";
  readonly cell: CellName;
  readonly secondReading?: string;
}

export interface Audit {
  readonly findings: readonly AuditFinding[];
  readonly unauditable: readonly Unauditable[];
  readonly questions: readonly Question[];
  readonly notes: readonly AuditNote[];
  /** How many sums were done. With none, there was nothing to audit. */
  readonly checked: number;
  /** Scanned cells to be read again. What rests on them is withheld until they have been. */
  readonly suspects: readonly Cell[];
}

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
  const headings = groupBy(tables, headingsOf);
  const context = {
    terms,
    answers,
    disputed,
    prose: [...lines, ...terms.sentences],
    rates: lines
      .filter((line) => /[%٪]/.test(line) && says(line, "tax", "discount"))
      .flatMap(percentagesIn),
    counts: statedCounts(prose),
    statesRounding: lines.some((line) => says(line, "rounding")),
  };
  const marks = cells.flatMap(({ text }) => readFigure(text)?.decimalMark ?? []);
  const decimalMark = answers[DECIMAL_MARK] ?? commonest(marks);
  const audits = tables.map((table) =>
    inItsNotation(table, decimalMark, {
      ...context,
      isPartial: headings.get(headingsOf(table))?.length !== 1,
    }),
  );

  const [findings, suspects]: [AuditFinding[], Cell[]] = [[], []];
  const unauditable = new Map<string, Unauditable>();
  for (const { grid, allegations, unreadable, vouched } of audits) {
    const [isPoor, cleared] = [isTooPoor(grid, unreadable), new Set(vouched.map(({ id }) => id))];
    const entries = new Map(
      grid.rows.flatMap((row) => row.entries).map((entry) => [entry.id, entry]),
    );
    const list = ({ id, text, block, box }: Cell, reason: Unauditable["reason"]): void => {
      const entry = entries.get(id);
      const cell = entry ? nameOf(grid, entry) : { row: "", column: "" };
      if (!unauditable.has(id))
        unauditable.set(id, {
          id,
          text,
          block,
          box,
          reason,
          cell,
          secondReading: secondReadings.get(id),
        });
    };
    for (const entry of entries.values())
      if (disputed.has(entry.id)) list(entry, "readings-differ");
    for (const entry of unreadable) list(entry, "unreadable");
    for (const { finding, restsOn } of allegations) {
      // The marked cell is always read twice, and so is any other that no correct sum vouches for.
      const doubtful = restsOn.filter(
        ({ id, box }) => box && (!cleared.has(id) || finding.marked[0] === id),
      );
      const contested = doubtful.filter(({ id }) => disputed.has(id));
      const unread = doubtful.filter(({ id }) => !secondReadings.has(id));
      if (contested.length > 0) for (const cell of contested) list(cell, "readings-differ");
      else if (isPoor && doubtful.length > 0)
        for (const cell of doubtful.slice(0, 1)) list(cell, "poor-scan");
      else if (unread.length > 0) suspects.push(...unread);
      else findings.push(finding);
    }
  }
  return {
    findings,
    unauditable: [...unauditable.values()],
    suspects: [...new Map(suspects.map((cell) => [cell.id, cell])).values()],
    questions: [
      ...new Map(audits.flatMap(({ questions }) => questions).map((one) => [one.id, one])).values(),
    ],
    notes: audits.flatMap(({ notes }) => notes),
    checked: audits.reduce(
      (count, { checked, allegations }) => count + Math.max(checked, allegations.length),
      0,
    ),
  };
}

const headingsOf = ({ rows }: Table): string =>
  spelled(rows[0]?.map(({ text }) => text).join() ?? "");

/** If nothing in a document shows whether "1.250" is one or a thousand, its sums may; or else the user must. */
function inItsNotation(
  table: Table,
  decimalMark: string | undefined,
  context: Omit<TableContext, "decimalMark">,
): TableAudit {
  const readWith = (mark: string): TableAudit =>
    auditTable(table, { ...context, decimalMark: mark });
  if (decimalMark !== undefined) return readWith(decimalMark);
  const marked = table.rows
    .flat()
    .map(({ text }) => ({ text, mark: readFigure(text)?.doubtfulMark ?? "" }));
  const example = marked.find(({ mark }) => mark === "." || mark === "٫");
  if (!example) return readWith(".");
  const [asDecimals, asThousands] = [readWith(example.mark), readWith(",")];
  if (asDecimals.held !== asThousands.held)
    return asDecimals.held > asThousands.held ? asDecimals : asThousands;
  if (asDecimals.allegations.length + asThousands.allegations.length === 0) return asDecimals;
  const question: Question = {
    kind: "decimal-mark",
    id: DECIMAL_MARK,
    example: example.text,
    mark: example.mark,
  };
  return { ...asDecimals, allegations: [], notes: [], questions: [question] };
}

/** Where more figures than this are lost, the readers may well agree on a wrong one. */
const MOST_LOST = 0.08;

function isTooPoor({ rows, columns }: Grid, unreadable: readonly Entry[]): boolean {
  return (
    unreadable.filter(({ box }) => box).length >
    Math.max(rows.length * columns.length * MOST_LOST, 2)
  );
}
