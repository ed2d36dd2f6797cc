import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { understand } from "../../src/core/contract/contract.ts";
import { sidesOf } from "../../src/core/contract/sides.ts";
import type { LanguageCode } from "../../src/core/language/language.ts";
import { isMostlyRtl } from "../../src/core/language/script.ts";
import type { Round } from "../../src/features/negotiate/round.ts";
import { readPlaybook } from "../../src/features/playbook/read-playbook.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { docx, p, rtl } from "../../tests/support/build.ts";
import { markupIn } from "../../tests/support/negotiation.ts";
import { applyEdits } from "../../tests/support/redline.ts";

// The contracts, playbooks, changes and traps in `matters` are model-written.

const FOLDER = path.join(import.meta.dirname, "matters");

export const NAMES = readdirSync(FOLDER);

export const fileOf = (name: string, file: string): string =>
  readFileSync(path.join(FOLDER, name, file), "utf8");

/** The contract as we sent it, and as it came back with their changes tracked. */
export async function readMatter(name: string): Promise<{ round: Round; language: LanguageCode }> {
  const { language, client, instructions } = parse(fileOf(name, "matter.yaml"));
  const lines = fileOf(name, "contract.txt")
    .split("\n")
    .filter((line) => line.trim() !== "");
  const file = docx(lines.map((line) => (isMostlyRtl(line) ? rtl(line) : p(line))));
  const host = await DocxHost.open(file, "Their counsel");
  const results = await applyEdits(
    host,
    parse(fileOf(name, "changes.yaml")).map(
      ({ quote, replacement, comment }: Record<string, string>) => ({
        quote,
        replacement: replacement ?? "",
        comment: comment || undefined,
      }),
    ),
  );
  const [sent, received] = [await markupIn(file), await markupIn(await host.save())];
  const [sides, reading] = [
    sidesOf(understand(received.snapshot), client),
    readPlaybook(fileOf(name, "playbook.yaml")),
  ];
  const unwritten = results.filter(({ status }) => status !== "applied");
  if (!sides || !("playbook" in reading) || unwritten.length > 0)
    throw new Error(
      `${name}: ${JSON.stringify({ sides, unwritten, ...("problems" in reading && reading) })}`,
    );
  const side = { sides, playbook: reading.playbook };
  return {
    language,
    round: { sent, received, side, instructions, ours: [], answers: {}, insights: {} },
  };
}
