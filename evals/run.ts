import { Command, InvalidArgumentError, Option } from "commander";
import { embedderFor } from "../src/cli/ask/embedder.ts";
import { HOW_TO_SWITCH_ON } from "../src/cli/model.ts";
import { readModelSettings } from "../src/model/provider/settings.ts";
import { answerMatters, negotiationsTable } from "./negotiate/run.ts";
import { makePlaybooks, playbooksTable } from "./playbook/run.ts";
import { readRequests } from "./requests/cases.ts";
import { compareRequests, requestsTable } from "./requests/compare.ts";
import { aloneTable, reviewAlone } from "./review/alone.ts";
import { compareOn, gradesTable } from "./review/compare.ts";
import { MATTER_SETS, readMatters, type Matter } from "./review/matters.ts";
import { criticTable } from "./review/planted.ts";
import { extendRun, readRun } from "./runs.ts";
import { questionsOf } from "./search/questions.ts";
import { retrievalTable } from "./search/rules.ts";
import { searchTable } from "./search/run.ts";
import { SUITES } from "./suites/all.ts";
import { cuadTable } from "./table/agreement.ts";
import { resultsTable } from "./table.ts";

const SETS = ["tuning", "kept"] as const;

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

const program: Command = new Command("npm run eval --")
  .option("--run <file>", "the run to add to or score (default: evals/runs/MODEL.jsonl)")
  .addOption(new Option("--suite <names...>", "the suites to run").choices(Object.keys(SUITES)))
  .option("--limit <number>", "the most cases of each suite", count, 100)
  .option(
    "--matters <names...>",
    "compare reviews with a plain prompt on these matters, or on these sets of them",
  )
  .addOption(
    new Option("--requests <sets...>", "compare Ask and Edit with a plain prompt").choices(SETS),
  )
  .option("--table <sample>", "compare a table with the labels of CUAD sample 1, 2, 3 or 4", count)
  .option("--playbooks", "make playbooks from memos and signed deals")
  .option("--negotiations", "weigh and answer marked-up contracts that hide traps")
  .option("--alone", "review those matters with no plain prompt beside them")
  .option("--planted", "put planted changes before the critic")
  .option("--score", "score a saved run, and call no model")
  .option("--retrieval", "measure the search for clauses, which needs no model")
  .option("--contractnli <file>", "add ContractNLI's test.json to the kept set of that search")
  .option("--meaning", "add search by meaning, as `verbatim search --meaning` does it")
  .parse();
const options = program.opts<{
  run?: string;
  suite?: string[];
  limit: number;
  score?: true;
  retrieval?: true;
  contractnli?: string;
  meaning?: true;
  matters?: string[];
  requests?: Matter["set"][];
  alone?: true;
  planted?: true;
  playbooks?: true;
  negotiations?: true;
  table?: number;
}>();

if (options.retrieval) {
  console.log(retrievalTable());
  const terminal = { environment: process.env, out: console.log, err: console.error };
  const embed = options.meaning && embedderFor(terminal);
  for (const set of SETS) {
    const table = await searchTable(await questionsOf(set, options.contractnli), embed);
    console.log(`\nSearch: ${set}\n\n${table}`);
  }
} else if (options.playbooks) {
  if (!options.score)
    await makePlaybooks(readModelSettings(process.env) ?? program.error(HOW_TO_SWITCH_ON));
  console.log(playbooksTable());
} else if (options.negotiations) {
  if (!options.score)
    await answerMatters(readModelSettings(process.env) ?? program.error(HOW_TO_SWITCH_ON));
  console.log(negotiationsTable());
} else if (options.table)
  console.log(
    await cuadTable(
      options.table,
      readModelSettings(process.env) ?? program.error(HOW_TO_SWITCH_ON),
    ),
  );
else {
  const isAll =
    !options.suite && !options.matters && !options.requests && !options.planted && !options.run;
  if (isAll || options.matters || options.planted) await evaluateReview(isAll);
  for (const set of isAll ? SETS : (options.requests ?? [])) await evaluateRequests(set);
  if (isAll || options.suite || options.run) await evaluate();
}

async function evaluateReview(isAll: boolean): Promise<void> {
  const settings = readModelSettings(process.env);
  const [run, table, folder] = options.alone
    ? [reviewAlone, aloneTable, "evals/runs/review-alone"]
    : [compareOn, gradesTable, "evals/runs/review"];
  const matters = await readMatters(isAll ? MATTER_SETS : (options.matters ?? []));
  if (!options.score) {
    if (!settings) program.error(HOW_TO_SWITCH_ON);
    await Promise.all(matters.map((matter) => run(matter, settings, folder)));
    if (isAll || options.planted) console.log(`${await criticTable(settings)}\n`);
  }
  if (matters.length > 0)
    console.log(`${table(matters, folder)}\n\nEach folder in ${folder}/blind is for a grader.\n`);
}

async function evaluateRequests(set: Matter["set"]): Promise<void> {
  const [settings, folder] = [readModelSettings(process.env), `evals/runs/requests/${set}`];
  const requests = await readRequests(set);
  if (!options.score) {
    if (!settings) program.error(HOW_TO_SWITCH_ON);
    await compareRequests(requests, settings, folder);
  }
  console.log(
    `${requestsTable(requests, folder)}\n\nEach folder in ${folder}/blind is for a grader.\n`,
  );
}

async function evaluate(): Promise<void> {
  const settings = readModelSettings(process.env);
  if (!settings && !(options.score && options.run))
    program.error(`${HOW_TO_SWITCH_ON} Or give --score and --run.`);
  const file = options.run ?? `evals/runs/${settings?.model.replace(/[^\w.-]/g, "_")}.jsonl`;
  const suites = (options.suite ?? Object.keys(SUITES)).map(
    (name) => [name, SUITES[name]!().slice(0, options.limit)] as const,
  );

  if (settings && !options.score) {
    if ([...readRun(file).values()].some(({ model }) => model !== settings.model))
      program.error(`${file} is another model's run.`);
    // The suites take turns, so that a run stopped early has some of each.
    const trials = suites
      .flatMap(([, all]) => all.map((trial, turn) => ({ trial, turn })))
      .sort((a, b) => a.turn - b.turn);
    const outage = await extendRun(
      file,
      trials.map(({ trial }) => trial),
      settings,
      console.error,
    );
    if (outage) {
      console.error(`The model is not available (${outage}). Run the same command again to go on.`);
      process.exitCode = 3;
    }
  }

  const saved = readRun(file);
  console.log(`Model: ${[...saved.values()][0]?.model ?? "none yet"}\n`);
  const scored = suites.map(
    ([name, trials]) =>
      [
        name,
        trials.flatMap((trial) =>
          saved.has(trial.id) ? trial.score(saved.get(trial.id)?.observation) : [],
        ),
      ] as const,
  );
  console.log(resultsTable(scored));
  console.log(
    "\nCUAD and ContractNLI are probably in large models' training data. The other cases are model-labelled.",
  );
}
