import type { Path, YamlProblem } from "../../core/text/yaml/read-yaml.ts";
import type { Unreadable } from "./values/reading.ts";
import { readText } from "./values/write-term.ts";

export type ProblemCode =
  | YamlProblem["code"]
  | Unreadable
  | "unknown-field"
  | "missing-field"
  | "not-a-choice"
  | "wrong-kind"
  | "newer"
  | "no-template"
  | "too-many-persons"
  | "two-parties"
  | "too-many-clauses";

/** A value in an answers file, and where it stands. */
export interface Field {
  readonly name: string;
  readonly path: Path;
  readonly value: unknown;
}

export type Complain = (code: ProblemCode, field: Field, choices?: readonly string[]) => void;

/** The entries of a map, or the items of a list, which take the list's name. */
export function fieldsOf({ name, path, value }: Field): Field[] {
  if (Array.isArray(value))
    return value.map((item: unknown, index) => ({ name, path: [...path, index], value: item }));
  return Object.entries(isMap(value) ? value : {}).map(([key, inner]) => ({
    name: key,
    path: [...path, key],
    value: inner,
  }));
}

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Empty where the field is absent, says that it is empty, or has been complained of. */
export function textIn(field: Field | undefined, complain: Complain, longest?: number): string {
  if (!field) return "";
  if (typeof field.value !== "string") {
    complain("wrong-kind", field);
    return "";
  }
  const reading = readText(field.value, longest);
  if ("value" in reading) return /^(?:null|~)$/i.test(reading.value) ? "" : reading.value;
  complain(reading.problem, field);
  return "";
}

/** Sorts fields by what they name, and complains of the unknown and the repeated. */
export function sortFields<Name extends string>(
  fields: readonly Field[],
  identify: (name: string) => Name | undefined,
  choices: readonly string[],
  complain: Complain,
): Map<Name, Field> {
  const sorted = new Map<Name, Field>();
  for (const field of fields) {
    const name = identify(field.name);
    if (name === undefined) complain("unknown-field", field, choices);
    else if (sorted.has(name)) complain("repeated-field", field);
    else sorted.set(name, field);
  }
  return sorted;
}
