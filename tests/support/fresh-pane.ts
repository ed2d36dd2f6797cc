import { MessageChannel } from "node:worker_threads";
import { expect, vi } from "vitest";

// Quick tests share their modules. The pane's hold its store, so each file there loads its own.
if (expect.getState().testPath?.includes("/src/taskpane/")) {
  vi.resetModules();
  // Node has no Web Worker. The worker's own code answers on this thread, and is sent copies all the same.
  vi.doMock("../../src/taskpane/worker/start.ts", async () => {
    const { serve } = await import("../../src/taskpane/worker/serve.ts");
    return {
      startWorker() {
        const { port1, port2 } = new MessageChannel();
        serve(port2, () => port1.dispatchEvent(new Event("error")));
        return Object.assign(port1, { terminate: () => port1.close() });
      },
    };
  });
}
