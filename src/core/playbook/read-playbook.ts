import {
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  stringify,
  visit,
  type Document,
} from "yaml";
import type * as z from "zod/mini";
import { isWritable } from "../edit/wording.ts";
import { converted } from "../review/extent.ts";
import { limitIn } from "./limits.ts";
import { FIELDS, Playbook, PLAYBOOK_VERSION, type PlaybookRule } from "./playbook.ts";

export const MOST_PLAYBOOK_BYTES = 1024 * 1024;

/** The locales word each code. */
export interface PlaybookProblem {
  readonly line: number;
  readonly code:
    | "not-utf8"
    | "too-large"
    | "syntax"
    | "tab"
    | "repeated-field"
    | "hash"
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

type Path = readonly PropertyKey[];
type Fault = readonly [code: PlaybookProblem["code"], path: Path, choices?: readonly unknown[]];

const problemAt = (line: number, code: PlaybookProblem["code"]): PlaybookProblem => ({
  line,
  code,
  field: "",
  choices: "",
});

export function readPlaybookFile(bytes: Uint8Array): PlaybookReading {
  if (bytes.length > MOST_PLAYBOOK_BYTES) return { problems: [problemAt(1, "too-large")] };
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { problems: [problemAt(1, "not-utf8")] };
  }
  return readPlaybook(text);
}

export function readPlaybook(text: string): PlaybookReading {
  const lineCounter = new LineCounter();
  // As it comes when pasted from a web page or a chat.
  const source = text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ")
    .replace(/^```\w*$/gm, "");
  // Every value is text, so that "no" and "1.10" stay as they were typed.
  const document = parseDocument(source, {
    schema: "failsafe",
    lineCounter,
    merge: true,
  });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const codes = { TAB_AS_INDENT: "tab", DUPLICATE_KEY: "repeated-field" } as const;
    const code =
      error.code === "TAB_AS_INDENT" || error.code === "DUPLICATE_KEY"
        ? codes[error.code]
        : "syntax";
    return { problems: [problemAt(lineAt(error.pos[0]), code)] };
  }
  if (!isMap(document.contents)) return { problems: [problemAt(1, "not-a-playbook")] };

  const problems: PlaybookProblem[] = [];
  visit(document, {
    // A field left empty is one left out.
    Pair: (_, { value }) =>
      value === null || (isScalar(value) && value.value === "") ? visit.REMOVE : undefined,
    Scalar(_, { comment, range, type }) {
      // YAML would silently drop the rest of "Invoice #2 is due".
      if (type === "PLAIN" && /^\S/.test(comment ?? ""))
        problems.push(problemAt(lineAt(range?.[1]), "hash"));
    },
  });
  if (problems.length > 0) return { problems };

  let data: unknown;
  try {
    data = document.toJS();
  } catch {
    // An alias that has no anchor, or too many of them.
    return { problems: [problemAt(1, "syntax")] };
  }
  const parsed = Playbook.safeParse(data, { reportInput: true });
  const faults = parsed.success
    ? parsed.data.rules.flatMap(faultsOfRule)
    : parsed.error.issues.flatMap(faultsOfIssue);
  if (parsed.success && faults.length === 0) return { playbook: parsed.data };
  const newer = faults.filter(([code]) => code === "newer");
  return {
    problems: (newer.length > 0 ? newer : faults)
      .map(([code, path, choices = []]) => ({
        line: lineAt(offsetOf(document, path)),
        code,
        field: path.findLast((step) => typeof step === "string") ?? "",
        choices: choices.join(", "),
        rule: typeof path[1] === "number" && path[0] === "rules" ? path[1] : undefined,
      }))
      .sort((a, b) => a.line - b.line),
  };
}

export const writePlaybook = (playbook: Playbook): string =>
  stringify({ ...playbook, version: PLAYBOOK_VERSION }, { lineWidth: 0 });

/** Where the field is, or else the nearest thing that holds it. */
function offsetOf(document: Document, path: Path): number | undefined {
  const [parent, node] = [document.getIn(path.slice(0, -1), true), document.getIn(path, true)];
  const key = isMap(parent)
    ? parent.items.find((pair) => String(pair.key) === path.at(-1))?.key
    : node;
  if (isNode(key)) return key.range?.[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : undefined;
}

function faultsOfIssue(issue: z.core.$ZodIssue): Fault[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => [
      "unknown-field",
      [...path, key],
      path.length > 0 ? FIELDS.rule : FIELDS.playbook,
    ]);
  if (path[0] === "version" && Number(issue.input) > PLAYBOOK_VERSION) return [["newer", path]];
  if (issue.code === "invalid_value")
    return [["not-a-choice", path, path.at(-1) === "may-be-absent" ? ["yes", "no"] : issue.values]];
  if (issue.code === "too_big") return [["too-long", path, [issue.maximum]]];
  return [
    [
      issue.input === undefined || issue.code === "too_small" ? "missing-field" : "wrong-kind",
      path,
    ],
  ];
}

function faultsOfRule(rule: PlaybookRule, index: number, all: readonly PlaybookRule[]): Fault[] {
  const { title, measure, topic, position, fallbacks = [], wording = "" } = rule;
  const at = (...path: Path): Path => ["rules", index, ...path];
  if (all.findIndex((other) => other.title === title) < index)
    return [["repeated-title", at("title")]];
  if (!isWritable(wording)) return [["wrong-kind", at("wording")]];
  if (measure === "presence") return topic ? [] : [["no-topic", at("measure")]];
  if (!measure) return [];

  const first = limitIn(position, measure);
  if (!first) return [["no-limit", at("position")]];
  let last = first;
  return fallbacks.flatMap((fallback, rank): Fault[] => {
    const limit = limitIn(fallback, measure, first.bound);
    const value = limit && converted(limit, last);
    if (!limit || value === undefined) return [["no-limit", at("fallbacks", rank)]];
    const concedes = first.bound === "at-least" ? value < last.value : value > last.value;
    last = limit;
    return concedes ? [] : [["out-of-order", at("fallbacks", rank)]];
  });
}
