import type { Audited } from "../../features/audit/index.ts";
import type { Attached } from "../audit/attached.ts";
import { create } from "zustand";
import type { Selection } from "../../core/document/host.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { Failure } from "../../model/outcome.ts";
import { AiStatus } from "../../model/run-remotely.ts";
import { FirmLibrary } from "../../server/api.ts";
import type { Check } from "../check/work.ts";
import type { SignedOut } from "../firm/session.ts";
import type { MadeFile } from "../save/seal.ts";
import type { Ways } from "../save/ways.ts";
import type { SavedDocument } from "./saved-document.ts";
import type { Settings } from "./settings.ts";
import type { Workspace } from "./workspace.ts";

export interface JobState {
  /** Set while it runs. */
  readonly controller?: AbortController;
  /** How its last run failed. */
  readonly failure?: Failure;
}

export type Fault = "unexpected" | "workerFailed";

/** All that goes when another document is opened. */
interface DocumentState {
  readonly workspace?: Workspace;
  readonly selection?: Selection;
  readonly check?: Check;
  readonly attached?: Attached;
  /** Of the attached statement, or else of the document's own tables. */
  readonly audited?: Audited;
  /** Undefined until it is known whose saved work this document has. */
  readonly document?: SavedDocument;
  /** Saved work that may be this document's. The lawyer is asked. */
  readonly candidates: readonly SavedDocument[];
  /** The document's saved work, by name. */
  readonly work: Readonly<Record<string, unknown>>;
  readonly jobs: Readonly<Record<string, JobState | undefined>>;
  /** The message for the last error that nothing expected. */
  readonly fault?: Fault;
}

export interface PaneState extends DocumentState {
  readonly settings: Settings;
  /** The user's own, by id, each as the YAML that exporting gives. */
  readonly playbooks: Readonly<Record<string, string>>;
  readonly clauses: Readonly<Record<string, unknown>>;
  readonly server: AiStatus | "asking" | "unreachable";
  readonly library?: FirmLibrary | "unreachable";
  /** When each call that has been told to wait will be made again. */
  readonly waits: readonly { readonly until: number }[];
  readonly signedOut?: SignedOut;
  /** True while the browser has refused to store something. */
  readonly isUnsaved: boolean;
  /** Set in an editor, where a download may fail in silence. */
  readonly ways?: Ways;
  /** The last file that was made there. */
  readonly saving?: MadeFile;
}

export const NO_DOCUMENT: DocumentState = {
  workspace: undefined,
  selection: undefined,
  check: undefined,
  attached: undefined,
  audited: undefined,
  document: undefined,
  candidates: [],
  work: {},
  jobs: {},
  fault: undefined,
};

/** The pane's one store. Screens draw it, and hold no work of their own. */
export const usePane = create<PaneState>(() => ({
  ...NO_DOCUMENT,
  settings: { version: 1 },
  playbooks: {},
  clauses: {},
  server: "asking",
  waits: [],
  isUnsaved: false,
}));

function known<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("A flow was shown before its document was read");
  return value;
}

export const useWorkspace = (): Workspace => known(usePane(({ workspace }) => workspace));
export const useSelection = (): Selection => known(usePane(({ selection }) => selection));
export const useSnapshot = (): Snapshot => known(usePane(({ selection }) => selection?.snapshot));
export const useCheck = (): Check => known(usePane(({ check }) => check));

/** Null where AI is off, or the server does not answer. */
export const useAi = (): AiStatus["ai"] =>
  usePane(({ server }) => (typeof server === "object" ? server.ai : null));
