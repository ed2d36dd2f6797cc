import type { Paper } from "../../core/document/paper.ts";
import type { SavedDocument } from "../shell/saved-document.ts";
import { documentEntry, readDocuments } from "../shell/saved-work.ts";
import { readEntries, writeEntries } from "../shell/storage.ts";
import { usePane } from "../shell/store.ts";

// The browser app keeps each document's working copy beside its saved work, so that a reload loses nothing.

/** A Word file; or what was read from a PDF, since a scan takes minutes to read again. */
export type Copy = Uint8Array<ArrayBuffer> | Paper;

const LOCK = "verbatim.document.";
const THIS_TAB = "verbatim.document";
/** After a reload, the old page may not yet have let go, above all on a busy machine. */
const WAIT_MS = 3000;

let held: { id: string; release: () => void } | undefined;

export async function hashOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/** Takes a document for this tab, since two would overwrite each other's copy. False if another has it. */
export function hold(id: string): Promise<boolean> {
  if (held?.id === id) return Promise.resolve(true);
  return new Promise((resolve) => {
    const untilReleased = (): Promise<void> =>
      new Promise((release) => {
        held?.release();
        held = { id, release };
        resolve(true);
        sessionStorage.setItem(THIS_TAB, id);
      });
    navigator.locks
      .request(LOCK + id, { signal: AbortSignal.timeout(WAIT_MS) }, untilReleased)
      .catch(() => {
        resolve(false);
      });
  });
}

export async function openElsewhere(): Promise<string[]> {
  // Where storage is blocked so are locks, and nothing is shared.
  const { held: all = [] } = await navigator.locks.query().catch((): LockManagerSnapshot => ({}));
  return all.map(({ name = "" }) => name.slice(LOCK.length)).filter((id) => id !== held?.id);
}

export async function readCopy(id: string): Promise<Copy | undefined> {
  const [entry] = await readEntries("work", ["file", id]);
  return entry?.[1] as Copy | undefined;
}

/** Saves the working copy of the document that the pane has open. */
export async function saveCopy(id: string, copy: Copy, changedHash?: string): Promise<void> {
  const last = usePane.getState().document;
  if (last?.id !== id) return;
  const document = {
    ...last,
    changedHash: changedHash ?? last.changedHash,
    changedAt: new Date().toISOString(),
  };
  usePane.setState({ document });
  await writeEntries("work", [documentEntry(document), [["file", id], copy]]);
}

/** What this tab had open or, in a new tab, the document last worked on. */
export async function lastDocument(): Promise<SavedDocument | undefined> {
  const all = (await readDocuments()).filter(({ hash }) => hash !== undefined);
  if (all.length === 0) return undefined;
  const own = sessionStorage.getItem(THIS_TAB);
  return (
    all.find(({ id }) => id === own) ??
    all.sort((a, b) => b.changedAt.localeCompare(a.changedAt))[0]
  );
}
