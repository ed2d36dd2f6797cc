import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { groupBy } from "../../src/core/group-by.ts";
import { connect } from "../../src/model/provider/connect.ts";
import { createModel } from "../../src/model/provider/openai-model.ts";
import type { ModelSettings } from "../../src/model/provider/settings.ts";
import { writeBlind } from "../blind.ts";
import { tableOf } from "../table.ts";
import type { Request } from "./cases.ts";
import { fromPlainPrompt, fromVerbatim, type Result } from "./contenders.ts";

const LETTERS = ["A", "B", "C"] as const;
type Contender = "verbatim" | "plain" | "ungated";
type Key = Record<string, Result & { readonly letters: Partial<Record<Contender, string>> }>;

const folderOf = ({ kind, contract }: Request): string => `${kind}-${contract}`;
const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Writes a folder of each contract's requests for a blind grader. Which result is whose is kept outside it. */
export async function compareRequests(
  requests: readonly Request[],
  settings: ModelSettings,
  folder: string,
): Promise<void> {
  const [run, model] = [connect(settings), createModel(settings)];
  await Promise.all(
    Array.from(groupBy(requests, folderOf), async ([name, own]) => {
      const key: Key = {};
      const sections = await Promise.all(
        own.map(async (one) => {
          const [ours, plain] = await Promise.all([
            fromVerbatim(one, run),
            fromPlainPrompt(one, model),
          ]);
          const results = Object.entries({ verbatim: ours.shown, plain, ungated: ours.ungated })
            .filter((entry): entry is [string, string] => entry[1] !== undefined)
            .sort((a, b) => hashOf(a[1]).localeCompare(hashOf(b[1])));
          key[one.id] = {
            ...ours,
            letters: Object.fromEntries(results.map(([who], at) => [who, LETTERS[at]])),
          };
          return [
            `# ${one.id}`,
            `We act for: ${one.side}. Selected: ${one.selected.map(({ id }) => id).join(", ") || "nothing"}.`,
            `Request: ${one.request}`,
            `A right result: ${one.right}`,
            ...results.map(([, text], at) => `## ${LETTERS[at]}\n\n${text}`),
          ].join("\n\n");
        }),
      );
      const contract = own[0]!.snapshot.blocks
        .filter(({ text }) => text.trim() !== "")
        .map(({ id, label, text }) => `${id}\t${`${label} ${text}`.trim()}`);
      writeBlind(path.join(folder, "blind", name), {
        "README.md": readFileSync(path.join(import.meta.dirname, "grading.md"), "utf8"),
        "contract.txt": contract.join("\n").normalize("NFKC"),
        "requests.md": sections.join("\n\n").normalize("NFKC"),
      });
      writeFileSync(path.join(folder, `${name}.json`), JSON.stringify(key));
    }),
  );
}

export function requestsTable(requests: readonly Request[], folder: string): string {
  const read = (...names: string[]) => {
    const file = path.join(folder, ...names);
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  };
  const graded = requests.flatMap((one) => {
    const result = (read(`${folderOf(one)}.json`) as Key)[one.id];
    const grades = read("blind", folderOf(one), "grade.json")[one.id];
    if (!result || !grades) return [];
    const gradeOf = (who: Contender): string =>
      grades[result.letters[who] ?? result.letters.verbatim!];
    return { ...one, ...result, gradeOf };
  });
  const rows = [...groupBy(graded, ({ kind }) => kind)].flatMap(([kind, all]) =>
    [...groupBy(all, ({ language }) => language), ["all", all] as const].map(([language, some]) => {
      const count = (test: (one: (typeof some)[number]) => boolean) => some.filter(test).length;
      const both = (grade: string) =>
        (["verbatim", "plain"] as const)
          .map((who) => count(({ gradeOf }) => gradeOf(who) === grade))
          .join(" / ");
      return [
        ...[kind, language, some.length, both("right"), both("partly"), both("wrong")],
        count(({ gradeOf }) => gradeOf("ungated") === "right" && gradeOf("verbatim") !== "right"),
        count(({ readAll }) => readAll),
        count(({ isHeld }) => isHeld),
        (some.reduce((sum, { calls }) => sum + calls, 0) / some.length).toFixed(1),
      ];
    }),
  );
  const headings = ["Kind", "Language", "Graded", "Right", "Partly", "Wrong", "Lost to gates"];
  return tableOf([...headings, "Read it all", "Need a tick", "Calls"], rows);
}
