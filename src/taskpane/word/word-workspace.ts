import type { Selection } from "../../core/document/host.ts";
import { canTrackChanges } from "../../hosts/word/office.ts";
import { WordHost } from "../../hosts/word/word-host.ts";
import type { Workspace } from "../workspace.ts";

/** Word reports every keystroke and every step of a drag as a new selection. */
const SETTLE_MS = 250;

export function createWordWorkspace(): Workspace {
  const host = new WordHost();
  let onSelectionChanged = (): void => undefined;
  Office.context.document.addHandlerAsync(Office.EventType.DocumentSelectionChanged, () => {
    onSelectionChanged();
  });

  return {
    host,
    canWrite: canTrackChanges(),
    watchSelection(listener, onError) {
      let timer: number | undefined;
      const report = (selection: Promise<Selection | undefined>): void => {
        selection.then((found) => {
          if (found) listener(found);
        }, onError);
      };
      const onFocus = (): void => {
        report(host.selection());
      };
      onSelectionChanged = () => {
        clearTimeout(timer);
        timer = window.setTimeout(() => {
          report(host.glance());
        }, SETTLE_MS);
      };
      window.addEventListener("focus", onFocus);
      onFocus();
      return () => {
        clearTimeout(timer);
        onSelectionChanged = () => undefined;
        window.removeEventListener("focus", onFocus);
      };
    },
  };
}
