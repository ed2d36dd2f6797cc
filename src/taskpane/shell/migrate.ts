import type { Markup } from "../../core/document/markup.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { SAVED_WORK_VERSION, sketchOf, titleOf, type SavedDocument } from "./saved-document.ts";
import { documentEntry, flowsIn, workEntries } from "./saved-work.ts";
import { readEntries, writeEntries, type TableName } from "./storage.ts";

interface Version1 {
  readonly version: number;
  /** Its own name, then each party's. */
  readonly key: readonly string[];
}

type Review1 = Version1 & { review: { snapshot: Snapshot }; dismissed: string[] };
type Round1 = Version1 & { received: Markup; outgoing?: { markup: Markup } };

/** Moves reviews and rounds of version 1, which belonged to no one document, into the work table. */
export async function migrate(): Promise<void> {
  await move<Review1>("reviews", ({ review, dismissed }) => [
    review.snapshot,
    { "review.results": review, "review.results.deck": { cards: [], dismissed } },
  ]);
  await move<Round1>("rounds", (round) => [
    (round.outgoing?.markup ?? round.received).snapshot,
    { "negotiate.round": round },
  ]);
}

async function move<Old extends Version1>(
  table: TableName,
  convert: (old: Omit<Old, keyof Version1>) => [Snapshot, Record<string, unknown>],
): Promise<void> {
  for (const [stored, value] of await readEntries(table)) {
    const { version, key, ...old } = value as Old;
    const [id, ...parties] = key;
    if (version !== 1 || id === undefined) continue;
    const [snapshot, work] = convert(old);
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
