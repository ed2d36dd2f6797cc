import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { parse } from "yaml";
import { HOW_TO_SWITCH_ON } from "../../src/cli/model.ts";
import type { Evidence } from "../../src/core/contract/evidence.ts";
import { amended } from "../../src/core/edit/amended.ts";
import { groupBy } from "../../src/core/group-by.ts";
import { isProposal } from "../../src/core/proposal/gate.ts";
import { proofread, type Slip } from "../../src/features/proofread/index.ts";
import { DocxHost } from "../../src/hosts/docx/docx-host.ts";
import { connect } from "../../src/model/provider/connect.ts";
import { readModelSettings } from "../../src/model/provider/settings.ts";
import { writeBlind } from "../blind.ts";
import { plant, type Planted } from "./plant.ts";

const program: Command = new Command("npm run eval:proofread --")
  .option("--slips <file>", "the slips to plant", "evals/proofread/slips.yaml")
  .option("--folder <path>", "for the grader", "evals/runs/proofread")
  .parse();
const { slips: list, folder } = program.opts<{ slips: string; folder: string }>();
const settings = readModelSettings(process.env) ?? program.error(HOW_TO_SWITCH_ON);

type Place = Omit<Evidence, "clause">;
const overlap = (a: Place, b: Place) =>
  a.block === b.block && a.start < b.start + b.quote.length && b.start < a.start + a.quote.length;

async function trial(file: string, planted: readonly Planted[]) {
  const bytes = readFileSync(path.resolve(process.env.VERBATIM_CORPUS ?? "../shared", file));
  const { snapshot, places } = plant(await (await DocxHost.open(bytes)).read(), planted);
  const { slips, failure, setAside } = await proofread(snapshot, "en", connect(settings));
  if (failure) program.error(`${file} was not read: ${JSON.stringify(failure)}`);

  const fixOf = ({ fix }: Slip) => (fix && isProposal(fix) ? fix.edits : []);
  // Words that are only cited in support of another slip were not found at fault.
  const faults = (slip: Slip, place: Place) =>
    [
      ...slip.evidence.slice(0, slip.kind === "contradiction" ? undefined : 1),
      ...fixOf(slip).map(({ place: { index, start }, original }) => ({
        block: snapshot.blocks[index]!.id,
        start,
        quote: original,
      })),
    ].some((one) => overlap(one, place));
  const marks = planted.map((one, at) => {
    const own = slips.filter((slip) => faults(slip, places[at]!));
    const restores = (slip: Slip) =>
      amended(snapshot, fixOf(slip)).blocks.some(({ text }) => text.includes(one.find));
    return {
      ...one,
      isFound: own.length > 0,
      hasFix: own.some((slip) => fixOf(slip).length > 0),
      isRestored: own.some(restores),
    };
  });
  const others = slips.filter((slip) => !places.some((place) => faults(slip, place)));
  return { name: path.basename(file, ".docx"), snapshot, marks, others, setAside };
}

const planted = groupBy(parse(readFileSync(list, "utf8")) as Planted[], ({ file }) => file);
const trials = await Promise.all([...planted].map(([file, slips]) => trial(file, slips)));

writeBlind(folder, {
  "grading.md": readFileSync(new URL("grading.md", import.meta.url), "utf8"),
  "findings.json": JSON.stringify(
    trials.flatMap(({ name, others }) =>
      others.map(({ why, evidence }, at) => ({ id: `${name}/${at + 1}`, why, evidence })),
    ),
    null,
    2,
  ),
  ...Object.fromEntries(
    trials.map(({ name, snapshot }) => [
      `${name}.txt`,
      snapshot.blocks.map(({ id, label, text }) => `${id}\t${label} ${text}`).join("\n"),
    ]),
  ),
});

const gradeFile = path.join(folder, "grade.json");
const grade: Record<string, { real: boolean } | undefined> | undefined = existsSync(gradeFile)
  ? JSON.parse(readFileSync(gradeFile, "utf8"))
  : undefined;
console.table(
  trials.map(({ name, marks, others, setAside }) => ({
    name,
    planted: marks.length,
    found: marks.filter(({ isFound }) => isFound).length,
    "with a fix": marks.filter(({ hasFix }) => hasFix).length,
    "word for word": marks.filter(({ isRestored }) => isRestored).length,
    unquoted: setAside,
    others: others.length,
    false: grade ? others.filter((_, at) => !grade[`${name}/${at + 1}`]?.real).length : "ungraded",
  })),
);
for (const { file, kind, replace, isFound } of trials.flatMap(({ marks }) => marks))
  if (!isFound) console.log(`Missed in ${file} (${kind}): ${replace}`);
if (!grade) console.log(`Give ${folder} to a grader, and run this again.`);
