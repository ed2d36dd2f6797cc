import { create } from "zustand";
import {
  inFolderOrder,
  type Enquiry,
  type ProgressStore,
  type Row,
} from "../../features/table/index.ts";
import { readEntries, writeEntries, type Entry } from "../shell/storage.ts";

// The browser's one table, saved as it changes. It belongs to no open document.

/** What the lawyer has typed and chosen. */
export interface Form {
  readonly version: 1;
  readonly questions: string;
  readonly playbook: string;
  readonly client: string;
}

export interface NamedFile {
  /** Its path, from the folder that was chosen. */
  readonly name: string;
  readonly file: File;
}

interface SavedTable {
  readonly form: Form;
  readonly files: readonly NamedFile[];
  /** What the rows answer, and who answered. The form may have changed since. */
  readonly asked?: { readonly enquiry: Enquiry; readonly model: string };
  /** By the file's name. */
  readonly rows: ReadonlyMap<string, Row>;
}

const EMPTY: SavedTable = {
  form: { version: 1, questions: "", playbook: "", client: "" },
  files: [],
  asked: undefined,
  rows: new Map(),
};

export const useTable = create<SavedTable>(() => EMPTY);

const write = (entries: readonly Entry[]): Promise<boolean> => writeEntries("table", entries);
const valuesAt = async <Value>(...start: string[]): Promise<Value[]> =>
  (await readEntries("table", start)).map(([, value]) => value as Value);

export async function loadTable(): Promise<void> {
  const [[form = EMPTY.form], [asked], files, rows] = await Promise.all([
    valuesAt<Form>("form"),
    valuesAt<SavedTable["asked"]>("asked"),
    valuesAt<NamedFile>("file"),
    valuesAt<Row>("row"),
  ]);
  useTable.setState({
    form,
    asked,
    files: inFolderOrder(files),
    rows: new Map(rows.map((row) => [row.file, row])),
  });
}

export function changeForm(change: Partial<Form>): void {
  const form = { ...useTable.getState().form, ...change };
  useTable.setState({ form });
  void write([[["form"], form]]);
}

/** Puts each file under its name or, given none, takes that name out. Either way its row goes. */
export function changeFiles(changes: ReadonlyMap<string, File | undefined>): void {
  const named = [...changes].map(([name, file]) => [name, file && { name, file }] as const);
  useTable.setState(({ files, rows }) => ({
    files: inFolderOrder([
      ...files.filter(({ name }) => !changes.has(name)),
      ...named.flatMap(([, one]) => one ?? []),
    ]),
    rows: new Map([...rows].filter(([name]) => !changes.has(name))),
  }));
  void write(
    named.flatMap(([name, one]): Entry[] => [
      [["file", name], one],
      [["row", name], undefined],
    ]),
  );
}

/** Rows that answer something else go. What was paid for stays in the progress. */
export function beginRun(asked: NonNullable<SavedTable["asked"]>): void {
  const last = useTable.getState();
  if (JSON.stringify(asked) === JSON.stringify(last.asked)) return;
  useTable.setState({ asked, rows: new Map() });
  void write([
    [["asked"], asked],
    ...[...last.rows.keys()].map((name): Entry => [["row", name], undefined]),
  ]);
}

export function saveRow(row: Row): void {
  useTable.setState(({ rows }) => ({ rows: new Map(rows).set(row.file, row) }));
  void write([[["row", row.file], row]]);
}

export const progress: ProgressStore = {
  get: async (key) => (await valuesAt<string>("progress", key))[0],
  set: (key, json) => write([[["progress", key], json]]),
};

export async function deleteTable(): Promise<void> {
  useTable.setState(EMPTY);
  await write((await readEntries("table")).map(([key]) => [key, undefined]));
}
