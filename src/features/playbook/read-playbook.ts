import { stringify } from "yaml";
import type * as z from "zod/mini";
import { isWritable } from "../../core/edit/wording.ts";
import type { TextKindOf } from "../../core/text/yaml/cuts.ts";
import {
  readYaml,
  readYamlFile,
  type Path,
  type YamlProblem,
  type YamlReading,
} from "../../core/text/yaml/read-yaml.ts";
import { faultsOfMeasure } from "./limits.ts";
import { FIELDS, Playbook, PLAYBOOK_VERSION, type PlaybookRule } from "./playbook.ts";

export const MOST_PLAYBOOK_BYTES = 4 * 1024 * 1024;

/** The locales word each code. */
export interface PlaybookProblem {
  readonly line: number;
  readonly code:
    | Exclude<YamlProblem["code"], "not-a-map">
    | "too-large"
    | "not-a-playbook"
    | "newer"
    | "unknown-field"
    | "missing-field"
    | "not-a-choice"
    | "too-long"
    | "wrong-kind"
    | "repeated-title"
    | "no-topic"
    | "no-limit"
    | "out-of-order";
  readonly field: string;
  readonly choices: string;
  /** The place of its rule, from 0. */
  readonly rule?: number;
}

export type PlaybookReading =
  { readonly playbook: Playbook } | { readonly problems: readonly PlaybookProblem[] };

type Fault = readonly [code: PlaybookProblem["code"], path: Path, choices?: readonly unknown[]];

const problemAt = (line: number, code: PlaybookProblem["code"]): PlaybookProblem => ({
  line,
  code,
  field: "",
  choices: "",
});

const PROSE = [
  "about",
  "guidance",
  "position",
  "fallbacks",
  "walk-away",
  "wording",
  "escalate-when",
  "notes",
  "supports",
  "quote",
];

const kindOf: TextKindOf = (field) => (PROSE.includes(field) ? "prose" : "words");

const TEXT = /\.(?:te?xt|md|markdown)$/i;
const OFFICE = /\.(?:do[ct][xm]?|pdf|xls[xmb]?|ods|[ct]sv)$/i;
/** In YAML or JSON. A memo's line that ends "rules:" has words before it, or a capital. */
const RULES = /(?:^|")rules"?[ \t]*:/m;

/** True for a file that a model must read. A playbook may be saved as plain text too. */
export const isMemo = async (name: string, read: () => Promise<Uint8Array>): Promise<boolean> =>
  OFFICE.test(name) || (TEXT.test(name) && !RULES.test(new TextDecoder().decode(await read())));

export function readPlaybookFile(bytes: Uint8Array): PlaybookReading {
  if (bytes.length > MOST_PLAYBOOK_BYTES) return { problems: [problemAt(1, "too-large")] };
  return playbookIn(readYamlFile(bytes, kindOf));
}

export const readPlaybook = (text: string): PlaybookReading => playbookIn(readYaml(text, kindOf));

function playbookIn(yaml: YamlReading): PlaybookReading {
  if ("problems" in yaml) {
    return {
      problems: yaml.problems.map(({ line, code }) =>
        problemAt(line, code === "not-a-map" ? "not-a-playbook" : code),
      ),
    };
  }
  const { data, lineAt } = yaml;
  const parsed = Playbook.safeParse(data, { reportInput: true });
  const faults = parsed.success
    ? parsed.data.rules.flatMap(faultsOfRule)
    : parsed.error.issues.flatMap(faultsOfIssue);
  if (parsed.success && faults.length === 0) return { playbook: parsed.data };
  const newer = faults.filter(([code]) => code === "newer");
  return {
    problems: (newer.length > 0 ? newer : faults)
      .map(([code, path, choices = []]) => ({
        line: lineAt(path),
        code,
        field: path.findLast((step) => typeof step === "string") ?? "",
        choices: choices.join(", "),
        rule: typeof path[1] === "number" && path[0] === "rules" ? path[1] : undefined,
      }))
      .sort((a, b) => a.line - b.line),
  };
}

/** The version comes first whether or not it was typed, so equal playbooks give equal text. */
export const writePlaybook = (playbook: Playbook): string =>
  stringify(
    {
      version: PLAYBOOK_VERSION,
      ...Object.fromEntries(Object.entries(playbook).filter(([name]) => name !== "version")),
    },
    { lineWidth: 0, aliasDuplicateObjects: false },
  );

const ITEM_OF: Partial<Record<string, keyof typeof FIELDS>> = { rules: "rule", law: "article" };

function faultsOfIssue(issue: z.core.$ZodIssue): Fault[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => [
      "unknown-field",
      [...path, key],
      FIELDS[path.length === 0 ? "playbook" : (ITEM_OF[String(path.at(-2))] ?? "excerpt")],
    ]);
  if (path[0] === "version" && Number(issue.input) > PLAYBOOK_VERSION) return [["newer", path]];
  if (issue.code === "invalid_value")
    return [
      [
        "not-a-choice",
        path,
        ["may-be-absent", "struck"].includes(String(path.at(-1))) ? ["yes", "no"] : issue.values,
      ],
    ];
  if (issue.code === "too_big") return [["too-long", path, [issue.maximum]]];
  return [
    [
      issue.input === undefined || issue.code === "too_small" ? "missing-field" : "wrong-kind",
      path,
    ],
  ];
}

function faultsOfRule(rule: PlaybookRule, index: number, all: readonly PlaybookRule[]): Fault[] {
  const { title, wording = "" } = rule;
  const at = (...path: Path): Path => ["rules", index, ...path];
  if (all.findIndex((other) => other.title === title) < index)
    return [["repeated-title", at("title")]];
  if (!isWritable(wording)) return [["wrong-kind", at("wording")]];
  return faultsOfMeasure(rule).map(([code, path]) => [code, at(...path)]);
}
