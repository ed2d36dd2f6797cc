import type { Markup } from "../../core/document/markup.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { Review1 } from "../../features/review/upgrade.ts";
import { SAVED_WORK_VERSION, sketchOf, titleOf, type SavedDocument } from "./saved-document.ts";
import { documentEntry, flowsIn, workEntries } from "./saved-work.ts";
import { readEntries, writeEntries, type TableName } from "./storage.ts";

interface Version1 {
  readonly version: number;
  /** Its own name, then each party's. */
  readonly key: readonly string[];
}

type SavedReview1 = Version1 & { review: Review1; dismissed: string[] };
type SavedRound1 = Version1 & { received: Markup; outgoing?: { markup: Markup } };

type Converted = [Snapshot, Record<string, unknown>];

/** Moves reviews and rounds of version 1, which belonged to no one document, into the work table. */
export async function migrate(): Promise<void> {
  await move<SavedReview1>("reviews", async (old) => {
    const { review, dismissed } = (await import("../../features/review/upgrade.ts")).upgradeReview(
      old.review,
      old.dismissed,
    );
    return [
      review.snapshot,
      { "review.results": review, "review.results.deck": { cards: [], dismissed } },
    ];
  });
  await move<SavedRound1>("rounds", (round) => [
    (round.outgoing?.markup ?? round.received).snapshot,
    { "negotiate.round": round },
  ]);
}

async function move<Old extends Version1>(
  table: TableName,
  convert: (old: Omit<Old, keyof Version1>) => Converted | Promise<Converted>,
): Promise<void> {
  for (const [stored, value] of await readEntries(table)) {
    const { version, key, ...old } = value as Old;
    const [id, ...parties] = key;
    if (version !== 1 || id === undefined) continue;
    const [snapshot, work] = await convert(old);
    const document: SavedDocument = {
      version: SAVED_WORK_VERSION,
      id,
      name: titleOf(snapshot),
      place: "",
      changedAt: "",
      parties,
      sketch: sketchOf(snapshot),
      flows: flowsIn(work),
    };
    const entries = [documentEntry(document), ...workEntries(id, Object.entries(work))];
    if (await writeEntries("work", entries)) await writeEntries(table, [[stored, undefined]]);
  }
}
