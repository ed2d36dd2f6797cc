import { useEffect, useRef, useState } from "react";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Checked } from "./worker.ts";

export interface Check extends Checked {
  /** The state of the document that was checked, to which its block ids belong. */
  readonly snapshot: Snapshot;
}

/** Checks in a worker, so that a long contract never holds up the pane. The last result stands meanwhile. */
export function useCheck(
  snapshot: Snapshot | undefined,
  onError: (error: unknown) => void,
): Check | undefined {
  const [check, setCheck] = useState<Check>();
  const ask = useRef<(snapshot: Snapshot) => void>(undefined);

  useEffect(() => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url));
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
      if (running) setCheck({ ...data, snapshot: running });
      startNext();
    };
    worker.onerror = (event) => {
      setCheck(undefined);
      onError(event.message);
      startNext();
    };
    return () => {
      worker.terminate();
    };
  }, [onError]);

  useEffect(() => {
    if (snapshot) ask.current?.(snapshot);
  }, [snapshot, onError]);
  return check;
}
