import * as z from "zod/mini";
import { ReplaceEdit } from "../../../core/edit/edit.ts";
import {
  asMessage,
  DATA_ONLY,
  Edits,
  Language,
  nameOf,
  Paragraphs,
  Prose,
  QUOTE,
  short,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";

export const MOST_TERMS = 600;

const wording = ReplaceEdit.shape.replacement;

/** It has no field for an instruction, a rule or a reason. */
const MirrorInput = z.strictObject({
  languages: z.array(Language).check(z.maxLength(2)),
  /** The defined terms and the parties' labels, of both languages. */
  terms: z.array(short).check(z.maxLength(MOST_TERMS)),
  changes: z.array(
    z.strictObject({
      id: z.number(),
      paragraphs: Paragraphs,
      made: Edits,
      counterparts: Paragraphs,
      newClause: z.optional(z.strictObject({ heading: z.string(), text: wording })),
      objection: z.optional(Prose),
    }),
  ),
});

const MirrorOutput = z.object({
  changes: z.array(
    z.object({
      id: z.number(),
      edits: z.array(ReplaceEdit).check(z.maxLength(500)),
      newClause: z.nullish(z.object({ heading: short, text: wording })),
    }),
  ),
});

export type MirrorInput = z.infer<typeof MirrorInput>;
export type MirrorOutput = z.infer<typeof MirrorOutput>;

const SYSTEM = `You are a legal translator who keeps the two texts of a bilingual contract in step. Each of "changes" has been made in one language. Make the same change in the other, and no other change.

"paragraphs" are as they stood, "made" are the edits to them, and "counterparts" are the same passages in the other language. An edit with an empty quote adds paragraphs. For each change give its id, and:
- edits: to the counterparts alone, changing the few words that a lawyer would. Each has the block, a quote of whole words that are copied character for character and occur only once in it, and the replacement. To add words, quote those beside them and repeat these; a line break starts a paragraph. Give none where the counterpart already says what is now meant, as after a correction of spelling.
- newClause: if the change has one, its heading and text in the other language, paragraph for paragraph and with no number added. Otherwise null.

Use the contract's own "terms", and its style of numbers. Keep each figure, date, period, reference and negation, in words and digits as the other text has it, and convert nothing: code compares them. "objection" is what it held against your last reply.

${DATA_ONLY}`;

export const mirrorRole: Role<MirrorInput, MirrorOutput> = {
  name: "mirror",
  room: 2,
  input: MirrorInput,
  output: MirrorOutput,
  replySchema: () =>
    z.strictObject({
      changes: z.array(
        z.strictObject({
          id: z.number(),
          edits: z.array(z.strictObject({ ...QUOTE.shape, replacement: z.string() })),
          newClause: z.nullable(z.strictObject({ heading: z.string(), text: z.string() })),
        }),
      ),
    }),
  prompt: ({ languages, terms, changes }) => ({
    system: SYSTEM,
    user: asMessage({ languages: languages.map(nameOf), terms, changes }),
  }),
};
