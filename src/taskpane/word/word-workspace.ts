import type { Selection } from "../../core/document/host.ts";
import { canTrackChanges } from "../../hosts/word/office.ts";
import { WordHost } from "../../hosts/word/word-host.ts";
import type { Workspace } from "../shell/workspace.ts";

/** Word reports every keystroke and every step of a drag as a new selection. */
const SETTLE_MS = 250;
const LEAST_PAUSE_MS = 1500;
/** Reading holds Word up, so a long document waits for a longer pause: this many times its last reading. */
const PAUSE_PER_READING = 10;
const HIGHLIGHT_MS = 3000;

export function createWordWorkspace(): Workspace {
  const host = new WordHost();
  const watchers = new Set<() => void>();
  /** Whether the document may have changed since all of it was last read. */
  let hasMoved = false;
  let isChecking = false;
  let listening: Promise<void> | undefined;
  let highlighting = Promise.resolve();
  let endHighlight: (() => void) | undefined;
  const readAll = (): Promise<Selection> => {
    hasMoved = false;
    return host.read().then(() => host.selection());
  };
  const notify = (): void => {
    hasMoved = true;
    for (const watcher of watchers) watcher();
  };
  Office.context.document.addHandlerAsync(Office.EventType.DocumentSelectionChanged, notify);

  /** Runs `task` once the selection has been still for a while. Gives back a function that stops this. */
  function whenStill(pause: () => number, task: () => void): () => void {
    let timer: number | undefined;
    const watcher = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(task, pause());
    };
    watchers.add(watcher);
    return () => {
      clearTimeout(timer);
      watchers.delete(watcher);
    };
  }

  // Null or empty until the document is saved.
  const place = (Office.context.document.url as string | null | undefined) ?? "";
  return {
    address: { name: place.split(/[\\/]/).at(-1) ?? "", place },
    canWrite: canTrackChanges(),
    keepsStyle: true,
    markup: {
      ...host.markup,
      resolve: (...given) => host.markup.resolve(...given).finally(notify),
      withdraw: (...given) => host.markup.withdraw(...given).finally(notify),
    },
    // What we write is a change like any other, and Word raises no event for it.
    host: {
      read: () => host.read(),
      selection: () => host.selection(),
      reveal: (snapshot, index) => host.reveal(snapshot, index),
      apply: (groups) => host.apply(groups).finally(notify),
    },
    watchSelection(listener, onError) {
      const report = (selection: Promise<Selection | undefined>): void => {
        selection.then((found) => {
          if (found) listener(found);
        }, onError);
      };
      const onFocus = (): void => {
        // Typing is followed only in the body, and as plain text.
        report(isChecking && hasMoved ? readAll() : host.selection());
      };
      const stop = whenStill(
        () => SETTLE_MS,
        () => {
          report(host.glance());
        },
      );
      window.addEventListener("focus", onFocus);
      onFocus();
      return () => {
        stop();
        window.removeEventListener("focus", onFocus);
      };
    },
    watchTyping(listener, onError) {
      let readingMs = 0;
      const follow = (): void => {
        const started = performance.now();
        host.follow().then((selection) => {
          readingMs = performance.now() - started;
          listener(selection);
        }, onError);
      };
      isChecking = true;
      readAll().then(listener, onError);
      (listening ??= host.listen(notify)).catch(onError);
      const stop = whenStill(() => Math.max(LEAST_PAUSE_MS, readingMs * PAUSE_PER_READING), follow);
      return () => {
        isChecking = false;
        stop();
      };
    },
    underline: (snapshot, underlines) => host.underline(snapshot, underlines),
    highlight(snapshot, place) {
      endHighlight?.();
      const ended = new Promise<void>((resolve) => {
        endHighlight = resolve;
        setTimeout(resolve, HIGHLIGHT_MS);
      });
      // The last one goes first, or its end could take this one with it.
      const show = (): Promise<void> => host.highlight(snapshot, place, ended);
      return (highlighting = highlighting.then(show, show));
    },
  };
}
