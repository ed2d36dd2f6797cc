import { dropJobs } from "./jobs.ts";
import { SAVED_WORK_VERSION, sketchOf, type SavedDocument } from "./saved-document.ts";
import { readEntries, withEntries, writeEntries, type Entry } from "./storage.ts";
import { usePane } from "./store.ts";

// The work table holds ["document", id], ["work", id, name] and, in the browser app, ["file", id].

/** Where the lawyer was, which is restored but is not work worth asking about. */
const VIEW = "view.";

export const isView = (name: string): boolean => name.startsWith(VIEW);

export const flowsIn = (work: Readonly<Record<string, unknown>>): string[] => [
  ...new Set(Object.keys(work).flatMap((name) => (isView(name) ? [] : name.split(".", 1)))),
];

export const documentEntry = (document: SavedDocument): Entry => [
  ["document", document.id],
  document,
];

export const workEntries = (id: string, work: readonly (readonly [string, unknown])[]): Entry[] =>
  work.map(([name, value]) => [["work", id, name], value]);

/** A later release's work is left as it is. */
export async function readDocuments(): Promise<SavedDocument[]> {
  const stored = await readEntries("work", ["document"]);
  return stored.flatMap(([, value]) =>
    (value as { version: unknown }).version === SAVED_WORK_VERSION ? (value as SavedDocument) : [],
  );
}

export async function readWork(id: string): Promise<Record<string, unknown>> {
  const stored = await readEntries("work", ["work", id]);
  return Object.fromEntries(stored.map(([key, value]) => [String((key as string[])[2]), value]));
}

export async function deleteWork(id: string): Promise<void> {
  const names = Object.keys(await readWork(id));
  await writeEntries("work", [
    [["document", id], undefined],
    [["file", id], undefined],
    ...workEntries(
      id,
      names.map((name) => [name, undefined]),
    ),
  ]);
}

/** Changes the open document's work, and saves it at once with what the document now looks like. */
export function saveWork(changes: readonly (readonly [name: string, value: unknown])[]): void {
  const { document: last, work: earlier, selection, check } = usePane.getState();
  if (!last || !selection) return;
  const work = withEntries(earlier, changes);
  const document: SavedDocument = {
    ...last,
    changedAt: new Date().toISOString(),
    flows: flowsIn(work),
    sketch: sketchOf(selection.snapshot),
    parties: check?.parties.flatMap(({ name }) => name || []) ?? last.parties,
  };
  usePane.setState({ document, work });
  void writeEntries("work", [documentEntry(document), ...workEntries(document.id, changes)]);
}

/** Deletes the work whose names start so, with its views, and ends its jobs. */
export function forget(prefix: string): void {
  dropJobs(prefix);
  const names = Object.keys(usePane.getState().work).filter((name) =>
    [prefix, VIEW + prefix].some((start) => name.startsWith(start)),
  );
  saveWork(names.map((name) => [name, undefined]));
}

export type Save<Value> = (change: Value | ((last: Value) => Value)) => void;

/**
 * `useState`, but kept in the store and saved as it changes. A name starts with its flow. What is
 * saved is a stored format: plain data, which later releases must open.
 */
export function useSaved<Value>(name: string): [Value | undefined, Save<Value | undefined>];
export function useSaved<Value>(name: string, initial: Value): [Value, Save<Value>];
export function useSaved(name: string, initial?: unknown): [unknown, Save<unknown>] {
  const value = usePane(({ work }) => work[name]);
  const id = usePane(({ document }) => document?.id);
  return [
    value ?? initial,
    (change) => {
      const { document, work } = usePane.getState();
      // A result that comes late must not land in another document.
      if (document?.id !== id) return;
      const last = work[name] ?? initial;
      const next: unknown =
        typeof change === "function" ? (change as (last: unknown) => unknown)(last) : change;
      if (next !== work[name]) saveWork([[name, next]]);
    },
  ];
}

/** The same, for which tab, stage or form is open. */
export const useView = ((name: string, initial?: unknown) =>
  useSaved(VIEW + name, initial)) as typeof useSaved;
