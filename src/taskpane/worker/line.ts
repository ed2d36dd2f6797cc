import { createBirpc, type BirpcReturn } from "birpc";
import { createCrossing, type Crossing, type FarSide } from "./crossing.ts";

/** A worker as the pane sees it, or the worker's own global scope. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: "message" | "messageerror", listener: (event: MessageEvent) => void): void;
}

export interface Line<Far extends object> {
  /** The other side's functions. */
  readonly far: BirpcReturn<Far & FarSide>;
  readonly crossing: Crossing;
}

/**
 * Lets each of two threads call the other's functions. Calls and answers keep their order.
 * @param onBreak Hears of a message that is lost, for whose answer the caller would wait for ever.
 */
export function openLine<Far extends object>(
  port: Port,
  step: 1 | -1,
  own: object,
  known: Readonly<Record<string, object>>,
  onBreak: (error: unknown) => void,
): Line<Far> {
  const crossing = createCrossing(step, known, {
    callBack: (callback, args) => far.callBack(callback, args),
    abort: (signal) => (far.$closed ? Promise.resolve() : far.abort.asEvent(signal)),
  });
  const { callBack, abort } = crossing;
  const far = createBirpc<FarSide>(
    { ...own, callBack, abort },
    {
      post(message) {
        port.postMessage(message);
      },
      on(listener) {
        port.addEventListener("message", ({ data }) => {
          // Though its type does not say so, birpc's listener gives a promise.
          (listener as (data: unknown) => Promise<void>)(data).catch(onBreak);
        });
        port.addEventListener("messageerror", onBreak);
      },
      serialize: crossing.pack,
      deserialize: crossing.unpack,
      // A review takes minutes, and has its own stop button.
      timeout: -1,
    },
  );
  return { far: far as Line<Far>["far"], crossing };
}
