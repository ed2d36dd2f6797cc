import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { parse, stringify } from "yaml";
import { builtInTemplates } from "../../src/library/built-in-templates.ts";
import type { Snapshot } from "../../src/core/document/snapshot.ts";
import { groupBy } from "../../src/core/group-by.ts";
import { PERSON_TYPES } from "../../src/features/draft/answers.ts";
import { assemble, blanksIn } from "../../src/features/draft/assemble.ts";
import { SIDE_NAMES, SIDES } from "../../src/features/draft/kinds.ts";
import { readAnswers } from "../../src/features/draft/read-answers.ts";
import { writeDraft } from "../../src/features/draft/write-draft.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { EVERY_TEMPLATE } from "../../tests/support/drafts.ts";
import { writeBlind } from "../blind.ts";
import { persianAndArabic } from "../check/contracts.ts";
import { seeded } from "../random.ts";

/** The corpus contract of each kind, or the nearest where it has none. */
const RIVALS: Readonly<Record<string, string>> = {
  "fa-lease": "fa-lease",
  "fa-commercial-lease": "fa-lease",
  "fa-property-sale": "fa-lease",
  "fa-sale": "fa-lease",
  "fa-joint-development": "fa-construction-jv",
  "fa-services": "fa-software-dev-1",
  "fa-construction": "fa-software-dev-2",
  "fa-employment": "fa-software-dev-1",
  "fa-nda": "fa-software-dev-1",
  "ar-lease": "ar-lease",
  "ar-property-sale": "ar-sale-with-lien",
  "ar-sale": "ar-sale-car",
  "ar-services": "ar-engineer-design",
  "ar-construction": "ar-construction",
  "ar-employment": "ar-advertising-model",
  "ar-nda": "ar-nda-bilingual",
};

const { folder, turn, only } = new Command("npm run eval:drafts --")
  .option(
    "--folder <path>",
    "for the drafts, and under it `blind` for the grader",
    "evals/runs/drafts",
  )
  .option("--turn <number>", "moves each template on to other persons and the other side", "0")
  .option("--only <kinds...>", "such as fa-lease")
  .parse()
  .opts<{ folder: string; turn: string; only?: string[] }>();

const beside = (file: string) => readFileSync(new URL(file, import.meta.url), "utf8");
const DEALS = parse(beside("deals.yaml"), { merge: true });

/** `other` is only a frame, whose clauses the user or a model writes. */
const TEMPLATES = EVERY_TEMPLATE.filter(
  ({ kind, language }) => language !== "en" && kind !== "other",
).map((template, index) => ({ ...template, lot: index + Number(turn) }));

async function drafted({ kind, language, country, lot }: (typeof TEMPLATES)[number]) {
  const deal = DEALS[country ?? (language === "fa" ? "ir" : "eg")];
  const template = builtInTemplates(kind, language, country);
  const terms = { ...deal.terms, ...deal.kinds?.[kind] };
  const types = SIDES.map((side) => {
    const type = PERSON_TYPES[(lot + side) % 3]!;
    return type === "company" && SIDE_NAMES[kind][side] === "employee" ? "woman" : type;
  });
  const file = stringify({
    kind,
    language,
    country,
    side: SIDE_NAMES[kind][Math.floor(lot / 3) % 2],
    parties: types.map((type, side) => ({ type, ...deal[type][side] })),
    terms: Object.fromEntries(template.terms.map((term) => [term, terms[term]])),
  });
  const name = [language, kind, country ?? "general", ...types].join("-");
  const reading = readAnswers(new TextEncoder().encode(file), builtInTemplates);
  if ("problems" in reading) throw new Error(`${name}: ${JSON.stringify(reading.problems)}`);
  const draft = assemble(template, reading.answers, reading.outline);
  if (blanksIn(draft).length > 0) throw new Error(`${name}: ${blanksIn(draft).join()}`);
  const bytes = await writeDraft(draft);
  writeFileSync(path.join(folder, `${name}.docx`), bytes);
  return { name, snapshot: await (await DocxHost.open(bytes)).read() };
}

/** One corpus contract is in presentation forms, which NFKC turns back into letters. */
const textOf = ({ blocks }: Snapshot) =>
  blocks
    .filter(({ part, text }) => part === "body" && text.trim() !== "")
    .map(({ label, text }) => `${label} ${text.normalize("NFKC")}`.trim())
    .join("\n")
    .replace(/([ ._…-])\1{5,}/g, "$1$1$1$1$1");

const corpus = await persianAndArabic();
const random = seeded(1 + Number(turn));
const rows = [];
for (const [kind, templates] of groupBy(TEMPLATES, (one) => `${one.language}-${one.kind}`)) {
  if (only && !only.includes(kind)) continue;
  const blind = path.join(folder, "blind", kind);
  writeBlind(blind, {});
  const rival = corpus.find(({ name }) => name === RIVALS[kind])!;
  const contracts = [
    { ...rival, name: `corpus: ${rival.name}` },
    ...(await Promise.all(templates.map(drafted))),
  ]
    .map((contract) => ({ ...contract, lot: random.between(0, 1) }))
    .sort((a, b) => a.lot - b.lot)
    .map((contract, index) => ({ ...contract, letter: "ABCDE".charAt(index) }));
  writeBlind(
    blind,
    Object.fromEntries(contracts.map((one) => [`${one.letter}.txt`, textOf(one.snapshot)])),
  );
  const file = path.join(blind, "grade.json");
  const grade = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  for (const { name, letter } of contracts) {
    const [stops, lesser] = ["stops", "lesser"].map((list) => grade[letter]?.[list].length);
    rows.push({ kind, letter, name, stops, lesser });
  }
}
writeFileSync(path.join(folder, "blind", "README.md"), beside("grading.md"));
console.table(rows);
