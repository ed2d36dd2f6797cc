import { COUNTRIES } from "../../core/language/countries.ts";
import { DRAFT_WORDS, draftWords } from "../../core/language/draft/draft.ts";
import { LANGUAGE_CODES } from "../../core/language/language.ts";
import { plain } from "../../core/text/plain.ts";
import type { TextKindOf } from "../../core/text/yaml/cuts.ts";
import { readYamlFile } from "../../core/text/yaml/read-yaml.ts";
import {
  fieldsOf,
  isMap,
  sortFields,
  textIn,
  type Complain,
  type Field,
  type ProblemCode,
} from "./answer-fields.ts";
import { LONGEST_HEADING, LONGEST_NOTES, MOST_CLAUSES, type DraftAnswers } from "./answers.ts";
import { namesOfCountry } from "./country.ts";
import { countriesWith, isGeneral, KINDS, kindsIn, PRACTICE, SIDE_NAMES } from "./kinds.ts";
import { outlineOf, withClause, type Outline } from "./outline.ts";
import { readParties } from "./read-parties.ts";
import { readTerms } from "./read-terms.ts";
import { choose, keyOf, synonymsOf } from "./synonyms.ts";
import type { Templates } from "./templates.ts";

const ANSWERS_VERSION = 1;

export interface AnswersProblem {
  readonly line: number;
  readonly code: ProblemCode;
  readonly field: string;
  readonly value: string;
  readonly choices: string;
}

export type AnswersReading =
  | { readonly answers: DraftAnswers; readonly outline: Outline }
  | { readonly problems: readonly AnswersProblem[] };

const FIELDS = [
  "kind",
  "language",
  "country",
  "side",
  "parties",
  "terms",
  "notes",
  "add",
  "omit",
  "version",
] as const;
const CONTRACT = new RegExp(plain(draftWords(({ typed }) => typed.contract)));
const NOTHING = { field: "", value: "", choices: "" };

const ROLES = new Set(Object.values(SIDE_NAMES).flat());

const CLAUSE_FIELDS = ["heading", "text"] as const;
const CLAUSE_FIELD_NAMES = { heading: "title", text: "wording" } as const;

const identify = (name: string): (typeof FIELDS)[number] | undefined =>
  choose(name, FIELDS, (field) => synonymsOf("fields", field));

const identifyInClause = (name: string): (typeof CLAUSE_FIELDS)[number] | undefined =>
  choose(name, CLAUSE_FIELDS, (field) => [CLAUSE_FIELD_NAMES[field]]);

const kindOf: TextKindOf = (name) => {
  if (identifyInClause(name) === "text") return "prose";
  const field = identify(name);
  return field === "parties" || field === "add" || ROLES.has(keyOf(name)) ? "names" : "words";
};

export function readAnswers(bytes: Uint8Array, templates: Templates): AnswersReading {
  const yaml = readYamlFile(bytes, kindOf);
  if ("problems" in yaml) return { problems: yaml.problems.map((one) => ({ ...one, ...NOTHING })) };
  const problems: AnswersProblem[] = [];
  const complain: Complain = (code, { name, path, value }, choices = []) => {
    problems.push({
      line: yaml.lineAt(path),
      code,
      field: name,
      value: typeof value === "string" ? value.slice(0, LONGEST_HEADING) : "",
      choices: choices.join(", "),
    });
  };
  const read = answersIn({ name: "", path: [], value: yaml.data }, templates, complain);
  return read && problems.length === 0
    ? read
    : { problems: problems.sort((a, b) => a.line - b.line) };
}

