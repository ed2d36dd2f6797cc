import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { understand } from "../../src/core/contract/contract.ts";
import { settingOf } from "../../src/core/contract/setting.ts";
import { sidesOf } from "../../src/core/contract/sides.ts";
import type { Paper } from "../../src/core/document/paper.ts";
import type { Snapshot } from "../../src/core/document/snapshot.ts";
import type { Country } from "../../src/core/language/countries.ts";
import { inCountry } from "../../src/features/playbook/country.ts";
import { NO_PLAYBOOK } from "../../src/features/playbook/playbook.ts";
import { readPlaybook, writePlaybook } from "../../src/features/playbook/read-playbook.ts";
import type { Retainer } from "../../src/features/review/review.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { openPaper } from "../../src/hosts/files/open-paper.ts";
import { bestPlaybook } from "../../src/library/built-in-playbooks.ts";
import { typed } from "../../tests/support/typed.ts";

export interface Matter {
  readonly name: string;
  readonly set: string;
  readonly snapshot: Snapshot;
  readonly retainer: Retainer;
  /** As their files have them. */
  readonly playbook: string;
  readonly rubric: string;
  readonly sources: readonly { file: string; isKnown: boolean; text: string }[];
  /** A playbook in prose, from which Verbatim must make its rules. */
  readonly memo?: Paper;
}

export const FOLDER = path.join(import.meta.dirname, "../matters");
/** A folder each. Those named `kept` are run once, after all tuning. */
export const MATTER_SETS = readdirSync(FOLDER).filter((name) => !name.includes("."));
export const inCorpus = (name: string) =>
  path.resolve(process.env.VERBATIM_CORPUS ?? "../shared", name);

export async function contractOf(source: string, folder: string): Promise<Snapshot> {
  if (source.endsWith(".docx")) return (await DocxHost.open(readFileSync(inCorpus(source)))).read();
  if (!source.startsWith("cuad:"))
    return typed(readFileSync(path.join(folder, source), "utf8").trim());
  const { text } = readFileSync(inCorpus("corpus/labelled/cuad.jsonl"), "utf8")
    .split("\n")
    .filter((line) => line.includes(source.slice(5)))
    .map((line) => JSON.parse(line) as { text: string })[0]!;
  return typed(...text.split("\n").filter((line) => line.trim() !== ""));
}

/** A matter that names its country has the playbook that the product suggests. */
async function builtInFor(snapshot: Snapshot, client: string, country: Country): Promise<string> {
  const contract = understand(snapshot);
  const sides = sidesOf(contract, client) ?? { us: [client], them: [] };
  return writePlaybook(
    inCountry(await bestPlaybook(contract, sides, settingOf(contract.lines, country)), country),
  );
}

/** @param names Of matters, or of whole sets. */
export async function readMatters(names: readonly string[]): Promise<Matter[]> {
  const chosen = MATTER_SETS.flatMap((set) =>
    readdirSync(path.join(FOLDER, set)).flatMap((name) =>
      names.includes(set) || names.includes(name) ? { set, name } : [],
    ),
  );
  return Promise.all(
    chosen.map(async ({ set, name }) => {
      const folder = path.join(FOLDER, set, name);
      const read = (file: string) =>
        existsSync(path.join(folder, file)) ? readFileSync(path.join(folder, file), "utf8") : "";
      const {
        language,
        country,
        contract,
        client,
        instructions,
        sources: listed = [],
      } = parse(read("matter.yaml"));
      const snapshot = await contractOf(contract, folder);
      const playbook = country
        ? await builtInFor(snapshot, client, country)
        : read("playbook.yaml");
      const reading = playbook ? readPlaybook(playbook) : { playbook: NO_PLAYBOOK };
      if (!("playbook" in reading)) throw new Error(`${name}: ${JSON.stringify(reading.problems)}`);
      const paper = (file: string) => openPaper(file, readFileSync(path.join(folder, file)));
      const sources = await Promise.all(
        (listed as { file: string; known: boolean }[]).map(async ({ file, known }) => ({
          ...(await paper(file)),
          isKnown: known,
        })),
      );
      const memo = read("playbook.md");
      return {
        ...{ name, set, playbook: playbook || memo, rubric: read("rubric.yaml") },
        memo: memo ? await paper("playbook.md") : undefined,
        sources: sources.map(({ name: file, isKnown }) => ({ file, isKnown, text: read(file) })),
        snapshot,
        retainer: {
          client,
          instructions,
          language,
          playbook: reading.playbook,
          ...(sources.length > 0 && { sources }),
          confirmed: [],
          sendsAll: true,
        },
      };
    }),
  );
}

export const textOf = ({ blocks }: Snapshot): string =>
  blocks
    .filter(({ text }) => text.trim() !== "")
    .map(({ label, text }) => `${label} ${text}`.trim())
    .join("\n");

/** All that a lawyer is given, and both contenders too. */
export const papersOf = ({ snapshot, retainer, playbook, sources }: Matter): string =>
  [
    `# The contract\n\n${textOf(snapshot)}`,
    ...sources.map(
      ({ file, isKnown, text }) =>
        `# Another paper: ${file} (${isKnown ? "the other side has it" : "private to our client"})\n\n${text}`,
    ),
    `# Our client\n\n${retainer.client}`,
    `# The client's instructions\n\n${retainer.instructions}`,
    ...(playbook ? [`# The client's playbook\n\n${playbook}`] : []),
  ].join("\n\n");
