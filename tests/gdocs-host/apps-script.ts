import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { createQueue } from "../../src/hosts/queue.ts";
import type { Executed, Execution, Fetch } from "./script-worker.ts";

const { port1, port2 } = new MessageChannel();
const signal = new Int32Array(new SharedArrayBuffer(4));
const script = JSON.stringify(new URL("script-worker.ts", import.meta.url));
const worker = new Worker(
  `import("tsx/esm/api").then(({ tsImport }) => tsImport(${script}, ${script}))`,
  {
    eval: true,
    workerData: { port: port2, signal },
    transferList: [port2],
  },
);
// It serves every test file that this process runs, and ends with it.
worker.unref();
const inTurn = createQueue();

/** Runs one function of the add-on. Whatever it fetches goes to the loopback server at `google`. */
export function execute(google: string, prepare: () => Execution): Promise<Executed> {
  async function relay({ url, options: { method, headers, payload } }: Fetch) {
    const { pathname, search } = new URL(url);
    const answer = await fetch(google + pathname + search, { method, headers, body: payload })
      .then(async (response) => ({ status: response.status, body: await response.text() }))
      .catch(() => ({}));
    port1.postMessage(answer);
    Atomics.store(signal, 0, 1);
    Atomics.notify(signal, 0);
  }

  return inTurn(async () => {
    port1.on("message", relay);
    worker.postMessage(prepare());
    const [executed] = (await once(worker, "message")) as [Executed];
    port1.off("message", relay);
    return executed;
  });
}
