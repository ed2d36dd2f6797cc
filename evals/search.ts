import MiniSearch from "minisearch";
import { understand } from "../src/core/contract/contract.ts";
import { placeOf } from "../src/core/contract/mention.ts";
import { finderOf } from "../src/core/contract/retrieval/find.ts";
import { typed } from "../tests/support/typed.ts";
import { casesOf, contractText } from "./cases.ts";
import { read, type Labelled } from "./suites/labelled.ts";
import { tableOf } from "./table.ts";

const BUDGET = 2500;

type Span = readonly [number, number];
interface Questions {
  readonly text: string;
  /** Spans count UTF-16 units of `text`. */
  readonly asked: readonly { query: string; spans: readonly Span[] }[];
}

function isFound(returned: readonly Span[], spans: readonly Span[]): boolean {
  let room = BUDGET;
  return returned.some(([start, end]) => {
    const seen = start + Math.min(end - start, room);
    room -= seen - start;
    return seen > start && spans.some(([from, to]) => from < seen && to > start);
  });
}

function tally(documents: readonly Questions[]) {
  const counts = { cases: 0, plain: 0, ours: 0 };
  for (const { text, asked } of documents) {
    const snapshot = typed(text);
    let next = 0;
    const starts = snapshot.blocks.map(
      (block) => (next += block.text.length + 1) - block.text.length - 1,
    );
    const finder = finderOf(understand(snapshot));
    const baseline = new MiniSearch({
      fields: ["text"],
      searchOptions: { bm25: { k: 1.2, b: 0.75, d: 0 } },
    });
    baseline.addAll(
      snapshot.blocks.flatMap((block, id) => (block.text.trim() ? { id, text: block.text } : [])),
    );

    for (const { query, spans } of asked.filter((one) => one.spans.length > 0)) {
      // Dividing undoes MiniSearch's bonus for matching many words, which is no part of BM25.
      const plain = baseline
        .search(query)
        .sort((a, b) => b.score / b.queryTerms.length - a.score / a.queryTerms.length)
        .map(({ id }): Span => [starts[id], starts[id] + snapshot.blocks[id].text.length]);
      const ours = finder
        .find(query)
        .slice(0, 10)
        .flatMap(({ sentences }) => sentences.map(placeOf))
        .map(({ index, start, end }): Span => [starts[index] + start, starts[index] + end + 1]);
      counts.cases++;
      counts.plain += Number(isFound(plain, spans));
      counts.ours += Number(isFound(ours, spans));
    }
  }
  return counts;
}

function labelled(
  name: string,
  queries: readonly (readonly [label: string, query: string])[],
): Questions[] {
  return read<Labelled>(name).map(({ text, labels }) => {
    const points = [...text];
    const units = (offset: number) =>
      points.length === text.length ? offset : points.slice(0, offset).join("").length;
    return {
      text,
      asked: queries.map(([label, query]) => ({
        query,
        spans: (labels[label]?.spans ?? []).map(([from, to]): Span => [units(from), units(to)]),
      })),
    };
  });
}

/** How often labelled evidence lies in the first 2,500 characters that `verbatim search` returns. */
export function searchTable(): string {
  const sets: Record<string, Questions[]> = {
    contractnli: labelled(
      "contractnli",
      read<{ id: string; hypothesis: string }>("contractnli-hypotheses").map(
        ({ id, hypothesis }) => [id, hypothesis],
      ),
    ),
    cuad: labelled(
      "cuad",
      read<{ category: string; description: string }>("cuad-categories").map(
        ({ category, description }) => [category, `${category}: ${description}`],
      ),
    ),
    answerable: casesOf("answerable").map(({ contract, question, place }) => {
      const text = contractText(contract).replaceAll(" || ", "\n");
      return {
        text,
        asked: [
          { query: question, spans: [[text.indexOf(place), text.indexOf(place) + place.length]] },
        ],
      };
    }),
  };
  const rows = Object.entries(sets).map(([name, documents]) => {
    const { cases, plain, ours } = tally(documents);
    const share = (count: number) => `${count} (${((count / cases) * 100).toFixed(1)}%)`;
    return [name, cases, share(plain), share(ours), `${cases - plain} to ${cases - ours}`];
  });
  return tableOf(["Suite", "Questions", "BM25 over paragraphs", "Verbatim", "Misses"], rows);
}
