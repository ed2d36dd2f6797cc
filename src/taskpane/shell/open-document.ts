import type { Selection } from "../../core/document/host.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Range } from "../../core/text/characters.ts";
import { attempt, dropJobs, fail } from "./jobs.ts";
import { migrate } from "./migrate.ts";
import {
  holdsWork,
  matchDocument,
  SAVED_WORK_VERSION,
  titleOf,
  type SavedDocument,
} from "./saved-document.ts";
import { deleteWork, flowsIn, isView, readDocuments, readWork, saveWork } from "./saved-work.ts";
import { NO_DOCUMENT, usePane } from "./store.ts";
import type { Workspace } from "./workspace.ts";

let stopWatching: (() => void) | undefined;

const isOpen = (workspace: Workspace): boolean => usePane.getState().workspace === workspace;

/** Tells the store how the document now stands. */
export function see(selection: Selection): void {
  // A screen may still lack what a failed worker owed it, so that message stays.
  usePane.setState(({ fault }) => ({
    selection,
    fault: fault === "workerFailed" ? fault : undefined,
  }));
}

/** The selection in the document as it is now, for work that is about to start. */
export async function readAfresh(workspace: Workspace): Promise<Selection> {
  await workspace.host.read();
  const selection = await workspace.host.selection();
  if (isOpen(workspace)) see(selection);
  return selection;
}

/** Shows the paragraph that is, or was, block `index` of `snapshot`, and some words in it. */
export function reveal(snapshot: Snapshot, index: number, words?: Range): void {
  const { workspace } = usePane.getState();
  if (workspace) attempt(workspace.host.reveal(snapshot, index));
  if (workspace?.highlight && words) attempt(workspace.highlight(snapshot, { ...words, index }));
}

/** Makes this the pane's document, and finds its saved work unless that is `known`. */
export function openDocument(workspace: Workspace, known?: SavedDocument): void {
  stopWatching?.();
  dropJobs();
  usePane.setState({ ...NO_DOCUMENT, workspace });
  stopWatching = workspace.watchSelection((selection) => {
    if (!isOpen(workspace)) return;
    const isFirst = !usePane.getState().selection;
    see(selection);
    if (isFirst)
      attempt(known ? resume(workspace, known) : findWork(workspace, selection.snapshot));
  }, fail);
}

async function findWork(workspace: Workspace, snapshot: Snapshot): Promise<void> {
  await migrate();
  const all = await readDocuments();
  const elsewhere = (await workspace.openElsewhere?.()) ?? [];
  const free = all.filter(({ id }) => !elsewhere.includes(id));
  const { certain } = matchDocument(free, workspace.address, snapshot);
  const { candidates } = matchDocument(all, workspace.address, snapshot);
  for (const one of free) if (one !== certain && !holdsWork(one)) await deleteWork(one.id);
  if (!isOpen(workspace)) return;
  if (certain) await resume(workspace, certain);
  else if (candidates.length > 0) usePane.setState({ candidates });
  else startAfresh();
}

async function resume(workspace: Workspace, document: SavedDocument): Promise<void> {
  const work = await readWork(document.id);
  if (isOpen(workspace)) usePane.setState({ document, work, candidates: [] });
}

/** Gives the open document a record of its own, unless it has one. */
export function startAfresh(): void {
  const { workspace, selection, document } = usePane.getState();
  if (!workspace || !selection) return;
  const { address } = workspace;
  usePane.setState({
    candidates: [],
    document: document ?? {
      ...address,
      version: SAVED_WORK_VERSION,
      id: crypto.randomUUID(),
      name: address.name || titleOf(selection.snapshot),
      changedAt: "",
      parties: [],
      sketch: [],
      flows: [],
    },
  });
}

/** The lawyer says that this work is the open document's. Another document's is copied, so a wrong answer loses nothing. */
export async function carryOn(saved: SavedDocument): Promise<void> {
  const { workspace, candidates, document } = usePane.getState();
  if (!workspace) return;
  const { place } = workspace.address;
  const isInUse = (await workspace.openElsewhere?.())?.includes(saved.id);
  if (saved.place === place && !document && !isInUse && saved.changedAt !== "")
    return workspace.reopen ? workspace.reopen(saved) : resume(workspace, saved);

  const work = await readWork(saved.id);
  if (!isOpen(workspace)) return;
  startAfresh();
  saveWork(Object.entries(work).filter(([name]) => !isView(name)));
  // A review and a round of version 1 were kept apart, so the other may be this document's too.
  const flows = flowsIn(usePane.getState().work);
  const isApart = (one: SavedDocument): boolean =>
    one.changedAt === "" && !one.flows.some((flow) => flows.includes(flow));
  usePane.setState({ candidates: candidates.filter(isApart) });
}

// The record follows the document as it is edited, so that it is known again however much it changes.
usePane.subscribe(({ check, document }, earlier) => {
  if (check !== earlier.check && document && holdsWork(document)) saveWork([]);
});
