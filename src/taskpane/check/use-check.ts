import { useEffect, useState } from "react";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { createQueue } from "../../hosts/queue.ts";
import { fail } from "../shell/jobs.ts";
import { usePane } from "../shell/store.ts";
import { createWorker } from "../worker/worker.ts";

/** Each edit starts a check, which no card may wait for. */
const checker = createWorker(1);

/** After an edit, the cards have the processor first. */
const PAUSE_MS = 100;

/** Checks each state of the document, but for those that come and go meanwhile. The last result stands until then. */
export function useChecker(snapshot: Snapshot | undefined): void {
  const [inTurn] = useState(createQueue);
  useEffect(() => {
    if (!snapshot) return undefined;
    const { workspace, check: earlier } = usePane.getState();
    const isOpen = (): boolean => usePane.getState().workspace === workspace;
    let isLatest = true;
    const run = async (): Promise<void> => {
      try {
        const check = isLatest && (await checker.check.check(snapshot));
        if (check && isOpen()) usePane.setState({ check });
      } catch (error) {
        if (!isOpen()) return;
        usePane.setState({ check: undefined });
        fail(error);
      }
    };
    const timer = setTimeout(() => void inTurn(run), earlier ? PAUSE_MS : 0);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [snapshot, inTurn]);
}
