import type { ApplyResult, EditGroup } from "../document/host.ts";
import type { Block, Snapshot } from "../document/snapshot.ts";
import { follow } from "./follow.ts";
import { refuse, type Refusal } from "./outcome.ts";
import { claimOf, createClaims } from "./overlap.ts";
import { drawRedline, type Redline } from "./redline.ts";
import { allVerified, type VerifiedEdit } from "./verify.ts";

/** A host's side of a batch. `blocks` must show each write before the next begins. */
export interface Writer {
  readonly blocks: readonly Block[];
  /** For a host that cannot take a write back: why it would refuse this one, if it would. */
  obstacleTo?(redline: Redline): Promise<Refusal | undefined>;
  write(redline: Redline): ApplyResult | Promise<ApplyResult>;
}

/** An edit on its way into a document, and what has become of it so far. */
interface Entry {
  readonly edit: VerifiedEdit;
  result: ApplyResult;
}

/** The entries of each group. */
export type Batch = readonly (readonly Entry[])[];

export const batchOf = (groups: readonly EditGroup[]): Batch =>
  groups.map((edits) => edits.map((edit) => ({ edit, result: refuse("stopped") })));

export function settle(batch: Batch, result: ApplyResult): void {
  for (const entry of batch.flat()) entry.result = result;
}

export const isInDoubt = (batch: Batch): boolean =>
  batch.flat().some(({ result }) => result.status === "unconfirmed");

const refusalIn = (group: readonly Entry[]): Refusal | undefined =>
  group
    .flatMap(({ result }) => (result.status === "refused" ? result : []))
    .find(({ reason }) => reason !== "stopped");

export function resultOf(group: readonly Entry[]): ApplyResult {
  const results = group.map(({ result }) => result);
  if (results.every((one) => one.status === "refused"))
    return refusalIn(group) ?? refuse("stopped");
  if (results.every((one) => one.status === "applied"))
    return { status: "applied", cautions: [...new Set(results.flatMap((one) => one.cautions))] };
  return {
    status: "unconfirmed",
    ...(results.length > 1 && { edits: results.map(({ status }) => status) }),
  };
}

/** Writes last to first, so that no write moves the text of those still to come. */
export async function writeBatch(snapshot: Snapshot, batch: Batch, writer: Writer): Promise<void> {
  const claim = createClaims();
  const steps: { edit: VerifiedEdit; entry?: Entry; group: readonly Entry[] }[] = [];
  for (const group of batch) {
    const edits = allVerified(group.map(({ edit }) => follow(edit, snapshot)));
    const refusal =
      "reason" in edits
        ? edits
        : ((await obstacleTo(edits, writer)) ?? (claim(edits) ? undefined : refuse("overlap")));
    settle([group], refusal ?? refuse("stopped"));
    if (!refusal && !("reason" in edits))
      steps.push(...edits.map((edit, at) => ({ edit, entry: group[at], group })));
  }

  steps.sort((a, b) => claimOf(a.edit).start - claimOf(b.edit).start).reverse();
  for (const { edit, entry, group } of steps) {
    if (!entry || refusalIn(group)) continue;
    const redline = drawRedline(writer.blocks, edit);
    entry.result = "reason" in redline ? redline : await writer.write(redline);
    if (entry.result.status === "unconfirmed") break;
  }
}

/** A lone edit needs no trial, since its refusal leaves nothing behind. */
async function obstacleTo(edits: EditGroup, writer: Writer): Promise<Refusal | undefined> {
  for (const edit of edits.length > 1 ? edits : []) {
    const redline = drawRedline(writer.blocks, edit);
    const refusal = "reason" in redline ? redline : await writer.obstacleTo?.(redline);
    if (refusal) return refusal;
  }
  return undefined;
}

/** For a host that writes to a copy first. If a group fails part way, the copy is made again without it. */
export async function writeCopy<Copy extends Writer>(
  snapshot: Snapshot,
  batch: Batch,
  createCopy: () => Copy,
): Promise<Copy> {
  const copy = createCopy();
  await writeBatch(snapshot, batch, copy);
  const broken = batch.filter((group) => resultOf(group).status === "unconfirmed");
  if (broken.length === 0) return copy;
  for (const group of broken) settle([group], refusalIn(group) ?? refuse("unsupported"));
  return writeCopy(
    snapshot,
    batch.filter((group) => !broken.includes(group)),
    createCopy,
  );
}
