import * as z from "zod/mini";
import { callServer, embedOnServer, runOnServer } from "../shell/backend.ts";
import { WorkerFailed } from "./failed.ts";
import { openLine, type Line } from "./line.ts";
import type { ModuleName, MODULES } from "./modules.ts";
import type { PaneSide, WorkerSide } from "./serve.ts";
import { startWorker } from "./start.ts";

type Remote<Module> = {
  readonly [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Each module's functions, as they are called from the pane. */
export type Work = {
  readonly [Name in ModuleName]: Remote<Awaited<ReturnType<(typeof MODULES)[Name]>>>;
};

const PANE: PaneSide = {
  callServer: (path, input, signal, onPartial) =>
    callServer(path, input, z.unknown(), signal, onPartial),
};

/** An object whose members are made as they are named, and are the same from then on. */
const onDemand = (make: (name: string) => unknown): object =>
  new Proxy<Record<string, unknown>>(
    {},
    { get: (made, name: string) => (made[name] ??= make(name)) },
  );

/**
 * A thread of its own, which starts with the first call.
 * @param mostHeld How many snapshots and markups it keeps, with all that it knows of them. A round uses up to nine.
 */
export function createWorker(mostHeld = 12): Work {
  let line: Line<WorkerSide> | undefined;
  let underWay = 0;

  function start(): Line<WorkerSide> {
    const thread = startWorker();
    const opened = openLine<WorkerSide>(thread, 1, PANE, { runOnServer, embedOnServer }, end);
    /** The calls in hand fail, and the next starts another thread. */
    function end(cause: unknown): void {
      if (line === opened) line = undefined;
      thread.terminate();
      opened.far.$close(new WorkerFailed("The worker has ended", { cause }));
      opened.crossing.abortAll();
    }
    thread.addEventListener("error", (event) => {
      event.preventDefault();
      end(event.message);
    });
    return opened;
  }

  async function run(module: ModuleName, name: string, args: unknown[]): Promise<unknown> {
    const { far, crossing } = (line ??= start());
    underWay++;
    try {
      return await far.run(module, name, args);
    } finally {
      // With no call under way, no message that names one of these is on its way either.
      if (--underWay === 0 && !far.$closed) {
        const stale = crossing.held().slice(0, -mostHeld);
        crossing.release(stale);
        void far.release.asEvent(stale);
      }
    }
  }

  return onDemand((module) =>
    onDemand(
      (name) =>
        (...args: unknown[]) =>
          run(module as ModuleName, name, args),
    ),
  ) as Work;
}

/**
 * Does all the work that grows with the contract, which it reads once for every flow. A function
 * that it is given is called back on the pane's thread, and so gives it a promise.
 */
export const worker = createWorker();
