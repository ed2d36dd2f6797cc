import type { AiStatus } from "../ai/run-remotely.ts";
import type { Selection } from "../core/document/host.ts";
import type { Workspace } from "./workspace.ts";

/** What the pane gives a flow that it loads on demand. */
export interface FlowProps {
  readonly workspace: Workspace;
  readonly selection: Selection;
  /** Null where AI is off, or the server does not answer. */
  readonly ai: AiStatus["ai"];
  /** Goes before the name of anything stored. */
  readonly partition: string;
  readonly onError: (error: unknown) => void;
}
