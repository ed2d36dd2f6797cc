import path from "node:path";
import type { TFunction } from "i18next";
import type { Paper } from "../../core/document/paper.ts";
import type { Papers, PlaybookRule } from "../../features/playbook/index.ts";
import { writePlaybook } from "../../features/playbook/read-playbook.ts";
import { groundsOf } from "../../features/playbook/wording.ts";
import { english } from "../../locales/english.ts";
import { totalUsage } from "../../model/outcome.ts";
import { readPaper } from "../files.ts";
import { briefingOf } from "../model.ts";
import { checkOutputs, namedOutput } from "../output/plan.ts";
import { BadInput, EXIT, type Report, type Terminal } from "../report.ts";
import { describeQuotation, describeRest, makeAloud } from "./make.ts";

export interface PlaybookOptions {
  readonly template?: string;
  readonly as?: string;
  readonly output?: string;
}

export async function playbookFromFiles(
  files: readonly string[],
  options: PlaybookOptions,
  terminal: Terminal,
): Promise<Report> {
  const [{ template }, { client = "" }] = [options, briefingOf(options)];
  if ((template === undefined) !== (client === ""))
    throw new BadInput("--template and --as go together.");
  const { dir, name } = path.parse(template ?? files[0] ?? "");
  const output = {
    ...namedOutput(
      "-o",
      options.output ?? path.join(dir, `${name}.playbook.yaml`),
      [template, ...files],
      ["yaml", "yml"],
    ),
    mayReplace: options.output !== undefined,
  };
  await checkOutputs(output);

  // A pattern such as *.docx names the template too.
  const given = new Map(files.map((file) => [path.resolve(file), file]));
  if (template !== undefined) given.delete(path.resolve(template));
  if (given.size === 0) throw new BadInput("Give at least one signed deal beside the template.");
  const read: Paper[] = [];
  for (const file of given.values()) {
    const paper = await readPaper(file);
    const hasNamesake = [...given.values()].some(
      (other) => other !== file && path.basename(other) === paper.name,
    );
    read.push(hasNamesake ? { ...paper, name: file } : paper);
  }
  const papers: Papers =
    template === undefined
      ? { memos: read }
      : { template: await readPaper(template), deals: read, client };
  const { playbook, calls } = await makeAloud(papers, terminal);

  const t = english();
  return {
    exit: EXIT.done,
    files: [{ output, bytes: new TextEncoder().encode(writePlaybook(playbook)) }],
    json: {
      complete: true,
      playbook,
      output: output.path,
      calls: calls.length,
      usage: totalUsage(calls.map(({ usage }) => usage)),
    },
    lines: [
      playbook.name,
      ...playbook.rules.flatMap((rule) => describeRule(rule, t)),
      "",
      ...describeRest(playbook),
      t("playbook.checkRules"),
      `Wrote ${output.path}.`,
    ],
  };
}

function describeRule(rule: PlaybookRule, t: TFunction): string[] {
  const fields = [
    ["position", rule.position],
    ["fallbacks", rule.fallbacks?.map((text, at) => `${String(at + 1)}. ${text}`)],
    ["walkAway", rule["walk-away"]],
    ["escalateTo", rule["escalate-to"]],
    ["escalateWhen", rule["escalate-when"]],
    ["wording", rule.wording],
    ["notes", rule.notes],
  ] as const;
  const under = (heading: string, said: string | readonly string[] | undefined): string[] =>
    typeof said === "string"
      ? [`  ${heading}: ${said}`]
      : said
        ? [`  ${heading}:`, ...said.map((one) => `    ${one}`)]
        : [];
  return [
    "",
    rule.title,
    ...fields.flatMap(([label, said]) => under(t(`playbook.${label}`), said)),
    ...groundsOf(rule, t).flatMap(({ heading, quotations }) =>
      under(heading, quotations.map(describeQuotation)),
    ),
  ];
}
