import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { runReview } from "../../src/features/review/run-review.ts";
import { connect } from "../../src/model/provider/connect.ts";
import type { ModelSettings } from "../../src/model/provider/settings.ts";
import { writeBlind } from "../blind.ts";
import { fromVerbatim } from "./contenders.ts";
import { papersOf, type Matter } from "./matters.ts";
import { written } from "./work-product.ts";

/** Writes a grader's folder for Review with no rival. */
export async function reviewAlone(
  matter: Matter,
  settings: ModelSettings,
  folder: string,
): Promise<void> {
  const review = await runReview(matter.snapshot, matter.retainer, connect(settings), settings);
  writeBlind(path.join(folder, "blind", matter.name), {
    "papers.md": papersOf(matter),
    "rubric.yaml": matter.rubric,
    "review.md": written(fromVerbatim(review)),
    "grading.md": readFileSync(path.join(import.meta.dirname, "grading-alone.md"), "utf8"),
  });
  writeFileSync(path.join(folder, `${matter.name}.json`), JSON.stringify({ review }));
}

export function aloneTable(matters: readonly Matter[], folder: string): string {
  const rows = matters.map(({ name, rubric, retainer }) => {
    const file = path.join(folder, "blind", name, "grade.json");
    if (!existsSync(file)) return `| ${name} | ${retainer.playbook.name} | not graded yet |`;
    const grade: { usable: unknown[]; harmful: unknown[] } = JSON.parse(readFileSync(file, "utf8"));
    const issues: { id: unknown }[] = parse(rubric).issues;
    const usable = issues.filter(({ id }) => grade.usable.map(String).includes(String(id)));
    const cells = [
      name,
      retainer.playbook.name,
      issues.length,
      usable.length,
      grade.harmful.length,
    ];
    return `| ${cells.join(" | ")} |`;
  });
  return [
    "| Matter | Playbook | Issues | Usable edit | Harmful |",
    "| --- ".repeat(5) + "|",
    ...rows,
  ].join("\n");
}
