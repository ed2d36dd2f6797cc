import type { Selection } from "../../core/document/host.ts";
import type { AddOn, Selected } from "../../hosts/gdocs/add-on.ts";
import type { DocsHost } from "../../hosts/gdocs/docs-host.ts";
import type { Workspace } from "../shell/workspace.ts";

/** Docs tells a sidebar of no selection and no keystroke, so it is asked this often. */
const POLL_MS = 700;
/** An answer is lost now and then. The user hears of it only if this many are lost in a row. */
const MOST_MISSES = 3;

interface Watcher {
  readonly listener: (selection: Selection) => void;
  readonly onError: (error: unknown) => void;
  readonly followsTyping: boolean;
}

export function createDocsWorkspace(
  host: DocsHost,
  addOn: AddOn,
  /** Hears 1 when a write begins, and -1 when it ends. */
  onWriting: (change: 1 | -1) => void,
): Workspace {
  const watchers = new Set<Watcher>();
  let told: Selection | undefined;
  /** What Docs said last time, and the last thing that it said which was then looked up. */
  let [seen, lookedUp] = ["", ""];
  let isBehind = false;
  let misses = 0;

  function tell(selection: Selection): void {
    const idsOf = (one?: Selection): string | undefined => one?.blocks.map(({ id }) => id).join();
    if (told?.snapshot === selection.snapshot && idsOf(told) === idsOf(selection)) return;
    told = selection;
    for (const { listener } of watchers) listener(selection);
  }

  function fail(error: unknown): void {
    told = undefined;
    for (const { onError } of watchers) onError(error);
  }

  /** Typing makes a paragraph unknown. Reading costs quota, so it waits for a pause and for a need. */
  async function follow(selected: Selected | null): Promise<Selection | undefined> {
    const now = JSON.stringify(selected);
    const isPause = now === seen && [...watchers].some(({ followsTyping }) => followsTyping);
    seen = now;
    const known = host.glance(selected);
    const isUnknown = !known && now !== lookedUp;
    isBehind ||= isUnknown;
    if (!(isBehind && isPause) && !(isUnknown && !selected?.isEmpty)) return known;
    // The cursor may have left the changed paragraph, and `locate` would then see no need to read.
    if (!isUnknown) await host.read();
    const selection = await host.locate(selected);
    [isBehind, lookedUp] = [false, now];
    return selection;
  }

  async function poll(): Promise<void> {
    try {
      const isWanted = watchers.size > 0 && !document.hidden;
      const selection = isWanted ? await follow(await addOn.readSelection()) : undefined;
      if (selection) tell(selection);
      misses = 0;
    } catch (error) {
      if (++misses === MOST_MISSES) fail(error);
    }
    window.setTimeout(() => void poll(), POLL_MS);
  }

  const look = (): void => void host.selection().then(tell, fail);
  /** Collaborators type where the cursor is not, so only a new reading shows their work. */
  const readAgain = (): void => void host.read().then(look, fail);

  const watch =
    (followsTyping: boolean): Workspace["watchSelection"] =>
    (listener, onError) => {
      const watcher = { listener, onError, followsTyping };
      watchers.add(watcher);
      told = undefined;
      if (followsTyping) readAgain();
      else look();
      return () => watchers.delete(watcher);
    };

  function write<T>(task: Promise<T>): Promise<T> {
    onWriting(1);
    return task.finally(() => {
      onWriting(-1);
      look();
    });
  }

  window.addEventListener("focus", readAgain);
  window.setTimeout(() => void poll(), POLL_MS);
  const { markup } = host;
  return {
    address: host.address,
    canWrite: host.mayEdit,
    keepsStyle: true,
    host: {
      read: () => host.read(),
      selection: () => host.selection(),
      reveal: (snapshot, index) => host.reveal(snapshot, index),
      apply: (groups) => write(host.apply(groups)),
    },
    markup: {
      ...markup,
      resolve: (...input) => write(markup.resolve(...input)),
      withdraw: (...input) => write(markup.withdraw(...input)),
      reply: (...input) => write(markup.reply(...input)),
    },
    watchSelection: watch(false),
    watchTyping: watch(true),
  };
}
