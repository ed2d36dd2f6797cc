import { parse } from "yaml";
import * as z from "zod/mini";
import type { LanguageCode } from "../../core/language/language.ts";
import { PARTY_FIELDS } from "./answers.ts";
import { TERM_TYPES, type Kind, type TermName } from "./kinds.ts";

const Clauses = z.record(
  z.string(),
  z.strictObject({
    heading: z.string(),
    /** Sub-clauses, each for both sides or by the name of a side. With none, a model must write it. */
    text: z.optional(z.array(z.union([z.string(), z.record(z.string(), z.string())]))),
  }),
);

const LABELS = [
  ...(Object.keys(TERM_TYPES) as TermName[]),
  ...PARTY_FIELDS,
  ...(["of-party", "unwritten", "removed", "unsourced"] as const),
];

const Common = z.strictObject({
  opening: z.string(),
  party: z.string(),
  agreed: z.string(),
  closing: z.string(),
  signature: z.array(z.string()),
  /** What stands in each blank. */
  labels: z.record(z.enum(LABELS), z.string()),
  clauses: Clauses,
});

const OfKind = z.strictObject({
  title: z.string(),
  roles: z.tuple([z.string(), z.string()]),
  outline: z.array(z.string()),
  /** Where custom asks for two witnesses. */
  witness: z.optional(z.array(z.string())),
  clauses: Clauses,
});

export type Template = z.infer<typeof Common> & z.infer<typeof OfKind>;
export type Templates = (kind: Kind, language: LanguageCode) => Template;

/** @param read Gives the text of a file in `templates/`. They ship with the code, so a bad one throws. */
export function openTemplates(read: (file: string) => string): Templates {
  const opened = new Map<string, Template>();
  function open(kind: Kind, language: LanguageCode): Template {
    const common = Common.parse(parse(read(`${language}/common.yaml`)));
    const own = OfKind.parse(parse(read(`${language}/${kind}.yaml`)));
    return { ...common, ...own, clauses: { ...common.clauses, ...own.clauses } };
  }
  return (kind, language) => {
    const key = `${language}/${kind}`;
    const template = opened.get(key) ?? open(kind, language);
    opened.set(key, template);
    return template;
  };
}
