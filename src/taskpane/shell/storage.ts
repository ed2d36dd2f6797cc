import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { createQueue } from "../../hosts/queue.ts";
import { openSettings, type Settings } from "./settings.ts";
import { usePane } from "./store.ts";

/** Each is a database of its own in IndexedDB. */
export type TableName = "work" | "table" | "playbooks" | "clauses" | "reviews" | "rounds";
export type Entry = readonly [key: IDBValidKey, value: unknown];

let partition = "";
let settings = openSettings(() => localStorage);
const tables = new Map<TableName, UseStore>();
const refusedKeys = new Set<string>();

const inTurn = createQueue();

/** Copying a long contract to or from storage is work enough for one task. These tasks keep their order. */
const ownTask = (): Promise<void> => inTurn(() => new Promise((resolve) => setTimeout(resolve)));

function table(name: TableName): UseStore {
  const opened = tables.get(name) ?? createStore(`${partition}verbatim.${name}`, name);
  tables.set(name, opened);
  return opened;
}

/** Each host calls this as it starts. Office asks that its partition key go before every stored name. */
export function openStorage(partitionKey = ""): void {
  partition = partitionKey;
  settings = openSettings(() => localStorage, partition);
  tables.clear();
  usePane.setState({ settings: settings.read() });
  for (const name of ["playbooks", "clauses"] as const)
    void readEntries(name).then((entries) => {
      usePane.setState({ [name]: Object.fromEntries(entries as [string, unknown][]) });
    });
}

/** Read afresh, since another document's pane may have saved since. */
export const readSettings = (): Settings => settings.read();

export function updateSettings(change: Partial<Settings>): void {
  settings.update(change);
  usePane.setState({ settings: settings.read() });
}

/** Saves one of the user's playbooks or clauses or, given none, deletes it. */
export function saveOwn(name: "playbooks" | "clauses", id: string, value?: unknown): void {
  usePane.setState((state) => ({ [name]: withEntries(state[name], [[id, value]]) }));
  void writeEntries(name, [[id, value]]);
}

/** An entry with no value is taken out. */
export function withEntries(
  all: Readonly<Record<string, unknown>>,
  changes: readonly (readonly [string, unknown])[],
): Record<string, unknown> {
  const changed = Object.entries({ ...all, ...Object.fromEntries(changes) });
  return Object.fromEntries(changed.filter(([, value]) => value !== undefined));
}

/** All entries, or those whose keys start so. Blocked storage holds none, and the user is told when saving fails. */
export async function readEntries(name: TableName, start?: readonly string[]): Promise<Entry[]> {
  await ownTask();
  try {
    return await table(name)("readonly", async (store) => {
      // A list sorts after every string.
      const range = start && IDBKeyRange.bound([...start], [...start, []]);
      const [keys, values] = await Promise.all([
        promisifyRequest(store.getAllKeys(range)),
        promisifyRequest<unknown[]>(store.getAll(range)),
      ]);
      await ownTask();
      return keys.map((key, index): Entry => [key, values[index]]);
    });
  } catch (error) {
    console.warn(error);
    return [];
  }
}

/** What waits for its turn. A later value takes its key's place, so saving never falls behind the work. */
const batches = new Map<TableName, { entries: Map<string, Entry>; isSaved: Promise<boolean> }>();

/** Writes all or none, deleting those with no value. Gives false, and has the pane say so, if the browser refuses. */
export function writeEntries(name: TableName, entries: readonly Entry[]): Promise<boolean> {
  const waiting = batches.get(name)?.entries ?? new Map<string, Entry>();
  for (const entry of entries) waiting.set(JSON.stringify(entry[0]), entry);
  const isSaved =
    batches.get(name)?.isSaved ??
    ownTask().then(() => {
      batches.delete(name);
      return write(name, [...waiting.values()]);
    });
  batches.set(name, { entries: waiting, isSaved });
  return isSaved;
}

async function write(name: TableName, entries: readonly Entry[]): Promise<boolean> {
  let isSaved = true;
  try {
    await table(name)("readwrite", (store) => {
      for (const [key, value] of entries)
        if (value === undefined) store.delete(key);
        else store.put(value, key);
      // Left to commit itself, it would wait for the page, which may be closing.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
  } catch (error) {
    console.warn(error);
    isSaved = false;
  }
  for (const [key, value] of entries)
    if (isSaved || value === undefined) refusedKeys.delete(JSON.stringify([name, key]));
    else refusedKeys.add(JSON.stringify([name, key]));
  if (usePane.getState().isUnsaved !== refusedKeys.size > 0)
    usePane.setState({ isUnsaved: refusedKeys.size > 0 });
  return isSaved;
}
