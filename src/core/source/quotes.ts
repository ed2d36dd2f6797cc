import type { Evidence } from "../contract/evidence.ts";
import { whereabouts } from "../contract/whereabouts.ts";
import { snapshotOf } from "../document/paper.ts";
import { blockIndex } from "../document/snapshot.ts";
import { firstMatch } from "../edit/locate.ts";
import { entriesSent, type Entry } from "./entries.ts";
import { readSourceBlockId, sourceBlockId } from "./sent.ts";
import type { Source } from "./source.ts";

/** The whole of an entry, with its place. */
export function evidenceIn(source: Source, position: number, { block, text }: Entry): Evidence {
  const { name, isKnown, isScanned, snapshot } = source;
  const { clause = "", ...place } = whereabouts(snapshot, blockIndex(block.id));
  return {
    ...{ block: sourceBlockId(position, block.id), quote: text, start: 0, clause },
    source: { name, isKnown, ...(isScanned && { isScanned }), ...place },
  };
}

/** The paragraph of a source that a role names, if it was sent. */
export function paragraphAt(sources: readonly Source[], id: string): Evidence | undefined {
  const { position = -1, block } = readSourceBlockId(id) ?? {};
  const source = sources[position];
  const entry = source && entriesSent(source).find((one) => one.block.id === block);
  return entry && evidenceIn(source, position, entry);
}

/** A model's quote in the source's own characters, if it stands in the paragraph named. */
export function quoteAt(
  sources: readonly Source[],
  id: string,
  quote: string,
): Evidence | undefined {
  const paragraph = paragraphAt(sources, id);
  const place = paragraph && firstMatch(snapshotOf([{ text: paragraph.quote }]), quote, 0);
  return (
    place && {
      ...paragraph,
      start: place.start,
      quote: paragraph.quote.slice(place.start, place.end),
    }
  );
}
