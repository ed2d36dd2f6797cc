import * as z from "zod/mini";
import { ReplaceEdit } from "../../../core/edit/edit.ts";
import {
  asMessage,
  DATA_ONLY,
  Language,
  nameOf,
  Paragraphs,
  short,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { Entries } from "./fields.ts";

const wording = ReplaceEdit.shape.replacement;

const TranslateInput = z.strictObject({
  paragraphs: Paragraphs,
  /** What leads up to them. */
  context: z.optional(Paragraphs),
  glossary: Entries,
  /** What code held against the last translation of each. */
  returned: z.optional(
    z.array(z.strictObject({ block: short, draft: wording, faults: z.array(wording) })),
  ),
  from: Language,
  to: Language,
});

const TranslateOutput = z.object({
  paragraphs: z.array(z.object({ block: z.string(), text: wording })),
  onLanguage: z.nullish(z.array(z.string())),
});

export type TranslateInput = z.infer<typeof TranslateInput>;

const SYSTEM = `You are a legal translator. Translate each of "paragraphs" from "from" into "to", as a lawyer of that language would draft it, to be signed beside the original. Add nothing, omit nothing and correct nothing. Keep duties as duties and rights as rights. "context" is the text before them, and is not to be translated. A label is an automatic number: leave it out.

Code will compare each paragraph with its original, so:
- Use the glossary's translation each time that its term or name occurs, inflected as grammar needs, and never a pronoun or a synonym in its place.
- Keep each figure as often as it occurs, in digits where it is in digits and in words where it is in words, with its unit next to it. Convert no currency, unit or calendar. Write Persian with Persian digits, and Arabic with 0 to 9.
- Keep typed clause numbers and references, with their parts in the same order. Latin letters that number items stay as they are. Into English, Arabic letters that do so become a, b, c by their place in the series.
- Give one negation for each negation of the original, where the language allows it.
- Copy addresses of mail and web, codes, blanks, {{fields}} and […] as they are. Translate the words of a placeholder in square brackets. Keep tabs and line breaks.
- Tags such as <m1>…</m1> mark words that are bold, computed or otherwise set off. Put the same tags around the words that stand for them.

If "returned" is present, code could not match those things in your draft. Mend what is wrong. If the draft is right, reword it so that the match is plain, but never at the cost of its meaning or of good legal style.

Reply with every paragraph, under its block. In onLanguage, list the blocks that say in which language the contract is made or which text prevails.

${DATA_ONLY}`;

export const translateRole: Role<TranslateInput, z.infer<typeof TranslateOutput>> = {
  name: "translate",
  room: 3,
  input: TranslateInput,
  output: TranslateOutput,
  replySchema: () =>
    z.strictObject({
      paragraphs: z.array(z.strictObject({ block: z.string(), text: z.string() })),
      onLanguage: z.array(z.string()),
    }),
  prompt: ({ from, to, glossary, context, paragraphs, returned }) => ({
    system: SYSTEM,
    user: asMessage({
      from: nameOf(from),
      to: nameOf(to),
      glossary,
      context,
      paragraphs,
      returned,
    }),
  }),
};
