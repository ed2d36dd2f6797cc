import * as z from "zod/mini";
import {
  asMessage,
  DATA_ONLY,
  Edits,
  KnownSources,
  Paragraphs,
  Parties,
  Prose,
  ReturnedLines,
  IF_RETURNED,
  withSources,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { Manner, MOST_POINTS } from "./fields.ts";

/** It has no field for a rule, an instruction, a private source or advice, so it cannot paraphrase one. */
const OutwardInput = z.strictObject({
  paragraphs: Paragraphs,
  sources: KnownSources,
  parties: Parties,
  changes: z
    .array(z.strictObject({ id: z.number(), edits: Edits }))
    .check(z.maxLength(MOST_POINTS)),
  manner: z.optional(Manner),
  returned: ReturnedLines,
});

const OutwardOutput = z.object({
  comments: z.array(z.object({ id: z.number(), comment: Prose })),
  coverNote: Prose,
});

const SYSTEM = `You are a lawyer who returns a marked-up contract to the other side's lawyer, for the party weActFor. You get the contract and our changes. Each has one or more edits, from the old words in quote to the new in replacement; an empty quote is a new clause.

- comments: for each change, a courteous margin note of one or two short sentences, under 50 words, that gives the other side its one best reason to accept it. Argue from their own draft where you can: its recitals, its stated dates and purposes, what it gives them, and what it already does elsewhere. Otherwise argue from fairness, usual practice and their own interest. Do not restate the change, and do not guess at why our client needs it.
- coverNote: a short, warm letter of under 300 words, ready to send, in the form that is usual in that place. Its job is to make them want to say yes. It is from our client's lawyers to theirs or, if manner.between is "parties", from our client itself to the person who handles the deal for them. Take manner.tone. Name the deal. Take credit, in a sentence, for the main commercial terms that the mark-up leaves as they are. Then name every change, with its clause, in a few numbered groups by subject, each with a line on why it is fair. You do not know which matter most to our client, so call none minor or chief. Call a correction a correction. Ask for nothing else, unless a change of ours needs a fact from them or the contract relies on an annex, a title or an authority that is not there. If the mark-up follows a tender or an award, say that it is no withdrawal. Say that it remains subject to final approval on our side, offer a call, and leave no placeholder. If there are no changes, say so in two sentences, and ask for the copy for signature and a contact for starting work.

Write in the contract's language. Concede nothing, and hint at no readiness to settle for less. State no fact about our client, and no figure or citation, that is not in the contract or the changes; not even a total that you have worked out. ${IF_RETURNED} ${DATA_ONLY}`;

const ACROSS_PAPERS = `The other side has all these papers, so you may cite their facts and figures, and must not ask for them. Your best argument is their own word. Wherever a change restores something agreed, offered or promised in one, say so in its comment, with the paper and its date or clause. In the cover note, first list the changes that only bring the draft into line with what was agreed, and then our other requests. Do not call a thing agreed unless a paper shows it, and say so where a change goes further than the paper. Ask them to correct any other paper that the changes override.`;

export const outwardRole: Role<z.infer<typeof OutwardInput>, z.infer<typeof OutwardOutput>> = {
  name: "outward",
  input: OutwardInput,
  output: OutwardOutput,
  replySchema: () =>
    z.strictObject({
      comments: z.array(z.strictObject({ id: z.number(), comment: z.string() })),
      coverNote: z.string(),
    }),
  prompt: ({ paragraphs, sources, parties, ...rest }) => ({
    system: withSources(SYSTEM, sources, ACROSS_PAPERS),
    user: asMessage({ paragraphs, sources, ...parties, ...rest }),
  }),
};
