import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { readPaper } from "../../src/cli/files.ts";
import { makePlaybook, type Playbook } from "../../src/features/playbook/index.ts";
import { writePlaybook } from "../../src/features/playbook/read-playbook.ts";
import { connect } from "../../src/model/provider/connect.ts";
import type { ModelSettings } from "../../src/model/provider/settings.ts";
import { writeBlind } from "../blind.ts";

interface Case {
  readonly name: string;
  /** A memo; or a template, and then its deals. */
  readonly files: readonly string[];
  readonly key: string;
  readonly client?: string;
}

const FOLDER = "evals/runs/playbook";
const here = (...names: string[]) => path.join(import.meta.dirname, ...names);
const text = (file: string) => readFileSync(file, "utf8");

const cases = (): Case[] => [
  ...readdirSync(here("memos"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => path.parse(file).name)
    .map((name) => ({
      name,
      files: [here("memos", `${name}.md`)],
      key: here("memos", `${name}.key.yaml`),
    })),
  {
    name: "signed-deals",
    files: [
      "template.txt",
      ...readdirSync(here("deals")).filter((file) => file.startsWith("deal-")),
    ].map((file) => here("deals", file)),
    key: here("deals", "key.yaml"),
    client: "Supplier",
  },
];

/** Writes a grader's folder for each case. */
export async function makePlaybooks(settings: ModelSettings): Promise<void> {
  await Promise.all(
    cases().map(async ({ name, files, key, client }) => {
      const read = await Promise.all(files.map((file) => readPaper(file)));
      const papers = client
        ? { template: read[0]!, deals: read.slice(1), client }
        : { memos: read };
      const made = await makePlaybook(papers, connect(settings), settings);
      if (!("playbook" in made))
        throw new Error(`${name}: ${JSON.stringify({ ...made, calls: undefined })}`);
      const { playbook, calls } = made;
      // A memo's own words must not earn a mark for a rule that lacks them.
      const rules = playbook.rules.map((rule) => (client ? rule : { ...rule, from: undefined }));
      writeBlind(path.join(FOLDER, "blind", name), {
        "README.md": text(here("grading.md")),
        "papers.md": files.map((file) => `# ${path.basename(file)}\n\n${text(file)}`).join("\n\n"),
        "key.yaml": text(key),
        "playbook.yaml": writePlaybook({ ...playbook, rules, unused: undefined }),
      });
      writeFileSync(
        path.join(FOLDER, `${name}.json`),
        JSON.stringify({ playbook, calls: calls.length }),
      );
    }),
  );
}

// These two checks share no code with the gates that they measure.
const numbersIn = (words: string): string[] =>
  words
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/(?<=\d)[,٬](?=\d{3})/g, "")
    .match(/\d+(?:[.٫/]\d+)?/g) ?? [];
const lettersOf = (words: string) => words.replace(/[^\p{L}\p{N}]/gu, "");

function faultsIn({ rules, guidance = [] }: Playbook, files: readonly string[]) {
  const sources = new Map(files.map((file) => [path.basename(file), text(file)]));
  const beyond = (said: unknown, source: string) =>
    numbersIn(
      Object.values(said as object)
        .flat()
        .join("\n"),
    ).filter((one) => !numbersIn(source).includes(one));
  const quotes = rules.flatMap(({ from = [] }) => from);
  return {
    quotes: quotes.length,
    falseQuotes: quotes.filter(
      ({ file, quote, struck = false }) =>
        lettersOf(sources.get(file)!).includes(lettersOf(quote)) === struck,
    ),
    invented: [
      ...rules.flatMap(({ from = [], ...said }) =>
        beyond(said, from.map(({ quote }) => quote).join("\n")),
      ),
      ...beyond(guidance, [...sources.values()].join("\n")),
    ],
  };
}

export function playbooksTable(): string {
  const rows = cases().map(({ name, files, key }) => {
    if (!existsSync(path.join(FOLDER, `${name}.json`))) return `| ${name} | not run yet |`;
    const { playbook, calls } = JSON.parse(text(path.join(FOLDER, `${name}.json`)));
    const { quotes, falseQuotes, invented } = faultsIn(playbook, files);
    const ids: string[] = parse(text(key)).items.map(({ id }: { id: unknown }) => String(id));
    const graded = path.join(FOLDER, "blind", name, "grade.json");
    const grade = existsSync(graded) ? JSON.parse(text(graded)) : undefined;
    const marked = (mark: string) =>
      grade ? ids.filter((id) => grade.items[id] === mark).length : "not graded";
    const cells = [
      name,
      playbook.rules.length,
      calls,
      `${quotes - falseQuotes.length} of ${quotes}`,
      invented.join(" ") || 0,
      ids.length,
      marked("rule"),
      marked("guidance"),
      grade?.invented.length ?? "not graded",
    ];
    return `| ${cells.join(" | ")} |`;
  });
  return [
    "| Papers | Rules | Calls | True quotes | Figures not in a rule's quotes | Items | In a rule | In the guidance | Inventions |",
    "| --- ".repeat(9) + "|",
    ...rows,
    `\nEach folder in ${FOLDER}/blind is for a grader.`,
  ].join("\n");
}
