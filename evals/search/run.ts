import MiniSearch from "minisearch";
import { understand } from "../../src/core/contract/contract.ts";
import { placeOf } from "../../src/core/contract/mention.ts";
import type { Snapshot } from "../../src/core/document/snapshot.ts";
import { groupBy } from "../../src/core/group-by.ts";
import { search, type Search } from "../../src/features/ask/search.ts";
import type { Embed } from "../../src/model/embed.ts";
import { failureKey } from "../../src/model/outcome.ts";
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
export async function searchTable(documents: readonly Asked[], embed?: Embed): Promise<string> {
  const results: { row: string; reads: number[] }[] = [];
  for (const { snapshot, questions } of documents) {
    const [contract, plainSearch] = [understand(snapshot), plainSearchOf(snapshot)];
    for (const { row, query, evidence } of questions) {
      const returned = [plainSearch(query), stretchesOf(await search(contract, query))];
      if (embed) returned.push(stretchesOf(await search(contract, query, embed)));
      results.push({ row, reads: returned.map((one) => readBefore(one, evidence)) });
    }
  }
  const methods = ["BM25", "By words", ...(embed ? ["By meaning too"] : [])];
  const rows = [...groupBy(results, ({ row }) => row), ["All", results] as const].map(
    ([name, own]) => [
      name,
      own.length,
      ...methods.map((_, method) =>
        BUDGETS.map((budget) => own.filter(({ reads }) => reads[method]! < budget).length).join(
          " / ",
        ),
      ),
    ],
  );
  return tableOf([`Found in ${BUDGETS.join(" / ")} characters`, "Questions", ...methods], rows);
}

function stretchesOf({ extracts, failure }: Search): Stretch[] {
  if (failure) throw new Error(`The embedding model failed: ${failureKey(failure)}`);
  return extracts.slice(0, MOST_HITS).flatMap(({ sentences }) => sentences.map(placeOf));
}
