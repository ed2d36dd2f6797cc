import type { ApplyResult } from "../document/host.ts";
import type { Block, Snapshot } from "../document/snapshot.ts";
import { follow } from "./follow.ts";
import { refuse } from "./outcome.ts";
import { claimOf, refuseOverlaps } from "./overlap.ts";
import { drawRedline, type Redline } from "./redline.ts";
import type { Verdict, VerifiedEdit } from "./verify.ts";

/** A host's side of a batch. `blocks` must show each write before the next begins. */
export interface Writer {
  readonly blocks: readonly Block[];
  write(redline: Redline): ApplyResult | Promise<ApplyResult>;
}

/** Writes last to first, so that no write moves the text of those still to come. */
export async function applyBatch(
  snapshot: Snapshot,
  edits: readonly VerifiedEdit[],
  writer: Writer,
): Promise<ApplyResult[]> {
  const verdicts = refuseOverlaps(edits.map((edit) => follow(edit, snapshot)));
  const results: ApplyResult[] = verdicts.map((verdict) =>
    verdict.status === "refused" ? verdict : refuse("stopped"),
  );
  const lastToFirst = verdicts
    .flatMap((verdict, position) =>
      verdict.status === "verified" ? [{ edit: verdict.edit, position }] : [],
    )
    .sort((a, b) => claimOf(a.edit).start - claimOf(b.edit).start)
    .reverse();

  for (const { edit, position } of lastToFirst) {
    const redline = drawRedline(writer.blocks, edit);
    const result = "reason" in redline ? redline : await writer.write(redline);
    results[position] = result;
    if (result.status === "unconfirmed") break;
  }
  return results;
}

/** Applies the verified among `verdicts`, and gives a result for each of them all. */
export async function applyVerified(
  verdicts: readonly Verdict[],
  apply: (edits: VerifiedEdit[]) => Promise<readonly ApplyResult[]>,
): Promise<ApplyResult[]> {
  const results = await apply(
    verdicts.flatMap((verdict) => (verdict.status === "verified" ? verdict.edit : [])),
  );
  let next = 0;
  return verdicts.map((verdict) =>
    verdict.status === "refused" ? verdict : (results[next++] ?? refuse("stopped")),
  );
}
