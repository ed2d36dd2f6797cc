import { addressAt } from "../../contract/clauses/find-clauses.ts";
import type { Evidence } from "../../contract/evidence.ts";
import type { SentClause } from "../../contract/retrieval/excerpt.ts";
import { blockIndex, type Snapshot } from "../../document/snapshot.ts";
import { firstMatch, type Anchor } from "../../edit/locate.ts";
import { paragraphAt, quoteAt } from "../../source/quotes.ts";
import { readSourceBlockId } from "../../source/sent.ts";
import type { Source } from "../../source/source.ts";
import { foldKey } from "../../text/fold.ts";
import { wordsOf } from "../../text/words.ts";

/** One word stands somewhere in any contract, and proves nothing, unless it is all of a table's cell. */
const LEAST_WORDS = 2;

/** A model's quote in the document's own characters, if it stands in the text that the model was given. */
export function evidenceFor(
  snapshot: Snapshot,
  sent: readonly Omit<SentClause, "label">[],
  { block, quote }: Anchor,
  sources: readonly Source[] = [],
): Evidence | undefined {
  if (block && readSourceBlockId(block))
    // One figure of a row means something only with the rest of it.
    return wordsOf(quote).length < LEAST_WORDS && quoteAt(sources, block, quote)
      ? paragraphAt(sources, block)
      : quoteAt(sources, block, quote);
  const given = sent.findIndex((clause, index) =>
    block == null
      ? foldKey(clause.text).includes(foldKey(quote))
      : clause.block === block &&
        foldKey(
          sent
            .slice(index)
            .map(({ text }) => text)
            .join(""),
        ).includes(foldKey(quote)),
  );
  const id = sent[given]?.block;
  const place = id === undefined ? undefined : firstMatch(snapshot, quote, blockIndex(id));
  if (id === undefined || !place) return undefined;
  const { cell, text = "" } = snapshot.blocks[place.index] ?? {};
  const isWholeCell = block != null && cell !== undefined && foldKey(text) === foldKey(quote);
  if (wordsOf(quote).length < LEAST_WORDS && !isWholeCell) return undefined;
  return {
    block: id,
    quote: text.slice(place.start, place.end),
    start: place.start,
    clause: addressAt(snapshot, place.index),
  };
}
