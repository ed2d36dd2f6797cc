import * as z from "zod/mini";
import { ReplaceEdit } from "../../../core/edit/edit.ts";
import {
  asMessage,
  DATA_ONLY,
  Language,
  nameOf,
  Outline,
  Paragraphs,
  QUOTE,
  Quote,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";

export const SLIP_KINDS = [
  "party",
  "negation",
  "contradiction",
  "wrong-word",
  "reference",
  "figure",
  "omission",
] as const;
export type SlipKind = (typeof SLIP_KINDS)[number];

const ProofreadInput = z.strictObject({
  paragraphs: Paragraphs,
  /** Set where the contract is read in parts. */
  outline: z.optional(Outline),
  /** Of the explanations, not of the contract. */
  language: Language,
});

const ProofreadOutput = z.object({
  slips: z
    .array(
      z.object({
        kind: z.catch(z.enum(SLIP_KINDS), "wrong-word"),
        quotes: z.array(Quote).check(z.maxLength(20)),
        why: z.string().check(z.maxLength(4000)),
        edits: z.nullish(z.array(ReplaceEdit).check(z.maxLength(50))),
      }),
    )
    .check(z.maxLength(200)),
});

export type ProofreadInput = z.infer<typeof ProofreadInput>;
export type ProofreadOutput = z.infer<typeof ProofreadOutput>;

const SYSTEM = `You are a senior lawyer who gives a contract its last reading before signature. You act for neither side. Find the slips of meaning: places where the words do not say what the drafter plainly meant.

First settle who each party is, and who gives, does and pays what. Then read every sentence against that, against its heading, and against each other clause on the same matter. A slip is often one word in a sentence that reads smoothly. Its kinds are:
- "party": the wrong party or role, or two that have changed places, so that a party pays, notifies or indemnifies itself, or has the other's right or duty.
- "negation": a "not", "no", "unless" or "without" dropped or added, so that the sentence says the opposite of its purpose.
- "contradiction": two statements that cannot both hold, where neither is made subject to the other. In a contract in two languages, these may be the two versions of a clause.
- "wrong-word": a word that turns the sense, such as before for after, may for shall, and for or, more for less, or the wrong defined term, thing or event.
- "reference": a reference to a clause or annex that is about something else.
- "figure": an amount, share, date, period or unit that the rest of the contract shows to be wrong.
- "omission": words left out, so that a duty, a condition or a sentence has lost its sense.

Report a slip only if the drafter, shown it, would agree at once that it is a mistake and that it changes or obscures a right or a duty. Before you report one, look for a reading on which the text is right, such as an exception, a general rule with a special one, alternatives in a template, or a customary formula; if there is one, leave it. Do not report harsh, unusual, vague or missing terms, points of law, style, repetition, spelling or grammar that misleads nobody, blanks, drafting notes or numbering. A sound contract has no slips, and an empty list is a good answer.

For each slip, the gravest first, give:
- quotes: first the words that are wrong, then any that show it, such as the other clause. Each has the id of its paragraph, and at least three words copied character for character, with no dots to shorten them. A label is an automatic number, and is no part of the text.
- why: in a sentence or two, what it says now, and how you know that something else was meant. Name clauses by their numbers, never by ids. Use quotation marks only for words copied exactly.
- edits: the smallest change that mends it, in the paragraph's language, at each place where it stands. A quote is whole words that occur once in their paragraph. Give none if only the parties can say which of two statements is right. Invent no figure or name.

If "outline" is present, you have a part of the contract, and those are the headings of the rest. Write why in adviceLanguage. ${DATA_ONLY}`;

export const proofreadRole: Role<ProofreadInput, ProofreadOutput> = {
  name: "proofread",
  room: 2,
  input: ProofreadInput,
  output: ProofreadOutput,
  replySchema: () =>
    z.strictObject({
      slips: z.array(
        z.strictObject({
          kind: z.enum(SLIP_KINDS),
          quotes: z.array(QUOTE),
          why: z.string(),
          edits: z.array(z.strictObject({ ...QUOTE.shape, replacement: z.string() })),
        }),
      ),
    }),
  prompt: ({ paragraphs, outline, language }) => ({
    system: SYSTEM,
    user: asMessage({ paragraphs, outline, adviceLanguage: nameOf(language) }),
  }),
};
