import { useEffect, useRef } from "react";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { fail } from "../shell/jobs.ts";
import { usePane } from "../shell/store.ts";
import type { Checked } from "./worker.ts";

/** Checks in a worker, so that a long contract never holds up the pane. The last result stands meanwhile. */
export function useChecker(snapshot: Snapshot | undefined): void {
  const ask = useRef<(snapshot: Snapshot) => void>(undefined);

  useEffect(() => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url));
    const { workspace } = usePane.getState();
    let running: Snapshot | undefined;
    let waiting: Snapshot | undefined;
    // States that come and go while the worker is busy are skipped.
    const startNext = (): void => {
      [running, waiting] = [waiting, undefined];
      if (running) worker.postMessage(running);
    };
    ask.current = (latest) => {
      waiting = latest;
      if (!running) startNext();
    };
    worker.onmessage = ({ data }: MessageEvent<Checked>) => {
      if (running && usePane.getState().workspace === workspace)
        usePane.setState({ check: { ...data, snapshot: running } });
      startNext();
    };
    worker.onerror = (event) => {
      usePane.setState({ check: undefined });
      fail(event.message);
      startNext();
    };
    return () => {
      worker.terminate();
    };
  }, []);

  useEffect(() => {
    if (snapshot) ask.current?.(snapshot);
  }, [snapshot]);
}
