import * as z from "zod/mini";
import { COUNTRIES, LOCAL_KINDS, PLACES } from "../../core/language/countries.ts";
import { SUBJECTS, TOPICS } from "../../core/language/deal/deal-words.ts";
import { LANGUAGE_CODES } from "../../core/language/language.ts";

export const PLAYBOOK_VERSION = 1;
export const MOST_RULES = 200;
export const MOST_FALLBACKS = 20;
export const MOST_ARTICLES = 20;
export const LONGEST_LINE = 200;
export const LONGEST_FIELD = 20_000;

/** The highest first. */
export const PRIORITIES = ["high", "medium", "low"] as const;
export type Priority = (typeof PRIORITIES)[number];

const line = z.string().check(z.trim(), z.minLength(1), z.maxLength(LONGEST_LINE));
const prose = z.string().check(z.trim(), z.minLength(1), z.maxLength(LONGEST_FIELD));
const choice = <const Name extends string>(names: readonly Name[]): z.ZodMiniType<Name> =>
  z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(names));
/** A list of one may be written without its dash. */
const listOf = <Item extends z.ZodMiniType>(
  item: Item,
  most = Infinity,
): z.ZodMiniType<z.output<Item>[]> =>
  z.pipe(
    z.transform((given): unknown => (typeof given === "string" ? [given] : given)),
    z.array(item).check(z.maxLength(most)),
  );

/** An empty list would match nothing, and so hide its rule or playbook unseen. */
const someOf = <const Name extends string>(names: readonly Name[]): z.ZodMiniType<Name[]> =>
  listOf(choice(names)).check(z.minLength(1));

/** Words of a memo, a template or a signed deal. */
const Excerpt = z.strictObject({
  file: prose,
  /** The clause of a contract. */
  clause: z.optional(line),
  /** The fallback or note that a deal supports, in words, since their lists may be edited. */
  supports: z.optional(prose),
  quote: prose,
  /** These are the template's words, and the deal lacks them. */
  struck: z.optional(z.stringbool()),
});

/** An article that was checked against its statute's text. */
const Article = z.strictObject({
  /** Where a rule serves several countries, the one whose statute this is. */
  country: z.optional(choice(COUNTRIES)),
  statute: line,
  article: line,
});

const Rule = z.strictObject({
  title: line,
  /** The only countries in which it holds. */
  country: z.optional(someOf(PLACES)),
  topic: z.optional(choice(TOPICS)),
  /** More words to find its clauses by. */
  find: z.optional(listOf(line, 50)),
  /** Has code compare the contract's figure with those in its position and fallbacks. */
  measure: z.optional(choice([...SUBJECTS, "presence"])),
  /** Whose payment, notice or liability is measured. */
  of: z.optional(choice(["us", "them"])),
  position: prose,
  /** The best first. */
  fallbacks: z.optional(listOf(prose, MOST_FALLBACKS)),
  "walk-away": z.optional(prose),
  /** A clause in the playbook's language, with <us> and <them> for the parties. */
  wording: z.optional(prose),
  /** For that clause. The title is never used, since it may be written for our eyes only. */
  heading: z.optional(line),
  "may-be-absent": z.optional(z.stringbool()),
  priority: z.optional(choice(PRIORITIES)),
  /** Who must decide if the contract falls short. */
  "escalate-to": z.optional(line),
  /** Each says in what case, and to whom. */
  "escalate-when": z.optional(listOf(prose)),
  /** Reasons, exceptions and tactics, for our eyes only. */
  notes: z.optional(listOf(prose)),
  law: z.optional(listOf(Article, MOST_ARTICLES)),
  /** The words that it was made from. No model is sent them. */
  from: z.optional(listOf(Excerpt)),
});

export const Playbook = z.strictObject({
  version: z.optional(z.literal(String(PLAYBOOK_VERSION))),
  name: line,
  about: z.optional(prose),
  language: z.optional(choice(LANGUAGE_CODES)),
  /** The countries and the kinds of contract that it is written for. It is suggested for no other. */
  country: z.optional(someOf(COUNTRIES)),
  kind: z.optional(someOf(LOCAL_KINDS)),
  /** The roles and the titles of contract for which it is suggested. */
  for: z.optional(listOf(line, 50)),
  contracts: z.optional(listOf(line, 50)),
  /** What holds for the whole review, such as its tone or who signs off. */
  guidance: z.optional(listOf(prose)),
  rules: z.array(Rule).check(z.minLength(1), z.maxLength(MOST_RULES)),
  /** Of the files that it was made from, what became no rule and no guidance. */
  unused: z.optional(listOf(Excerpt)),
});

export type Excerpt = z.infer<typeof Excerpt>;
export type PlaybookRule = z.infer<typeof Rule>;
export type Playbook = z.infer<typeof Playbook>;

export const FIELDS = {
  playbook: Object.keys(Playbook.shape),
  rule: Object.keys(Rule.shape),
  article: Object.keys(Article.shape),
  excerpt: Object.keys(Excerpt.shape),
};

/** For a review from the side and the instructions alone. */
export const NO_PLAYBOOK: Playbook = { name: "", rules: [] };
