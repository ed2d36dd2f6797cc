import * as z from "zod/mini";
import {
  asMessage,
  DATA_ONLY,
  Instructions,
  Language,
  nameOf,
  Outline,
  Paragraphs,
  short,
  Sources,
  withSources,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";

export const REQUEST_KINDS = [
  "question",
  "local-edit",
  "global-edit",
  "new-clause",
  "deletion",
] as const;

const PlanInput = z.strictObject({
  instruction: Instructions.check(z.minLength(1)),
  clauses: Paragraphs,
  outline: Outline,
  sources: Sources,
  weActFor: z.optional(short),
  /** The language of the summary, not of the contract. */
  language: Language,
});

const PlanOutput = z.object({
  intent: z.enum(REQUEST_KINDS),
  blocks: z.nullish(z.array(short).check(z.maxLength(600))),
  read: z.nullish(z.array(short).check(z.maxLength(600))),
  needsContract: z.nullish(z.boolean()),
  words: z.nullish(z.array(short).check(z.maxLength(50))),
  heading: z.nullish(short),
  summary: z.nullish(z.string().check(z.maxLength(10_000))),
});

export type PlanOutput = z.infer<typeof PlanOutput>;

const SYSTEM = `You plan a change to a contract for a lawyer. You draft nothing. You get the lawyer's request, the paragraphs that a search found for it, and an outline of the other parts of the contract. With an empty outline, you have all of it.

intent is one of:
- "question": the lawyer asks what the contract says, and wants no change.
- "local-edit": one clause, or a few, must be reworded.
- "global-edit": the same change must be made wherever some words or some subject appear.
- "new-clause": the contract needs a clause that it does not have.
- "deletion": one or more clauses must be taken out.

blocks: the ids of the paragraphs, and of the outline's parts, that must or may have to change: those that the request names, and those that must follow, such as a definition, a total, a reference to what goes, or the same term on a cover page. The id of a clause's first paragraph stands for the whole clause. Search misses much, so choose from the outline whatever could be concerned; the drafter leaves alone what needs no change. For a question, give none.

read: the ids of others that the drafter should read, such as a clause to borrow from or refer to, the parties' introduction, or the neighbours of a new clause.

needsContract: true if you cannot tell from this where all the changes fall. The lawyer is then offered to let you read the whole contract. Still plan as well as you can.

words: for a global edit, the words or figures that stand in the contract now and mark each place to change, spelled as the contract spells them and in each of its languages. Code will add every paragraph that has any of them, so give no common word. Otherwise none.

heading: for a new clause, a heading of a few words, with no number, in the contract's language. Otherwise null.

summary: one sentence for the lawyer on what will be done.

Write summary in adviceLanguage. ${DATA_ONLY}`;

const ACROSS_PAPERS = `A request to conform the contract to a paper is a "local-edit": in blocks give every part of the contract that deals with any of that paper's terms. The drafter gets the sources, so give none of their ids.`;

export const planRole: Role<z.infer<typeof PlanInput>, PlanOutput> = {
  name: "plan",
  input: PlanInput,
  output: PlanOutput,
  replySchema: () =>
    z.strictObject({
      intent: PlanOutput.shape.intent,
      blocks: z.array(z.string()),
      read: z.array(z.string()),
      needsContract: z.boolean(),
      words: z.array(z.string()),
      heading: z.nullable(z.string()),
      summary: z.string(),
    }),
  prompt: ({ clauses, outline, sources, language, ...rest }) => ({
    system: withSources(SYSTEM, sources, ACROSS_PAPERS),
    user: asMessage({
      paragraphs: clauses,
      outline,
      sources,
      ...rest,
      adviceLanguage: nameOf(language),
    }),
  }),
};
