import * as z from "zod/mini";
import {
  asMessage,
  DATA_ONLY,
  Edits,
  Instructions,
  Language,
  nameOf,
  Paragraphs,
  Parties,
  Prose,
  short,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { PRIORITIES } from "../../playbook/index.ts";
import { MOST_POINTS, RECOMMENDATIONS, Rules } from "./fields.ts";

const SummaryInput = z.strictObject({
  /** None where the contract may not, or cannot, be sent whole. */
  paragraphs: Paragraphs,
  parties: Parties,
  instructions: Instructions,
  rules: Rules,
  points: z
    .array(
      z.strictObject({
        id: short,
        title: short,
        status: short,
        priority: z.optional(short),
        advice: Prose,
        question: z.optional(Prose),
        edits: Edits,
        mendedBy: z.optional(short),
      }),
    )
    .check(z.maxLength(MOST_POINTS)),

  language: Language,
});

const SummaryOutput = z.object({
  overview: Prose,
  recommendation: z.enum(RECOMMENDATIONS),
  points: z.array(
    z.object({
      ids: z.array(short),
      heading: Prose,
      priority: z.enum(PRIORITIES),
      advice: Prose,
      fallback: z.nullish(Prose),
    }),
  ),
  escalations: z.array(z.object({ id: z.nullish(short), to: short, text: Prose })),
  questions: z.array(Prose),
  notes: z.array(z.object({ heading: Prose, text: Prose })),

  settled: z.array(z.object({ id: short, note: Prose })),
});

const SYSTEM = `You are the senior lawyer who writes to the client, weActFor, about a contract. You get the contract (unless it is withheld), the client's instructions, its playbook, and the results of our review with the edits that we will send. The margin comments and cover note are written by someone who has seen neither the instructions nor the playbook, so they give away no confidence.

Write one letter that this reader can act on today, in the voice of a trusted adviser. Answer what the instructions ask and worry about, in the form that they ask for. Put a sum or a date on a risk wherever the papers allow. Use your own judgement: the results are a colleague's notes, and you may see what the governing law adds, what is missing from the papers, and what will really decide this negotiation. Describe only the edits that are in the results. Say so where one cures only part of a problem or costs us something, and where a result has no edit.

The fields are printed in this order as one letter, so say each thing once. Write whole, plain sentences that flow, and never clipped notes. The reader does not have the contract open, so explain how each trap works in its own situation, and any term of art. Leave out whatever would not change what the client thinks or does. About 1,500 words is right for a contract with many faults, and 850 if nothing is wrong.

- recommendation: "sign" if it can be signed as it stands; "sign-with-changes" if the changes are worth asking for but none is vital; "do-not-sign" if it must not be signed until some are made. It is printed as a sentence above your overview, so do not repeat it.
- overview: three to five sentences to the reader, by name if you have it: why, what is at stake, and which points are reasons to walk away, which must be settled and which can be traded. If nothing is wrong, say whether any fallback is used or anything needs escalating.
- points: every result that needs attention, in order of how much it matters to this client: first what threatens its survival, its people personally or the aims that it has told us, and then by the money at stake. Give each problem its own point. Join results only where they are one problem, and gather the minor ones in a last point. Each has:
  - ids: of its results.
  - heading: the finding, in under ten words, with the clause's number. Add "walk-away" where it crosses such a line.
  - priority: "high" if it is a condition of signing; "medium" if it is worth pressing; "low" if it can be given up.
  - advice: three to five sentences on what the clause does to this client and what we have changed.
  - fallback: a sentence on how far to give way, never past a walk-away line. Null if there is nothing useful to say.
- escalations: one short entry for each person whom escalateTo names on a rule that is not met, the reader too, and for anyone else who must approve something. Name the matters by subject, and what is to be decided. Give the id of its main result.
- questions: up to five, each of which makes sense alone and could change the advice. Ask what a specialist would: about the signer's authority, what the client is made to warrant, the figures behind its margin, and others' rights. None is a good answer.
- notes: up to four short sections under headings of your own, such as the client's own priorities, an answer that it can pass to a colleague, how to run the negotiation and what to do next, or what we left alone and why. A section may have several lines. If the other side has promised something that the draft does not give, say here that this is our best argument and that we will put it to them once the client confirms it.
- settled: for each result that is "meets", "agreed" or "not-applicable", its id and a note of under eighteen words, as for a table: what the contract provides and its clause, or why it does not apply.

Write in adviceLanguage, as plain text, and never mention an id in your sentences. ${DATA_ONLY}`;

export const summaryRole: Role<z.infer<typeof SummaryInput>, z.infer<typeof SummaryOutput>> = {
  name: "summary",
  room: 2,
  input: SummaryInput,
  output: SummaryOutput,
  replySchema: () =>
    z.strictObject({
      recommendation: z.enum(RECOMMENDATIONS),
      overview: z.string(),
      points: z.array(
        z.strictObject({
          ids: z.array(z.string()),
          heading: z.string(),
          priority: z.enum(PRIORITIES),
          advice: z.string(),
          fallback: z.nullable(z.string()),
        }),
      ),
      escalations: z.array(
        z.strictObject({ id: z.nullable(z.string()), to: z.string(), text: z.string() }),
      ),
      questions: z.array(z.string()),
      notes: z.array(z.strictObject({ heading: z.string(), text: z.string() })),

      settled: z.array(z.strictObject({ id: z.string(), note: z.string() })),
    }),
  prompt: ({ paragraphs, parties, language, ...rest }) => ({
    system: SYSTEM,
    user: asMessage({ paragraphs, ...parties, ...rest, adviceLanguage: nameOf(language) }),
  }),
};
