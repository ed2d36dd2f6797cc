import { stringify } from "yaml";
import * as z from "zod/mini";
import { readYamlFile } from "../../core/text/yaml/read-yaml.ts";
import { short } from "../../model/fields.ts";
import type { Entry, Glossary } from "./glossary.ts";

const Translations = z.optional(z.record(short, short));
const GlossaryFile = z.strictObject({ terms: Translations, names: Translations });

export function glossaryAsYaml(glossary: Glossary): string {
  const of = (kind: Entry["kind"]): Map<string, string> =>
    new Map(
      glossary.filter((one) => one.kind === kind).map((one) => [one.original, one.translation]),
    );
  return stringify({ terms: of("term"), names: of("name") }, { lineWidth: 0 });
}

/** The glossary, or the line at which the file cannot be read as one. */
export function readGlossary(bytes: Uint8Array): Glossary | { readonly line: number } {
  const reading = readYamlFile(bytes, () => "prose");
  if ("problems" in reading) return { line: reading.problems[0]?.line ?? 1 };
  const parsed = GlossaryFile.safeParse(reading.data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return {
      line: reading.lineAt(issue && "keys" in issue ? issue.keys.slice(0, 1) : (issue?.path ?? [])),
    };
  }
  const entries = (kind: Entry["kind"], translations = {}): Entry[] =>
    Object.entries<string>(translations).map(([original, translation]) => ({
      kind,
      original,
      translation,
    }));
  return [...entries("term", parsed.data.terms), ...entries("name", parsed.data.names)];
}
