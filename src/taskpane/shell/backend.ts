import type { RefusalReason } from "../../core/edit/outcome.ts";
import {
  AiStatus,
  callRemotely,
  embedThrough,
  runThrough,
  type Send,
  type WatchWait,
} from "../../model/run-remotely.ts";
import { FirmLibrary, MOST_REFUSALS } from "../../server/api.ts";
import type { OpenAccount } from "../firm/account.ts";
import { openSession } from "../firm/session.ts";
import { readSettings } from "./storage.ts";
import { usePane } from "./store.ts";

// The pane talks to the server that served it, and to no other.

let session: Send | undefined;

export const sendToServer: Send = (url, request) => (session ?? fetch)(url, request);

const watchWait: WatchWait = (seconds) => {
  const wait = { until: Date.now() + seconds * 1000 };
  usePane.setState(({ waits }) => ({ waits: [...waits, wait] }));
  return () => {
    usePane.setState(({ waits }) => ({ waits: waits.filter((one) => one !== wait) }));
  };
};

export const callServer = callRemotely(location.origin, sendToServer, watchWait);
export const runOnServer = runThrough(callServer);
export const embedOnServer = embedThrough(callServer);

/** Each host calls this as it starts, with its own way to the user's account. */
export function connectToServer(openAccount: OpenAccount): void {
  session = openSession(
    openAccount,
    () => readSettings().teamToken,
    (signedOut) => {
      usePane.setState({ signedOut });
    },
  );
  askAiStatus();
}

export function askAiStatus(): void {
  if (usePane.getState().server === "unreachable") usePane.setState({ server: "asking" });
  void askServer();
}

/** A sign-in that has run out leaves the last answer standing, so that no half-filled form goes. */
export async function askServer(): Promise<void> {
  try {
    const response = await sendToServer("/v1/status", {});
    if (response.status === 401) {
      if (typeof usePane.getState().server === "string") usePane.setState({ server: { ai: null } });
      return;
    }
    usePane.setState({ server: AiStatus.parse(await response.json()) });
  } catch {
    usePane.setState({ server: "unreachable" });
    return;
  }
  const library = await sendToServer("/v1/library", {})
    .then(async (response) => FirmLibrary.parse(await response.json()))
    .catch(() => "unreachable" as const);
  usePane.setState({ library });
}

/** For the server's metrics. It sends codes alone, and nothing depends on their arriving. */
export function countRefusals(reasons: readonly RefusalReason[]): void {
  if (reasons.length === 0 || usePane.getState().signedOut) return;
  sendToServer("/v1/refusals", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ reasons: reasons.slice(0, MOST_REFUSALS) }),
  }).catch(console.warn);
}
