import type { ApplyResult, EditGroup } from "../../core/document/host.ts";
import {
  batchOf,
  isInDoubt,
  resultOf,
  settle,
  writeCopy,
  type Batch,
} from "../../core/edit/batch.ts";
import { refuse } from "../../core/edit/outcome.ts";
import { isTrouble, type DocsApi, type Trouble } from "./docs-api.ts";
import { PendingBatch } from "./pending-batch.ts";
import type { ParsedDocs } from "./read-docs.ts";
import type { SuggestMode } from "./suggest-mode.ts";
import { sendBatch } from "./send-batch.ts";

/** How often a batch is sent while collaborators keep changing the document under it. */
const MOST_CONFLICTS = 4;
/** Enough to find two edits that Docs will not take among a hundred, well within a minute's quota. */
const MOST_SPLITS = 14;

const refusalFor = (trouble: Trouble): ApplyResult =>
  refuse(trouble === "forbidden" ? "no-access" : "unreachable");

/** Writes edits as suggestions: all in one batch, unless Docs turns that batch down. A group is never split. */
export async function applyEdits(
  api: DocsApi,
  mode: SuggestMode,
  groups: readonly EditGroup[],
): Promise<ApplyResult[]> {
  const all = batchOf(groups);
  let [conflicts, splits] = [0, 0];

  async function send(batch: Batch, reading: ParsedDocs | Trouble): Promise<void> {
    if (isInDoubt(all)) settle(batch, refuse("stopped"));
    else if (isTrouble(reading)) settle(batch, refusalFor(reading));
    // With no revision to hold Docs to, a collaborator's typing could move the edit to other words.
    else if (!reading.document.revisionId) settle(batch, refuse("no-access"));
    else await write(batch, reading);
  }

  async function write(batch: Batch, reading: ParsedDocs): Promise<void> {
    const pending = await writeCopy(reading.snapshot, batch, () => new PendingBatch(reading));
    const sent = batch.filter((group) => group.some(({ result }) => pending.edits.has(result)));
    if (sent.length === 0) return;

    const written = await sendBatch(api, reading, pending);
    if (isTrouble(written)) return recover(sent, written, reading);
    if (written.wasDirect) mode.disprove();
    for (const entry of sent.flat()) {
      const planned = pending.edits.get(entry.result);
      if (planned) entry.result = written.resultOf(planned);
    }
  }

  /** Google's status does not tell a conflict from a bad request, but a new reading does. */
  async function recover(batch: Batch, trouble: Trouble, old: ParsedDocs): Promise<void> {
    settle(batch, refusalFor(trouble));
    if (trouble === "forbidden" || trouble === "throttled") return;
    const reading = await api.read();
    const isUnchanged =
      !isTrouble(reading) && reading.document.revisionId === old.document.revisionId;

    if (trouble === "unanswered") {
      // A comment alone need not make a new revision, so it is the whole reading that must stand.
      if (reading !== old) settle(batch, { status: "unconfirmed" });
    } else if (!isUnchanged) {
      if (++conflicts < MOST_CONFLICTS) await send(batch, reading);
      else settle(batch, refuse("busy"));
    } else if (batch.length > 1 && splits++ < MOST_SPLITS) {
      const half = Math.floor(batch.length / 2);
      await send(batch.slice(half), reading);
      await send(batch.slice(0, half), await api.read());
    } else settle(batch, refuse("unsupported"));
  }

  // The proof takes seconds, so it comes before the reading that the write depends on.
  const obstacle = await mode.obstacle();
  if (obstacle) settle(all, obstacle);
  else await send(all, await api.read());
  return all.map(resultOf);
}
