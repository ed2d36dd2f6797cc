import { useSyncExternalStore } from "react";
import {
  ATTACHMENT_LIMITS,
  UnreadableAttachment,
  type Attachment,
} from "../../core/document/tables/attachment.ts";
import type { Statement } from "../../core/document/tables/statement.ts";
import type { Audit, AuditOptions } from "../../features/audit/audit.ts";
import { readStatement, settle, type ScanOptions } from "../../features/audit/read-statement.ts";
import { openAttachment } from "../../hosts/files/open-attachment.ts";
import type { Failure } from "../../model/outcome.ts";
import type { Workspace } from "../shell/workspace.ts";

/** A file that the user attached, and how far its audit has come. */
export interface Attached {
  readonly name: string;
  readonly attachment?: Attachment;
  readonly work?: { readonly step: "opening" | "reading" | "adding"; readonly page: number };
  readonly statement?: Statement;
  readonly audit?: Audit;
  readonly unreadPages?: number;
  readonly problem?: Failure | UnreadableAttachment;
}

export interface AttachedStore {
  readonly subscribe: (listener: () => void) => () => void;
  readonly get: () => Attached | undefined;
  attach(file: File, vision: ScanOptions["vision"]): Promise<void>;
  readEveryPage(): Promise<void>;
  /** Audits the statement again, reading no cell a third time. */
  settle(options: AuditOptions): Promise<void>;
  detach(): void;
}

/** It outlives the view, so that a look at another tab does not lose a scan that took a minute to read. */
function createStore(): AttachedStore {
  const listeners = new Set<() => void>();
  let state: Attached | undefined;
  let reading: ScanOptions = {};
  let leaving = new AbortController();
  let secondReadings: AuditOptions["secondReadings"];
  let turn = 0;

  function set(next: Attached | undefined): void {
    state = next;
    for (const listener of listeners) listener();
  }
  /** Its changes are dropped once another file or another piece of work has taken its place. */
  async function run(
    work: (change: (part: Partial<Attached>) => void) => Promise<void>,
  ): Promise<void> {
    const own = ++turn;
    const change = (part: Partial<Attached>): void => {
      if (state && own === turn) set({ ...state, ...part });
    };
    try {
      await work(change);
    } catch (error) {
      if (error instanceof UnreadableAttachment) change({ problem: error });
      else if (own === turn) throw error;
    } finally {
      change({ work: undefined });
    }
  }
  async function read(
    attachment: Attachment,
    everyPage: boolean,
    change: (part: Partial<Attached>) => void,
  ): Promise<void> {
    const onPage = (page: number): void => {
      change({ work: { step: "reading", page }, unreadPages: undefined });
    };
    onPage(1);
    const result = await readStatement(attachment, { ...reading, everyPage, onPage });
    change(result.kind === "read" || result.kind === "nothing" ? result : { problem: result });
  }
  function detach(): void {
    turn++;
    leaving.abort();
    void state?.attachment?.close();
    set(undefined);
  }

  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    get: () => state,
    detach,
    attach(file, vision) {
      detach();
      leaving = new AbortController();
      const { signal } = leaving;
      [reading, secondReadings] = [{ vision, signal }, undefined];
      set({ name: file.name, work: { step: "opening", page: 0 } });
      return run(async (change) => {
        if (file.size > ATTACHMENT_LIMITS.bytes) throw new UnreadableAttachment("too-large");
        const attachment = await openAttachment(
          file.name,
          new Uint8Array(await file.arrayBuffer()),
          signal,
        );
        if (signal.aborted) return attachment.close();
        change({ attachment });
        return read(attachment, false, change);
      });
    },
    readEveryPage: () =>
      run(async (change) => state?.attachment && read(state.attachment, true, change)),
    settle: (options) =>
      run(async (change) => {
        const [{ attachment, statement } = {}, { signal }] = [state, leaving];
        if (!attachment || !statement) return;
        change({ work: { step: "adding", page: 0 }, problem: undefined });
        const settled = await settle(
          attachment,
          statement,
          { ...options, secondReadings },
          reading,
        );
        if (settled.kind === "audited" && !signal.aborted) secondReadings = settled.secondReadings;
        change(
          settled.kind === "audited"
            ? { audit: settled.audit }
            : { audit: undefined, problem: settled },
        );
      }),
  };
}

const stores = new WeakMap<Workspace, AttachedStore>();

function storeOf(workspace: Workspace): AttachedStore {
  const store = stores.get(workspace) ?? createStore();
  stores.set(workspace, store);
  return store;
}

export function useAttached(workspace: Workspace): [Attached | undefined, AttachedStore] {
  const store = storeOf(workspace);
  return [useSyncExternalStore(store.subscribe, store.get), store];
}
