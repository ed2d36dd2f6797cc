import type { RunRole } from "../../model/role.ts";
import { unavailable } from "../../model/outcome.ts";
import type { Call } from "./fill-row.ts";
import { SYSTEM, tableRole, type TableOutput } from "./roles/table.ts";
import type { Cell, Column, Enquiry, Reading } from "./table.ts";

/** All that has been paid for of one contract. It holds the contract's words, and is as confidential. */
export interface Progress {
  readonly reading: Reading;
  /** By `columnKey`. */
  readonly cells: Readonly<Record<string, Cell>>;
  /** The replies so far, by their request, until the contract is finished. */
  readonly replies: Readonly<Record<string, TableOutput>>;
}

/** Where progress outlives a run, as JSON. Keys are hexadecimal. */
export interface ProgressStore {
  get(key: string): string | undefined | Promise<string | undefined>;
  set(key: string, json: string): unknown;
}

export const NO_PROGRESS: Progress = { reading: {}, cells: {}, replies: {} };

/** A record that is damaged costs only its call. */
export function progressIn(json: string | undefined): Progress {
  try {
    const { reading, cells, replies } = JSON.parse(json ?? "") as Partial<Progress>;
    return reading && cells && replies ? { reading, cells, replies } : NO_PROGRESS;
  } catch {
    return NO_PROGRESS;
  }
}

async function digest(content: object): Promise<string> {
  const bytes =
    content instanceof Uint8Array ? content : new TextEncoder().encode(JSON.stringify(content));
  const hash = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** By content, so that a file that is moved is not asked again and one that is changed is. */
export const contractKey = async (
  bytes: Uint8Array,
  { client, language }: Enquiry,
  model: string,
): Promise<string> => digest([await digest(bytes), client, language, model, SYSTEM]);

export const columnKey = (column: Column, { guidance }: Enquiry): Promise<string> =>
  digest("rule" in column ? [column.rule, guidance] : [column.question]);

/** Makes no call whose reply is in `replies`, and adds each new one before it is used. */
export function remembering(
  run: RunRole,
  replies: Record<string, TableOutput>,
  save: () => Promise<void>,
  signal?: AbortSignal,
): Call {
  return async (unchecked) => {
    const input = tableRole.input.safeParse(unchecked);
    if (!input.success) return unavailable("too-long");
    const key = await digest(input.data);
    const known = replies[key];
    if (known) return { kind: "value", value: known };
    if (signal?.aborted) return unavailable("cancelled");
    const outcome = await run(tableRole, input.data, signal);
    if (outcome.kind === "value") {
      replies[key] = outcome.value;
      await save();
    }
    return outcome;
  };
}
