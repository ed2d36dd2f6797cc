import pLimit from "p-limit";
import { understand } from "../../core/contract/contract.ts";
import { withheldIn } from "../../core/contract/visible.ts";
import type { Paper } from "../../core/document/paper.ts";
import type { RunRole } from "../../model/role.ts";
import { fillRow } from "./fill-row.ts";
import {
  columnKey,
  contractKey,
  NO_PROGRESS,
  progressIn,
  remembering,
  type Progress,
  type ProgressStore,
} from "./progress.ts";
import { notChecked, type Enquiry, type Gap, type Row, type Table } from "./table.ts";

/** It is read only when its turn comes, so that a few are in memory at a time. */
export interface TableFile {
  /** Its path within the folder. */
  readonly name: string;
  readonly read: () => Uint8Array | Promise<Uint8Array>;
}

export interface Tabling {
  readonly run: RunRole;
  /** Its name. Another model's answers are not reused. */
  readonly model: string;
  readonly concurrency: number;
  readonly open: (
    name: string,
    bytes: Uint8Array,
    options: { signal?: AbortSignal },
  ) => Promise<Paper>;
  /** Puts into words whatever was thrown for one file. */
  readonly explain: (error: unknown) => string | Promise<string>;
  readonly store?: ProgressStore;
  readonly signal?: AbortSignal;
  /** @param isKept True if it needed no call, since it was all in the store. */
  readonly onRow?: (row: Row, index: number, isKept: boolean) => void;
}

/** After one of these, the next contract would fail in the same way. */
const OUTAGES: readonly Gap[] = ["off", "key", "model", "signed-out", "limit"];
/** So many contracts in a row that could not reach the model are an outage too. */
const MOST_UNREACHED = 5;

/** Gives a row for every file, whatever becomes of it or of the run. */
export async function runTable(
  files: readonly TableFile[],
  enquiry: Enquiry,
  { run, model, concurrency, open, explain, store, signal, onRow }: Tabling,
): Promise<Table> {
  const keyed = await Promise.all(
    enquiry.columns.map(async (column) => ({ column, key: await columnKey(column, enquiry) })),
  );
  // Reading a scan takes a core and much memory, so files are opened one at a time.
  const opening = pLimit(1);
  const underWay = new Map<string, Promise<unknown>>();
  let outage: Gap | undefined;
  let unreached = 0;
  const halt = (): Gap | undefined => (signal?.aborted ? "cancelled" : outage);

  type Result = Omit<Row, "file"> & { readonly isKept?: boolean };
  const resultOf = ({ reading, cells }: Progress, gap: Gap = "cancelled"): Result => ({
    ...reading,
    cells: keyed.map(({ key }) => cells[key] ?? notChecked(gap)),
  });

  async function fill(name: string, bytes: Uint8Array, key: string): Promise<Result> {
    const kept = progressIn(await store?.get(key));
    const wanted = keyed.filter(({ key }) => !kept.cells[key]);
    if (wanted.length === 0) return { ...resultOf(kept), isKept: true };
    const paper = await opening(async () => (halt() ? undefined : open(name, bytes, { signal })));
    if (!paper) return resultOf(kept, halt());
    const contract = understand(paper.snapshot);
    if (contract.lines.length === 0) return resultOf(kept, "no-text");

    const replies = { ...kept.replies };
    const save = async (progress: Progress): Promise<void> => {
      await store?.set(key, JSON.stringify(progress));
    };
    const { cells, failure, party, parts } = await fillRow(
      contract,
      { ...enquiry, columns: wanted.map(({ column }) => column) },
      remembering(run, replies, () => save({ ...kept, replies }), signal),
    );
    unreached = failure === "network" ? unreached + 1 : 0;
    if (failure && (OUTAGES.includes(failure) || unreached >= MOST_UNREACHED)) outage = failure;

    const reading = {
      party: kept.reading.party ?? party,
      parts,
      isScanned: paper.isScanned,
      hasWithheld: contract.lines.some(
        (line) => !line.block.isOffPage && withheldIn(line).length > 0,
      ),
      hasRevisions: paper.snapshot.blocks.some(({ revised }) => revised?.length),
      hasEmbedded: paper.snapshot.warnings.some(({ code }) => code === "embedded-content"),
    };
    const fresh = wanted.map(({ key }, at) => [key, cells[at] ?? notChecked("invalid")] as const);
    const withCells = (some: typeof fresh): Progress => ({
      reading,
      cells: { ...kept.cells, ...Object.fromEntries(some) },
      replies: {},
    });
    // After a failed call the replies stay, and the next run goes on from them.
    if (!failure) await save(withCells(fresh.filter(([, { gap }]) => !gap || gap === "party")));
    // A quote is a slice of the contract's text, and would keep all of it in memory.
    return structuredClone(resultOf(withCells(fresh)));
  }

  async function resultFor({ name, read }: TableFile): Promise<Result> {
    try {
      const bytes = await read();
      const key = await contractKey(bytes, enquiry, model);
      // A second copy waits for the first, and then finds its answers in the store.
      const start = (): Promise<Result> => fill(name, bytes, key);
      const filling = underWay.get(key)?.then(start, start) ?? start();
      underWay.set(key, filling);
      return await filling;
    } catch (error) {
      if (signal?.aborted && error === signal.reason) return resultOf(NO_PROGRESS);
      return { ...resultOf(NO_PROGRESS, "unreadable"), problem: await explain(error) };
    }
  }

  const rows = await pLimit(concurrency).map(files, async (file, index): Promise<Row> => {
    const { isKept = false, ...result } = await resultFor(file);
    const row = { file: file.name, ...result };
    onRow?.(row, index, isKept);
    return row;
  });
  return { ...enquiry, rows };
}
