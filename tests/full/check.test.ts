import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { understand } from "../../src/core/contract/contract.ts";
import type { Snapshot } from "../../src/core/document/snapshot.ts";
import { verify } from "../../src/core/edit/verify.ts";
import { check } from "../../src/features/check/check.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import type { Language } from "../faults/phrases.ts";
import { bilingualPlanters, planters, type Planted } from "../faults/plant.ts";
import { CONTRACTS, corpusPath, sampled } from "../support/corpus.ts";
import { typed } from "../support/typed.ts";

const contracts = new Map<string, Snapshot>();
for (const name of CONTRACTS)
  contracts.set(name, await (await DocxHost.open(readFileSync(corpusPath("corpus", name)))).read());
const SEED = Number(process.env.VERBATIM_SEED ?? 1) * 100_000;

/** How often a rule points at these paragraphs. */
const reports = (snapshot: Snapshot, rule: string, blocks: string[]) =>
  check(understand(snapshot))
    .filter((finding) => finding.rule === rule)
    .flatMap(({ evidence }) => evidence.filter(({ block }) => blocks.includes(block))).length;

function measure(
  title: string,
  trials: Iterable<
    [name: string, original: Snapshot, planters: Record<string, () => Planted | undefined>]
  >,
) {
  const table: Record<string, { planted: number; found: number; falseAlarms: number }> = {};
  const misses: string[] = [];
  for (const [name, original, kinds] of trials) {
    for (const [rule, plant] of Object.entries(kinds)) {
      const planted = plant();
      if (!planted) continue;
      const { faulty, sound, blocks } = planted;
      const [before, control, after] = [original, sound, faulty].map((one) =>
        reports(one, rule, blocks),
      );
      const row = (table[rule] ??= { planted: 0, found: 0, falseAlarms: 0 });
      row.planted++;
      row.found += Number(after > control);
      row.falseAlarms += Number(control > before);
      const at = faulty.blocks.find(({ id }) => id === blocks[0]);
      if (after <= control || control > before)
        misses.push(
          `${after <= control ? "Missed" : "False"} ${rule} in ${name} ${blocks[0]}: ${at?.label ?? ""} ${at?.text.slice(-110) ?? ""}`,
        );
    }
  }
  const total = (column: "planted" | "found" | "falseAlarms") =>
    Object.values(table).reduce((sum, row) => sum + row[column], 0);
  console.log(
    [
      title,
      ...Object.entries(table).map(
        ([rule, row]) => `${rule}: ${row.found} of ${row.planted}, ${row.falseAlarms} false`,
      ),
      `All: ${total("found")} of ${total("planted")}`,
      ...misses,
    ].join("\n"),
  );
  expect(total("found") / total("planted")).toBeGreaterThanOrEqual(0.95);
  expect(total("falseAlarms") / total("planted")).toBeLessThan(0.01);
}

describe("planted faults", () => {
  it.each(
    sampled<[Language, number]>([
      ["fa", 8],
      ["en", 1],
      ["ar", 3],
    ]),
  )("are found in %s, and their sound twins are not", (language, rounds) => {
    const own = [...contracts].filter(([name]) => name.startsWith(`contracts-${language}`));
    measure(
      language,
      own.flatMap(([name, snapshot], index) =>
        Array.from(
          { length: rounds },
          (_, round) =>
            [name, snapshot, planters(snapshot, language, SEED + index * 100 + round)] as const,
        ),
      ),
    );
  });

  it("are found between the two languages of a contract", () => {
    const [[name, snapshot]] = [...contracts].filter(([file]) => file.includes("bilingual"));
    measure(
      "bilingual",
      Array.from({ length: 30 }, (_, round) => [
        name,
        snapshot,
        bilingualPlanters(snapshot, round % 2 ? "en" : "ar", SEED + round),
      ]),
    );
  });
});

it("the untouched contracts give at most one error in 5,000 words, and only true quotes and mends", () => {
  const counts = { words: 0, error: 0, warning: 0, info: 0 };
  for (const [name, snapshot] of contracts) {
    counts.words += snapshot.blocks.flatMap(({ text }) => text.match(/\S+/g) ?? []).length;
    for (const { severity, message, evidence, edits } of check(understand(snapshot))) {
      counts[severity]++;
      if (severity === "error") console.log(name, message);
      for (const { block, quote, start } of evidence)
        expect(
          snapshot.blocks.find(({ id }) => id === block)?.text.slice(start, start + quote.length),
        ).toBe(quote);
      for (const edit of edits) expect(verify(snapshot, edit).status).toBe("verified");
    }
  }
  console.log(counts);
  expect(counts.error).toBeLessThanOrEqual(counts.words / 5000);
});

it("contracts copied out of PDFs give at most one error in 5,000 words", () => {
  const texts = ["cuad", "contractnli"].flatMap((name) =>
    readFileSync(corpusPath("corpus/labelled", `${name}.jsonl`), "utf8")
      .split("\n")
      .flatMap((line) => (line ? (JSON.parse(line) as { text: string }).text : [])),
  );
  const words = texts.join(" ").match(/\S+/g)!.length;
  const errors = texts
    .flatMap((text) => check(understand(typed(text))))
    .filter(({ severity }) => severity === "error").length;

  console.log({ contracts: texts.length, words, errors });
  expect(errors).toBeLessThanOrEqual(words / 5000);
});

// In these files each article and note starts a line, and articles count from 1, which gives the truth.
it.each([
  ["contracts-fa/statutes/ir-civil-code.txt", 1335],
  ["contracts-fa/statutes/ir-e-commerce.txt", 81],
  ["contracts-fa/statutes/ir-landlord-tenant-1376.txt", 13],
  ["contracts-ar/statutes/sa-civil-transactions.txt", 721],
])("segments the articles and notes of %s", (file, lastArticle) => {
  const snapshot = typed(readFileSync(corpusPath("corpus", file), "utf8"));
  let article = 0;
  const truth = snapshot.blocks.flatMap(({ id, text }) => {
    const line = text.replace(/\p{Cf}/gu, "").trim();
    if (line.startsWith("تبصره")) return `${id} note of ${article}`;
    if (!/^ماده\s*\p{Nd}|^المادة ال[^.]*$/u.test(line)) return [];
    if (!/^ماده\s*\p{Nd}+[\s(–-]*م[کك]رر/u.test(line)) article++;
    return `${id} article ${article}`;
  });
  const found = understand(snapshot).clauses.flatMap(({ marker: { kind, line }, steps, parent }) =>
    kind === "article"
      ? `${line.block.id} article ${steps[0]}`
      : kind === "note"
        ? `${line.block.id} note of ${parent?.steps[0]}`
        : [],
  );
  const wrong = [
    ...truth.filter((one) => !found.includes(one)),
    ...found.filter((one) => !truth.includes(one)).map((one) => `extra ${one}`),
  ];
  console.log(
    file,
    `${truth.length} articles and notes, ${wrong.length} wrong`,
    wrong.slice(0, 20),
  );
  expect(article).toBe(lastArticle);
  expect(wrong.length / truth.length).toBeLessThanOrEqual(0.01);
});
