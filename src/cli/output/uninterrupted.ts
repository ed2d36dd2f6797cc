import { setImmediate } from "node:timers/promises";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A signal to stop that comes during `work` ends the process after it, and not half way. */
export async function uninterrupted(work: () => void): Promise<void> {
  const received: NodeJS.Signals[] = [];
  const hold = (signal: NodeJS.Signals): void => {
    received.push(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, hold);
  try {
    work();
  } finally {
    // Signals arrive when the event loop polls, which it is sure to do between two immediates.
    await setImmediate();
    await setImmediate();
    for (const signal of STOP_SIGNALS) process.off(signal, hold);
    if (received[0]) process.kill(process.pid, received[0]);
  }
}
