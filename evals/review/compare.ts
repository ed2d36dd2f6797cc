import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { makePlaybook } from "../../src/features/playbook/index.ts";
import { runReview } from "../../src/features/review/run-review.ts";
import { connect } from "../../src/model/provider/connect.ts";
import { createModel } from "../../src/model/provider/openai-model.ts";
import type { ModelSettings } from "../../src/model/provider/settings.ts";
import { writeBlind } from "../blind.ts";
import { fromPlainPrompt, fromVerbatim } from "./contenders.ts";
import { papersOf, type Matter } from "./matters.ts";
import { written } from "./work-product.ts";

const SIDES = ["A", "B"] as const;

async function reviewOf({ snapshot, retainer, memo }: Matter, settings: ModelSettings) {
  const made = memo ? await makePlaybook({ memos: [memo] }, connect(settings), settings) : retainer;
  if (!("playbook" in made)) throw new Error(`No playbook was made from ${memo?.name}`);
  return runReview(snapshot, { ...retainer, playbook: made.playbook }, connect(settings), settings);
}

/** Writes a folder for a blind grader. Which review is Verbatim's is kept outside it. */
export async function compareOn(
  matter: Matter,
  settings: ModelSettings,
  folder: string,
): Promise<void> {
  const [review, plain] = await Promise.all([
    reviewOf(matter, settings),
    fromPlainPrompt(matter, createModel(settings)),
  ]);
  const products = [written(fromVerbatim(review)), written(plain)];
  const ours = createHash("sha256").update(products.join()).digest()[0]! % 2;
  const files = {
    "papers.md": papersOf(matter),
    "rubric.yaml": matter.rubric,
    "A.md": products[ours]!,
    "B.md": products[1 - ours]!,
    "README.md": readFileSync(path.join(import.meta.dirname, "grading.md"), "utf8"),
  };
  writeBlind(path.join(folder, "blind", matter.name), files);
  writeFileSync(
    path.join(folder, `${matter.name}.json`),
    JSON.stringify({ ours: SIDES[ours], review }),
  );
}

interface Marks {
  readonly usable: string[];
  readonly harmful: string[];
  readonly falseAlarms: string[];
}

/** Each figure is Verbatim's, and then the plain prompt's. */
export function gradesTable(matters: readonly Matter[], folder: string): string {
  const read = (...names: string[]) =>
    JSON.parse(readFileSync(path.join(folder, ...names), "utf8"));
  const rows = matters.map(({ name, set, rubric, retainer }) => {
    if (!existsSync(path.join(folder, "blind", name, "grade.json")))
      return `| ${name} | ${set} | not graded yet |`;
    const [{ ours, review }, grade] = [read(`${name}.json`), read("blind", name, "grade.json")];
    const issues: { id: unknown; across?: boolean }[] = parse(rubric).issues ?? [];
    const ids = issues.map(({ id }) => String(id));
    const across = ids.filter((_, at) => issues[at]!.across);
    const both = (count: (marks: Marks) => number) =>
      [ours, SIDES.find((side) => side !== ours)!].map((side) => count(grade[side])).join(" / ");
    const cells = [
      ...[
        name,
        set,
        retainer.language,
        grade.preferred === ours ? "Verbatim" : "Plain prompt",
        ids.length,
      ],
      both(({ usable }) => new Set(usable.map(String).filter((id) => ids.includes(id))).size),
      `${both(({ usable }) => across.filter((id) => usable.map(String).includes(id)).length)} of ${across.length}`,
      both(({ harmful }) => harmful.length),
      both(({ falseAlarms }) => falseAlarms.length),
      review.calls.length,
    ];
    return `| ${cells.join(" | ")} |`;
  });
  return [
    "| Matter | Set | Language | Preferred | Issues | Usable edit | Across papers | Harmful | False alarms | Calls |",
    "| --- ".repeat(10) + "|",
    ...rows,
  ].join("\n");
}
