import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import type { Snapshot } from "../../src/core/document/snapshot.ts";
import { languageOf } from "../../src/core/language/script.ts";
import { typed } from "../../tests/support/typed.ts";
import { contractOf, inCorpus, type Matter } from "../review/matters.ts";
import { read, type Labelled } from "../suites/labelled.ts";

/** Part of a paragraph, in UTF-16 units. */
export interface Stretch {
  readonly index: number;
  readonly start: number;
  readonly end: number;
}

export interface Asked {
  readonly snapshot: Snapshot;
  readonly questions: readonly { row: string; query: string; evidence: readonly Stretch[] }[];
}

type Queries = Record<string, string>;
interface Written {
  contractnli: Queries;
  cuad: Queries;
  papers: Record<string, Record<string, string[]>>;
}

/** As ContractNLI's authors publish it. */
interface Split {
  documents: {
    text: string;
    spans: [number, number][];
    annotation_sets: [{ annotations: Record<string, { spans: number[] }> }];
  }[];
}

type Document = Pick<Labelled, "text" | "labels">;

const readSplit = (file: string): Document[] =>
  (JSON.parse(readFileSync(file, "utf8")) as Split).documents.map(
    ({ text, spans, annotation_sets: [{ annotations }] }) => ({
      text,
      labels: Object.fromEntries(
        Object.entries(annotations).map(([id, one]) => [
          id,
          { spans: one.spans.map((at) => spans[at]!) },
        ]),
      ),
    }),
  );

/** The labels count code points of the whole text. */
function askedOf({ text, labels }: Document, rows: Record<string, Queries>): Asked {
  const snapshot = typed(text);
  const points = [...text];
  const units = (offset: number) =>
    points.length === text.length ? offset : points.slice(0, offset).join("").length;
  let next = 0;
  const starts = snapshot.blocks.map(
    (block) => (next = text.indexOf(block.text, next) + block.text.length) - block.text.length,
  );
  const stretchesOf = ([from, to]: readonly number[]): Stretch[] =>
    snapshot.blocks
      .map((block, index) => ({
        index,
        start: Math.max(from! - starts[index]!, 0),
        end: Math.min(to! - starts[index]!, block.text.length),
      }))
      .filter(({ start, end }) => end > start);
  return {
    snapshot,
    questions: Object.entries(rows).flatMap(([row, queries]) =>
      Object.entries(queries).flatMap(([label, query]) => {
        const evidence = (labels[label]?.spans ?? []).flatMap((span) =>
          stretchesOf(span.map(units)),
        );
        return evidence.length > 0 ? { row, query, evidence } : [];
      }),
    ),
  };
}

async function askedOfPaper(source: string, written: Record<string, string[]>): Promise<Asked> {
  const snapshot = source.endsWith(".docx")
    ? await contractOf(source, "")
    : await contractOf(
        source,
        source.startsWith("corpus") ? inCorpus("") : path.join(import.meta.dirname, ".."),
      );
  const language = languageOf(snapshot.blocks.map(({ text }) => text).join("\n"));
  return {
    snapshot,
    questions: Object.entries(written).map(([query, ids]) => ({
      row: languageOf(query) === "en" ? "English, of fa and ar" : `${language}, own words`,
      query,
      evidence: snapshot.blocks.flatMap(({ id, text }, index) =>
        ids.includes(id) ? { index, start: 0, end: text.length } : [],
      ),
    })),
  };
}

/**
 * The two sets share no document but the two statutes, and hardly a question but ContractNLI's hypotheses.
 * @param testSplit ContractNLI's `test.json`. The corpus has only the dev split, which search was tuned on.
 */
export async function questionsOf(set: Matter["set"], testSplit?: string): Promise<Asked[]> {
  const written = parse(readFileSync(new URL(`${set}.yaml`, import.meta.url), "utf8")) as Written;
  const hypotheses = read<{ id: string; hypothesis: string }>("contractnli-hypotheses");
  const ndas =
    set === "tuning" ? read<Labelled>("contractnli") : testSplit ? readSplit(testSplit) : [];
  return [
    ...ndas.map((one) =>
      askedOf(one, {
        "ContractNLI, hypotheses": Object.fromEntries(
          hypotheses.map(({ id, hypothesis }) => [id, hypothesis]),
        ),
        "ContractNLI, own words": written.contractnli,
      }),
    ),
    ...read<Labelled>("cuad")
      .slice(...(set === "tuning" ? [0, 60] : [60]))
      .map((one) => askedOf(one, { "CUAD, own words": written.cuad })),
    ...(await Promise.all(Object.entries(written.papers).map((paper) => askedOfPaper(...paper)))),
  ];
}
