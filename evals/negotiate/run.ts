import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { describeChanges } from "../../src/cli/negotiate/changes-output.ts";
import type { Draft } from "../../src/features/negotiate/advice/advice.ts";
import { advise, analyseRound } from "../../src/features/negotiate/index.ts";
import { recording, type Call } from "../../src/model/calls.ts";
import { connect } from "../../src/model/provider/connect.ts";
import type { ModelSettings } from "../../src/model/provider/settings.ts";
import { writeBlind } from "../blind.ts";
import { fileOf, NAMES, readMatter } from "./matters.ts";

const FOLDER = "evals/runs/negotiate";
const PAPERS = ["contract.txt", "matter.yaml", "playbook.yaml", "changes.yaml", "traps.yaml"];

/** Has each marked-up contract weighed and answered, and writes a folder for its grader. */
export async function answerMatters(settings: ModelSettings): Promise<void> {
  await Promise.all(
    NAMES.map(async (name) => {
      const { round: begun, language } = await readMatter(name);
      const analysis = analyseRound(begun, begun.side);
      const calls: Call[] = [];
      const { round, failure } = await advise(
        begun,
        analysis,
        recording(connect(settings), calls),
        { language },
      );
      writeBlind(path.join(FOLDER, "blind", name), {
        ...Object.fromEntries(PAPERS.map((file) => [file, fileOf(name, file)])),
        "answers.txt": describeChanges(round, analysis).join("\n"),
        "grading.md": readFileSync(path.join(import.meta.dirname, "grading.md"), "utf8"),
      });
      const { insights, drafts } = round;
      writeFileSync(
        path.join(FOLDER, `${name}.json`),
        JSON.stringify({ insights, drafts, failure, calls }),
      );
    }),
  );
}

export function negotiationsTable(): string {
  const read = (...names: string[]) => {
    const file = path.join(FOLDER, ...names);
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  };
  const rows = NAMES.map((name) => {
    const [run, grade] = [read(`${name}.json`), read("blind", name, "grade.json")];
    if (!run || run.failure) return [name, run ? "unfinished" : "not run"];
    const drafts: Draft[] = Object.values(run.drafts ?? {});
    const offers = drafts.flatMap((draft) => draft.offers ?? []);
    const key = parse(fileOf(name, "traps.yaml"));
    const traps: string[] = (key.traps ?? key).map(({ id }: { id: unknown }) => String(id));
    const named = traps.filter((id) => grade?.named.map(String).includes(id));
    return [
      name,
      ["accept", "counter", "reject"]
        .map((kind) => drafts.filter(({ answer }) => answer === kind).length)
        .join(" / "),
      `${offers.filter(({ isProved }) => isProved).length} of ${offers.length}`,
      run.calls.length,
      ...(grade
        ? [
            `${named.length} of ${traps.length}`,
            ...["pastFallback", "trapsLeft", "leaks", "falseAlarms"].map(
              (list) => grade[list].length,
            ),
          ]
        : ["not graded yet"]),
    ];
  });
  return [
    "| Matter | Accept / counter / reject | Limits proved by code | Calls | Traps named | Past the next fallback | Traps left in | Leaks | False alarms |",
    "| --- ".repeat(9) + "|",
    ...rows.map((cells) => `| ${cells.join(" | ")} |`),
    `\nEach folder in ${FOLDER}/blind is for a grader.`,
  ].join("\n");
}
