/** A place on a page, counted from its top left corner. Pages count from 1. */
export interface Box {
  readonly page: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Words or a figure as a reader transcribed them, and where they stand. */
export interface Printed {
  readonly text: string;
  /** In the open document. */
  readonly block?: string;
  /** In a scan, whose reading may be wrong. */
  readonly box?: Box;
}

export interface Cell extends Printed {
  /** "2.14.5" is the fifth cell in row 14 of table 2, and "0.3.1" the third line outside the tables. */
  readonly id: string;
}

export interface Table<Content extends Printed = Cell> {
  /** All of one length, and each in reading order. */
  readonly rows: readonly (readonly Content[])[];
  /** The lines just above it. */
  readonly caption: string;
  /** It opens a later page, so its totals may take in rows that are not in it. */
  readonly mayContinue?: boolean;
}

/** Whatever is audited: an invoice, a service-charge statement, or a contract with its schedules. */
export interface Statement {
  readonly tables: readonly Table[];
  /** The lines outside the tables. */
  readonly prose: readonly Cell[];
}

/** Gives each cell its id. */
export function statementOf(
  tables: readonly Table<Printed>[],
  prose: readonly Printed[],
): Statement {
  const numbered = (cells: readonly Printed[], table: number, row: number): Cell[] =>
    cells.map((cell, column) => ({ ...cell, id: [table, row + 1, column + 1].join(".") }));
  return {
    tables: tables.map((table, index) => ({
      ...table,
      rows: table.rows.map((cells, row) => numbered(cells, index + 1, row)),
    })),
    prose: prose.flatMap((line, row) => numbered([line], 0, row)),
  };
}

/** What a reader gives for a mark that it cannot make out. */
export const ILLEGIBLE = "\uFFFD";

export const isBlank = ({ text }: Printed): boolean => text.trim() === "";
