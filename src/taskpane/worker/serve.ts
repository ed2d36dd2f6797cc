import { unavailable, type Outcome } from "../../model/outcome.ts";
import { embedThrough, runThrough, type CallServer } from "../../model/run-remotely.ts";
import { WorkerFailed } from "./failed.ts";
import { openLine, type Port } from "./line.ts";
import { MODULES, type ModuleName } from "./modules.ts";

export interface WorkerSide {
  readonly run: (module: ModuleName, name: string, args: unknown[]) => Promise<unknown>;
  readonly release: (shared: readonly number[]) => void;
}

export interface PaneSide {
  /** The pane holds the sign-in, so it alone talks to the server. The reply is not yet checked. */
  readonly callServer: (
    path: string,
    input: unknown,
    signal?: AbortSignal,
    onPartial?: (soFar: unknown) => void,
  ) => Promise<Outcome<unknown>>;
}

/** Answers the pane at the other end of this port. */
export function serve(port: Port, onBreak: (error: unknown) => void): void {
  const callServer: CallServer = async (path, input, output, signal, onPartial) => {
    const outcome = await far.callServer(path, input, signal, (soFar) => {
      const partial = output.safeParse(soFar);
      if (partial.success) onPartial?.(partial.data);
    });
    if (outcome.kind !== "value") return outcome;
    const reply = output.safeParse(outcome.value);
    return reply.success ? { ...outcome, value: reply.data } : unavailable("server");
  };
  const own: WorkerSide = {
    async run(module, name, args) {
      const loaded = await MODULES[module]().catch((cause: unknown) => {
        throw new WorkerFailed(`Could not load ${module}`, { cause });
      });
      const work: unknown = Reflect.get(loaded, name);
      return (work as (...args: unknown[]) => unknown)(...args);
    },
    release(shared) {
      crossing.release(shared);
    },
  };
  const known = { runOnServer: runThrough(callServer), embedOnServer: embedThrough(callServer) };
  const { far, crossing } = openLine<PaneSide>(port, -1, own, known, onBreak);
}
