import { useEffect, useState } from "react";

export interface Job {
  readonly isRunning: boolean;
  readonly start: (work: (signal: AbortSignal) => Promise<void>) => void;
  readonly stop: () => void;
}

/** One piece of work at a time, which stops if its view goes away. */
export function useJob(onError: (error: unknown) => void): Job {
  const [running, setRunning] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);
  return {
    isRunning: running !== undefined,
    start(work) {
      if (running) return;
      const controller = new AbortController();
      setRunning(controller);
      work(controller.signal)
        .catch(onError)
        .finally(() => {
          setRunning(undefined);
        });
    },
    stop: () => running?.abort(),
  };
}
