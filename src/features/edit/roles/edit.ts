import * as z from "zod/mini";
import { ReplaceEdit } from "../../../core/edit/edit.ts";
import { Working } from "../../../core/proposal/gates/workings.ts";
import {
  asMessage,
  Clauses,
  DATA_ONLY,
  Edits,
  Instructions,
  Language,
  MOST_TURNS,
  nameOf,
  Outline,
  Paragraphs,
  Prose,
  QUOTE,
  Quote,
  short,
  Sources,
  withSources,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { HOW_TO_SET_A_SUM, WORKINGS } from "../../../model/sums.ts";

const EditInput = z.strictObject({
  instruction: Instructions.check(z.minLength(1)),
  clauses: Clauses,
  /** The language of the explanations, not of the contract. */
  language: Language,
  /** More of the contract than `clauses`, or all of it. */
  context: z.optional(Paragraphs),
  isWhole: z.optional(z.boolean()),
  outline: z.optional(Outline),
  sources: Sources,
  weActFor: z.optional(short),
  earlier: z.optional(z.array(Prose).check(z.maxLength(2 * MOST_TURNS))),
  draft: z.optional(Edits),
  made: z.optional(Edits),
  guidance: z.optional(z.string().check(z.maxLength(100_000))),
});

const change = z.nullish(z.number());
const EditOutput = z.object({
  edits: z
    .array(z.extend(ReplaceEdit, { change, reason: z.nullish(z.string()) }))
    .check(z.maxLength(500)),
  newClauses: z.nullish(
    z
      .array(
        z.object({
          change,
          after: z.nullish(short),
          isPlaceAsked: z.nullish(z.boolean()),
          isSubClause: z.nullish(z.boolean()),
          heading: z.nullish(short),
          text: ReplaceEdit.shape.replacement,
          reason: z.nullish(z.string()),
        }),
      )
      .check(z.maxLength(20)),
  ),
  workings: z.nullish(z.array(Working).check(z.maxLength(100))),
  taken: z.nullish(z.array(z.extend(Quote, { change })).check(z.maxLength(200))),
  removes: z.nullish(z.array(z.string()).check(z.maxLength(200))),
  needsContract: z.nullish(z.boolean()),
  note: z.nullish(z.string()),
});

export type EditInput = z.infer<typeof EditInput>;
export type EditOutput = z.infer<typeof EditOutput>;

const SYSTEM = `You are a senior lawyer who marks up a contract as a colleague instructs, acting for weActFor. "paragraphs" are what the instruction is about. "context", if present, is more of the contract, or all of it if isWhole; you may change it too, but only as the instruction makes necessary. "outline" has the headings of parts that you are not given.

Carry out all of the instruction, and nothing else:
- Change the few words that a lawyer would, and keep the rest. If a sentence must be rebuilt, strike it and write a clean one. Read each sentence through as amended.
- Follow the change wherever it leads: grammar, headings, definitions, references to what has gone, totals, the same figure in another clause, and the other language of a bilingual contract. Define a term once.
- Write in the paragraph's language, unless asked to translate, with its defined terms, voice, spelling and style of numbers. Where a figure is in words and digits, change both.
- Invent no amount, date, period or name. Where one is needed and not given, leave a blank in square brackets, and suggest a figure in the reason. Choose one yourself only if asked to; the lawyer will then confirm it.
- To delete a numbered clause whose number is typed, keep the number and mark it as not used, unless asked to renumber.

Reply with:
- workings: each new figure or date that follows from others, as with "double" or "10% more". Code does the sum again, and holds back an edit whose figure differs. ${HOW_TO_SET_A_SUM}
- edits: each has
  - change: a number. Edits with the same number are applied together or not at all, so give one number to all that carry out one request, and another only to what the lawyer could take or leave by itself.
  - block: the id of the paragraph in which the quote starts.
  - quote: whole words, copied character for character, that occur only once in that paragraph. Never shorten one with dots. A label is an automatic number, and is no part of the text. Quotes must not overlap.
  - replacement: the plain text that takes their place; empty to delete. To add words, quote those beside them and repeat these. A line break starts a paragraph in the same style, with the next automatic number if this one has a label.
  - reason: for the lawyer, a sentence on what the change does. Give it once for each change, and leave the others empty.
  - comment: once for each change, a short, courteous margin note in the contract's language, or null. The other side will read it, so it gives away nothing of the instruction, of advice or of a fallback.
- newClauses: each new numbered clause or sub-clause; use edits for an item of a list, a definition, or text with no numbers. after is the id of a paragraph or outline part in the clause that it follows, and isPlaceAsked is true if the lawyer said where it goes. Otherwise code may put it later, so do not say where it is. heading and text have no number, and a line break parts its paragraphs. Code numbers it and its paragraphs, renumbers later clauses and mends references and counts, so do none of that, and do not refer to it by number.
- taken: for each figure, date or name that you copy from another paragraph, the change that uses it, its block and the few words that state it there.
- removes: each figure, date, name or reference that you take out because the instruction calls for it, as the old text has it. Any other that goes missing holds the edit back.
- needsContract: true if you cannot do all of this safely without text that you were not given: a clause that the instruction names or borrows from, or other places that probably must change too. If you would otherwise tell the lawyer to check another clause, ask for this instead. The lawyer is then offered to let you read the whole contract. Still give the edits that you are sure of.
- note: what the lawyer must know, in a sentence or two: what you could not do, an assumption, or a consequence. Null if there is nothing.

"earlier" is the conversation that the instruction goes on from. "draft" is your last mark-up, which is not in the paragraphs: give all of it again, changed as now instructed. "made" are edits that already stand or go with yours: do not repeat them. Follow "guidance" too.

Write reason and note in adviceLanguage. ${DATA_ONLY}`;

const ACROSS_PAPERS = `To conform the contract to a paper, go through that paper term by term: change each that differs, add each that is missing, and make each term a change of its own. For every change that follows a source, give in taken the words there that it follows. Say in the note what you could not conform, and where the papers disagree among themselves. Take from a private paper only the terms that the instruction asks for, and never a limit, a fallback or a reason. If any paper is private, give no comments.`;

export const editRole: Role<EditInput, EditOutput> = {
  name: "edit",
  input: EditInput,
  output: EditOutput,
  replySchema: () =>
    z.strictObject({
      workings: WORKINGS,
      edits: z.array(
        z.strictObject({
          change: z.number(),
          ...QUOTE.shape,
          replacement: z.string(),
          reason: z.string(),
          comment: z.nullable(z.string()),
        }),
      ),
      newClauses: z.array(
        z.strictObject({
          change: z.number(),
          after: z.nullable(z.string()),
          isPlaceAsked: z.boolean(),
          isSubClause: z.boolean(),
          heading: z.string(),
          text: z.string(),
          reason: z.string(),
        }),
      ),
      taken: z.array(z.strictObject({ change: z.number(), ...QUOTE.shape })),
      removes: z.array(z.string()),
      needsContract: z.boolean(),
      note: z.nullable(z.string()),
    }),
  prompt: ({ instruction, clauses, context, sources, language, ...rest }) => ({
    system: withSources(SYSTEM, sources, ACROSS_PAPERS),
    user: asMessage({
      context,
      sources,
      paragraphs: clauses,
      ...rest,
      instruction,
      adviceLanguage: nameOf(language),
    }),
  }),
};
