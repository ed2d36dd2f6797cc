import { parse } from "yaml";
import * as z from "zod/mini";
import { COUNTRIES, type Country } from "../../core/language/countries.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { PARTY_FIELDS } from "./answers.ts";
import {
  countriesWith,
  LOCAL_KINDS,
  TERM_NAMES,
  TERM_TYPES,
  type Kind,
  type TermName,
} from "./kinds.ts";
import { placeholdersIn } from "./placeholders.ts";
import { variantsIn, Wording } from "./variants.ts";

const Pair = z.tuple([z.string(), z.string()]);
const Lines = z.array(Wording);
const Details = z.array(z.enum(PARTY_FIELDS));

const LABELS = [
  ...TERM_NAMES,
  ...PARTY_FIELDS,
  ...(["end-date", "balance", "builder-share"] as const),
  ...(["of-party", "unwritten", "removed", "unsourced"] as const),
];

const Written = z.strictObject({
  invocation: z.optional(z.string()),
  title: z.string(),
  roles: Pair,
  /** The roles of a woman, where the language has them. */
  feminine: z.optional(Pair),
  ranks: Pair,
  opening: Wording,
  person: Wording,
  /** What custom asks of a natural person and of a company, beyond a name, number and address. */
  customary: z.strictObject({ person: Details, company: Details }),
  /** What stands between two persons of one party. */
  and: z.string(),
  party: Wording,
  recitalsHeading: z.optional(z.string()),
  recitals: z.optional(Lines),
  agreed: z.string(),
  /** As Word's lists spell it: %1 is the clause's number. */
  numbering: z.string(),
  /** The noun that it agrees with, if that number is an ordinal in words. */
  ordinalOf: z.optional(z.string()),
  outline: z.array(z.string()),
  clauses: z.record(
    z.string(),
    z.strictObject({
      heading: z.string(),
      /** Sub-clauses. With none, a model must write it. */
      text: z.optional(Lines),
    }),
  ),
  closing: Wording,
  /** The forms of the two nouns that the closing counts, parted by "|". */
  counted: z.optional(z.strictObject({ articles: z.string(), copies: z.string() })),
  /** How many copies go to an authority. */
  officialCopies: z.optional(z.partialRecord(z.enum(COUNTRIES), z.number())),
  signatureHeading: Wording,
  signature: Lines,
  witnesses: z.optional(z.array(Lines)),
  /** What stands in each blank. */
  labels: z.record(z.enum(LABELS), z.string()),
  /** The names of the kinds that only a country's own template can draft. */
  kinds: z.record(z.enum(LOCAL_KINDS), z.strictObject({ title: z.string(), roles: Pair })),
});
const Layer = z.partial(Written);

export interface Template extends z.infer<typeof Written> {
  /** In the order that they are asked. */
  readonly terms: readonly TermName[];
  /** The terms that leave no blank: without one, the wording does not speak of it. */
  readonly optional: readonly TermName[];
  /** The amounts for which zero has wording of its own. */
  readonly waivable: readonly TermName[];
}

/** A local kind with no country has its names, and no clauses. */
export type Templates = (kind: Kind, language: LanguageCode, country?: Country) => Template;

/** @param read Gives the text of a file in `templates/`. They ship with the code, so a bad one throws. */
export function openTemplates(read: (file: string) => string): Templates {
  const layerOf = remembered((file: string) => Layer.parse(parse(read(`${file}.yaml`))));

  return remembered((kind: Kind, language: LanguageCode, country?: Country): Template => {
    const common = layerOf(`${language}/common`);
    const local = LOCAL_KINDS.find((one) => one === kind);
    const layers = [
      common,
      ...(local ? [{ ...common.kinds?.[local], outline: [] }] : []),
      ...(country && countriesWith(kind, language).includes(country)
        ? [layerOf(`${language}/local/common`), layerOf(`${language}/local/${kind}`)]
        : local
          ? []
          : [layerOf(`${language}/${kind}`)]),
    ];
    const written = Written.parse(
      layers.reduce((under: z.infer<typeof Layer>, over: z.infer<typeof Layer>) => ({
        ...under,
        ...over,
        clauses: { ...under.clauses, ...over.clauses },
      })),
    );
    return { ...written, ...termsOf(written, country) };
  });
}

function termsOf(
  { title, opening, recitals, outline, clauses, closing, witnesses }: z.infer<typeof Written>,
  country: Country | undefined,
): Pick<Template, "terms" | "optional" | "waivable"> {
  const body = outline.map((id) => clauses[id]?.text ?? []);
  const variants = variantsIn(
    [title, opening, recitals ?? [], body, closing, witnesses ?? []],
    country,
  );
  const named = new Set(variants.flatMap(({ text }) => placeholdersIn(text)));
  const asked = new Set(variants.flatMap(({ facts }) => facts));
  if (TERM_NAMES.some((term) => named.has(term) && TERM_TYPES[term] === "money"))
    named.add("currency");
  if (named.has("copies")) asked.add("extra-copies");
  return {
    terms: TERM_NAMES.filter((term) => named.has(term) || asked.has(term)),
    optional: TERM_NAMES.filter((term) => asked.has(term)),
    waivable: TERM_NAMES.filter((term) => asked.has(`no-${term}`)),
  };
}

function remembered<Key extends (string | undefined)[], Value>(
  make: (...key: Key) => Value,
): (...key: Key) => Value {
  const made = new Map<string, Value>();
  return (...key) => {
    const value = made.get(key.join()) ?? make(...key);
    made.set(key.join(), value);
    return value;
  };
}