function answersIn(
  root: Field,
  templates: Templates,
  complain: Complain,
): { answers: DraftAnswers; outline: Outline } | undefined {
  const all = fieldsOf(root);
  const fields = sortFields(
    all.filter(({ name }) => identify(name)),
    identify,
    FIELDS,
    complain,
  );
  const version = fields.get("version");
  if (version && Number(version.value) > ANSWERS_VERSION) {
    complain("newer", version);
    return undefined;
  }
  for (const name of ["kind", "language", "side"] as const)
    if (!fields.has(name)) complain("missing-field", { ...root, name });

  function chosen<Choice extends string>(
    name: "kind" | "language" | "country",
    choices: readonly Choice[],
    namesOf: (choice: Choice) => string[],
    key: (name: string) => string,
  ): Choice | undefined {
    const field = fields.get(name);
    const typed = textIn(field, complain);
    const choice = choose(typed, choices, namesOf, key);
    if (field && !choice && (typed !== "" || name !== "country"))
      complain("not-a-choice", field, choices);
    return choice;
  }
  const named = chosen("country", COUNTRIES, namesOfCountry, keyOf);
  const kind = chosen(
    "kind",
    // A name that two kinds share means the country's own.
    [...new Set([...kindsIn(named), ...KINDS])],
    (one) => [
      ...synonymsOf("kinds", one),
      ...LANGUAGE_CODES.map((code) => templates(one, code).title),
    ],
    (name) => keyOf(name).replace(CONTRACT, ""),
  );
  const language = chosen(
    "language",
    LANGUAGE_CODES,
    (code) => [DRAFT_WORDS[code].knownAs],
    (name) => keyOf(name.replace(/[-_][a-z]{2}$/i, "")),
  );
  if (!kind || !language) return undefined;

  const offered = countriesWith(kind, language);
  const country = named ?? (isGeneral(kind) || offered.length > 1 ? undefined : offered[0]);
  if (!isGeneral(kind) && !(country && offered.includes(country))) {
    const forms = COUNTRIES.filter((one) => PRACTICE[one].kinds.includes(kind)).map(
      (one) => `${one} (${PRACTICE[one].language})`,
    );
    complain("no-template", fields.get("kind") ?? root, forms);
    return undefined;
  }
  const template = templates(kind, language, country);
  const ofKind = [template, ...LANGUAGE_CODES.map((code) => templates(kind, code))];
  const terms = fields.get("terms");
  if (terms && !isMap(terms.value)) complain("wrong-kind", terms);
  // A term may also stand at the top of the file.
  const termFields = [
    ...(terms && isMap(terms.value) ? fieldsOf(terms) : []),
    ...all.filter(({ name }) => !identify(name)),
  ];
  const notes = itemsOf(fields.get("notes"))
    .map((note) => textIn(note, complain, LONGEST_NOTES))
    .join("\n");
  if (notes.length > LONGEST_NOTES) complain("too-long", fields.get("notes") ?? root);
  const answers: DraftAnswers = {
    kind,
    language,
    country,
    ...readParties(
      { parties: fields.get("parties"), side: fields.get("side") },
      kind,
      ofKind,
      complain,
    ),
    terms: readTerms(termFields, { language, country }, template.terms, ofKind, complain),
    notes,
  };

  let outline = outlineOf(template, answers);
  const ids = outline.map(({ id }) => id);
  for (const item of itemsOf(fields.get("omit"))) {
    const id = choose(textIn(item, complain), ids, (one) =>
      ofKind.map(({ clauses }) => clauses[one]?.heading),
    );
    if (id === undefined) complain("not-a-choice", item, ids);
    outline = outline.filter((clause) => clause.id !== id);
  }
  const added = itemsOf(fields.get("add"));
  if (outline.length + added.length > MOST_CLAUSES)
    complain("too-many-clauses", fields.get("add") ?? root);
  else for (const item of added) outline = withClause(outline, addedClause(item, complain));
  return { answers, outline };
}

const itemsOf = (field: Field | undefined): Field[] =>
  field === undefined ? [] : Array.isArray(field.value) ? fieldsOf(field) : [field];

/** A heading alone, or a heading and the user's own text. */
function addedClause(item: Field, complain: Complain): { heading: string; paragraphs: string[] } {
  const parts = isMap(item.value)
    ? sortFields(fieldsOf(item), identifyInClause, CLAUSE_FIELDS, complain)
    : new Map([["heading", item]]);
  const heading = textIn(parts.get("heading"), complain, LONGEST_HEADING);
  if (heading === "") complain("missing-field", { ...item, name: "heading" });
  const paragraphs = itemsOf(parts.get("text"))
    .flatMap((field) =>
      typeof field.value === "string"
        ? field.value.split("\n").map((value) => ({ ...field, value }))
        : field,
    )
    .map((field) => textIn(field, complain, LONGEST_NOTES));
  return { heading, paragraphs: paragraphs.filter(Boolean) };
}
