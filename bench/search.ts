import { readFileSync } from "node:fs";
import { casesOf } from "../evals/cases.ts";
import { understand } from "../src/core/contract/contract.ts";
import { finderOf } from "../src/core/contract/retrieval/find.ts";
import { DocxHost } from "../src/hosts/docx/docx-host.ts";
import { benchFile, spread } from "./measure.ts";

function timed(task: () => unknown) {
  const started = performance.now();
  task();
  return performance.now() - started;
}

/** Each of the evals' English questions, asked once. */
export async function measureSearch() {
  const contract = understand(
    await (await DocxHost.open(readFileSync(benchFile("long.docx")))).read(),
  );
  const questions = [...casesOf("answerable"), ...casesOf("unanswerable")].filter((one) =>
    one.contract.endsWith("en"),
  );
  return {
    "indexing long.docx": spread([timed(() => finderOf(contract))]),
    "a search of it": spread(
      questions.map(({ question }) => timed(() => finderOf(contract).find(question))),
    ),
  };
}
