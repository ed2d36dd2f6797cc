import MiniSearch from "minisearch";
import { understand } from "../../src/core/contract/contract.ts";
import { placeOf } from "../../src/core/contract/mention.ts";
import { finderOf } from "../../src/core/contract/retrieval/find.ts";
import type { Snapshot } from "../../src/core/document/snapshot.ts";
import { groupBy } from "../../src/core/group-by.ts";
import { tableOf } from "../table.ts";
import type { Asked, Stretch } from "./questions.ts";

/** In characters: about a page, and about the first hit. */
const BUDGETS = [2500, 500];
const MOST_HITS = 10;

/** How much is read before the evidence begins. */
export function readBefore(returned: readonly Stretch[], evidence: readonly Stretch[]): number {
  let read = 0;
  for (const { index, start, end } of returned) {
    const met = evidence.filter((one) => one.index === index && one.start < end && one.end > start);
    if (met.length > 0) return read + Math.min(...met.map((one) => Math.max(one.start - start, 0)));
    read += end - start;
  }
  return Infinity;
}

/** Over paragraphs, with no stemming and no stop words. */
export function plainSearchOf({ blocks }: Snapshot): (query: string) => Stretch[] {
  const engine = new MiniSearch({
    fields: ["text"],
    searchOptions: { bm25: { k: 1.2, b: 0.75, d: 0 } },
  });
  engine.addAll(blocks.flatMap(({ text }, id) => (text.trim() ? { id, text } : [])));
  return (query) =>
    engine
      .search(query)
      // Dividing undoes MiniSearch's bonus for matching many words, which is no part of BM25.
      .sort((a, b) => b.score / b.queryTerms.length - a.score / a.queryTerms.length)
      .map(({ id }) => ({ index: id, start: 0, end: blocks[id]!.text.length }));
}

/** How often labelled evidence lies in the first characters that `verbatim search` returns. */
export function searchTable(documents: readonly Asked[]): string {
  const results = documents.flatMap(({ snapshot, questions }) => {
    const [finder, plainSearch] = [finderOf(understand(snapshot)), plainSearchOf(snapshot)];
    return questions.map(({ row, query, evidence }) => {
      const ours = finder
        .find(query)
        .slice(0, MOST_HITS)
        .flatMap(({ sentences }) => sentences.map(placeOf));
      return { row, reads: [plainSearch(query), ours].map((one) => readBefore(one, evidence)) };
    });
  });
  const rows = [...groupBy(results, ({ row }) => row), ["All", results] as const].map(
    ([name, own]) => [
      name,
      own.length,
      ...BUDGETS.flatMap((budget) =>
        [0, 1].map((side) => {
          const found = own.filter(({ reads }) => reads[side]! < budget).length;
          return `${found} (${Math.round((found / own.length) * 100)}%)`;
        }),
      ),
    ],
  );
  return tableOf(
    ["Questions", "Count", ...BUDGETS.flatMap((one) => [`BM25, in ${one}`, `Verbatim, in ${one}`])],
    rows,
  );
}
