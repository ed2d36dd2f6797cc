import * as z from "zod/mini";
import { LANGUAGE_CODES } from "../../../core/language/language.ts";
import { KnownSources, nameOf, short, withSources } from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { LONGEST_ANSWER, LONGEST_NOTES, MOST_CLAUSES } from "../answers.ts";

const MOST_PARAGRAPHS = 20;
const MOST_PLACEHOLDERS = 40;

const answer = z.string().check(z.maxLength(LONGEST_ANSWER));
const prose = z.string().check(z.maxLength(LONGEST_NOTES));
const paragraphs = z.array(prose).check(z.maxLength(MOST_PARAGRAPHS));

/** Of the answers it gets only the descriptions, of the notes only the requests, and no private source. */
const DraftInput = z.strictObject({
  language: z.enum(LANGUAGE_CODES),
  title: answer,
  weActFor: short,
  otherSide: short,
  notes: prose,
  sources: KnownSources,
  placeholders: z
    .array(z.strictObject({ placeholder: short, meaning: short, says: z.optional(answer) }))
    .check(z.maxLength(MOST_PLACEHOLDERS)),
  clauses: z
    .array(z.strictObject({ id: short, heading: short, paragraphs }))
    .check(z.minLength(1), z.maxLength(MOST_CLAUSES)),
});
export type DraftInput = z.infer<typeof DraftInput>;

const DraftOutput = z.object({
  clauses: z.array(z.object({ id: z.string(), paragraphs })).check(z.maxLength(MOST_CLAUSES)),
});

const SYSTEM = `You draft a contract for a lawyer, starting from a template. Do two things:
1. Write every clause whose "paragraphs" is empty, as two to four sub-clauses that fit its heading and this contract.
2. Where the lawyer's notes call for it, rewrite a clause. Put each point in the one clause where it belongs, and keep the rest of that clause word for word.

Return only the clauses that you wrote or changed, each with all of its paragraphs. A paragraph is one sub-clause, in plain text, with no number and no heading.

Code places the values:
- For a name, amount, date, period or percentage, write its placeholder exactly as listed, braces included. It brings its own unit or currency. Keep every placeholder that a clause already has.
- For the number of a clause, write {clause:ID} with that clause's id, after the word for "clause". Never type a clause's number.
- A figure that the notes give may be written as they give it. For any other, write a short description in square brackets. Code removes every figure and name that has no source.
- Call the parties by their roles, as the template does. Cite no statute or case.

The other side will read the contract, so do not repeat the lawyer's reasons or fallbacks in it.`;

const ACROSS_PAPERS = `Treat each term that the sources agree or propose for this contract as a note that calls for it, unless the notes say otherwise, and write their figures as they give them. A listed placeholder stays, since the lawyer has given its value. Write no clause that a statute among them forbids.`;

export const draftRole: Role<DraftInput, z.infer<typeof DraftOutput>> = {
  name: "draft",
  temperature: 0.2,
  input: DraftInput,
  output: DraftOutput,
  replySchema: ({ clauses }) =>
    z.strictObject({
      clauses: z.array(
        z.strictObject({
          id: z.enum(clauses.map(({ id }) => id)),
          paragraphs: z.array(z.string()),
        }),
      ),
    }),
  prompt: ({ language, ...brief }) => ({
    system: `${withSources(SYSTEM, brief.sources, ACROSS_PAPERS)}\n\nWrite in formal legal ${nameOf(language)}, whatever the language of the notes.`,
    user: JSON.stringify(brief, null, 1),
  }),
};
