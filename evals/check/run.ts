import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { Command, Option } from "commander";
import { cuad, persianAndArabic, SETS } from "./contracts.ts";
import { writeFolder, type Item } from "./folder.ts";
import { tally, type Verdicts } from "./tally.ts";

const program: Command = new Command("npm run eval:check --")
  .addOption(new Option("--set <name>", "of CUAD's contracts").choices(SETS).default("tuning"))
  .option("--folder <path>", "for the judge", "evals/runs/check")
  .option("--score", "count the verdicts that the judge has written there")
  .parse();
const { set, folder, score } = program.opts<{
  set: (typeof SETS)[number];
  folder: string;
  score?: true;
}>();
const [items, verdicts] = [path.join(folder, "items.json"), path.join(folder, "verdicts.json")];
const json = (file: string): unknown => JSON.parse(readFileSync(file, "utf8"));

if (score) {
  if (!existsSync(verdicts)) program.error(`There is no ${verdicts} yet.`);
  console.log(tally(json(items) as Item[], json(verdicts) as Verdicts));
} else {
  if (existsSync(verdicts)) program.error(`${folder} has been judged. Name another folder.`);
  const {
    error = 0,
    warning = 0,
    info = 0,
  } = writeFolder(folder, cuad(set), await persianAndArabic());
  console.log(`Errors: ${error}. Warnings: ${warning}. Notes: ${info}. Give ${folder} to a judge.`);
}
