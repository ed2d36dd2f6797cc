import type { Block, Snapshot } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";
import { hasWords } from "../../../core/text/words.ts";

/** A row or column by its own words or, where it has none, by its number from 1. */
export type Label = string | number;

export interface CellName {
  readonly row: Label;
  /** Empty where the whole row is meant. */
  readonly columns: readonly Label[];
}

/** Each row's cells, by column. */
type Table = ReadonlyMap<number, ReadonlyMap<number, readonly Block[]>>;

const tables = new WeakMap<Snapshot, Map<number, Table>>();

function tableAt(snapshot: Snapshot, index: number): Table {
  const known = tables.get(snapshot) ?? new Map<number, Table>();
  tables.set(snapshot, known);
  const found = known.get(index);
  if (found) return found;
  const { blocks } = snapshot;
  const isIn = (at: number): boolean =>
    blocks[at]?.cell !== undefined && blocks[at].part === blocks[index]?.part;
  let [first, last] = [index, index];
  while (isIn(first - 1)) first--;
  while (isIn(last + 1)) last++;
  const table: Table = new Map(
    Array.from(
      groupBy(blocks.slice(first, last + 1), ({ cell }) => cell?.row ?? 0),
      ([row, all]) => [row, groupBy(all, ({ cell }) => cell?.column ?? 0)],
    ),
  );
  for (let at = first; at <= last; at++) known.set(at, table);
  return table;
}

const wordsIn = (cell: readonly Block[] = []): string =>
  cell
    .map(({ text }) => text)
    .join(" ")
    .trim();
const hasDigits = (text: string): boolean => /\p{Nd}/u.test(text);

/** The row of the first of these blocks, and the columns of those that are in it. */
export function cellNameOf(
  snapshot: Snapshot,
  blocks: readonly number[],
  shortened: (text: string) => string,
): CellName | undefined {
  const cells = blocks.flatMap((index) => snapshot.blocks[index]?.cell ?? []);
  const [cell] = cells;
  if (!cell || !snapshot.blocks[blocks[0] ?? -1]?.cell) return undefined;
  const table = tableAt(snapshot, blocks[0] ?? 0);
  const rows = [...table.values()];
  const [own, place] = [table.get(cell.row), [...table.keys()].indexOf(cell.row)];
  // A title that spans the table is not its heading.
  const top = rows.findIndex(({ size }) => size > 1);
  const heading = rows[top];
  if (!own || !heading) return undefined;

  function columnOf(column: number): Label {
    const title = wordsIn(heading?.get(column));
    // Two columns are often a list of terms with no heading, whose first value is no title.
    const isTitle =
      place > top &&
      heading?.size === own?.size &&
      (own?.size !== 2 ||
        (!hasDigits(title) &&
          rows.slice(top + 1).every((row) => hasDigits(wordsIn(row.get(column))))));
    return isTitle && title !== "" ? shortened(title) : column + 1;
  }
  // A serial number does not tell a reader which row it is.
  const texts = [...own.values()].map(wordsIn);
  const name = texts.find(hasWords) ?? (texts[0] === "" ? undefined : texts[0]);
  return {
    row: name === undefined ? place + 1 : shortened(name),
    columns: [...new Set(cells.flatMap(({ row, column }) => (row === cell.row ? column : [])))]
      .sort((a, b) => a - b)
      .map(columnOf),
  };
}
