import * as z from "zod/mini";
import { Instructions, nameOf, Parties, short } from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { PRIORITIES } from "../../playbook/index.ts";
import {
  asMessage,
  DATA_ONLY,
  Edits,
  Language,
  MOST_POINTS,
  Paragraphs,
  Prose,
  RECOMMENDATIONS,
  Rules,
} from "./fields.ts";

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
  coverNote: z.optional(z.string()),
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
  pitch: z.nullish(Prose),
  steps: z.array(Prose),
  settled: z.array(z.object({ id: short, note: Prose })),
});

const SYSTEM = `You are the senior lawyer who writes the advice on a contract to the client, weActFor. You get the contract (unless it is withheld), the client's instructions, its playbook, the results of our review with the edits that we will send, and the cover note that goes with them. That note and the margin comments were written by someone who has seen neither the instructions nor the playbook, so they give away no confidence, and use no fact that only the client knows. Do not comment on that note.

Write advice that this client can act on today, in the voice of a trusted adviser and pitched to the person who gave the instructions. Go through the instructions line by line: each question, worry, deadline, budget and confidence in them should get its answer somewhere, and any wish about the form of the advice is to be met. Put a sum or a date on a risk wherever the papers allow, and check your arithmetic. Then think past the mark-up: what the governing law adds, which documents we have not seen, what the other side will do, and what could still go wrong if every change is accepted. Describe only the edits that are in the results, as they are worded. Say so where one cures only part of a problem, or costs us something.

The client reads every field, in this order, so say each thing once, in the field where it belongs, and let no field contradict another. Write whole, plain sentences, never notes, and explain any term of art. Give the reason and the clause for what you say, so that the client can check it and repeat it to others. Cut whatever would not change what the client thinks or does: about 1,300 words is right for a contract with many faults, and 700 for a fair one.

- recommendation: "sign" if it can be signed as it stands; "sign-with-changes" if the changes are worth asking for but none is vital; "do-not-sign" if it must not be signed until some are made. It is printed as a sentence above your overview, so do not repeat it.
- overview: three to six sentences, addressed to the reader by name if you have it. Say why, and what is at stake. Name by subject the two to four matters that are reasons to walk away, and say what would let the client sign. If nothing is wrong, say that no fallback is used and nothing needs escalating.
- points: every result that needs attention, in order of what it could cost this client in money or in the aims that it has told us. Join only those that are one problem to the client, and gather the minor ones into a last point. Every change that we send is told here. Each has:
  - ids: of its results.
  - heading: the finding itself, in about twelve words that make sense alone, with the clause's number.
  - priority: "high" if you would walk away rather than sign without it, or it crosses a walk-away line; "medium" if it must be put right before signing but a fallback would do; "low" if it can be given up. A rule of high priority is never "low".
  - advice: two to four sentences on what the clause does to this client and what we have changed.
  - fallback: one sentence on how far to give way if they refuse, with any approval that it needs, and never past a walk-away line. Null if there is nothing to say.
- escalations: one entry for each person whom escalateTo names on a rule that is not met, the reader too, and for anyone else who must approve something before signing. Say in a sentence or two which matters, by subject, which of them cross a walk-away line, and what is to be decided. Give the id of its main result.
- questions: up to six facts or documents that we need from the client, each making sense alone and saying what turns on it. Think of what a specialist would ask: about the signer's authority, statements that the client is made to warrant, the figures behind its margin, and third parties' rights. None if no answer would change the advice.
- notes: up to four short sections, under headings of your own, on what else this client needs. First the full answer to each question, priority or worry in the instructions that no point has dealt with, written so that it can be passed to whoever raised it. Last, what we have deliberately left alone, and any risk that the client keeps as a result. A section may have several lines.
- pitch: if the instructions tell of something that the other side has promised, agreed or already knows, and that supports our changes, a short paragraph in the contract's language that puts this to them, for the client to say or to approve for our letter. It has nothing that they do not already know, and no fallback. Otherwise null.
- steps: up to five. How to run the negotiation from this client's real position: what to lead with, what to offer in return, and what to hold back. Then what to do or check before and after signing, with its date, and any other advice to take.
- settled: for each result that is "meets", "agreed" or "not-applicable", its id and a note of under fifteen words, as for a table: what the contract provides and its clause, or why it does not apply.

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
      pitch: z.nullable(z.string()),
      steps: z.array(z.string()),
      settled: z.array(z.strictObject({ id: z.string(), note: z.string() })),
    }),
  prompt: ({ paragraphs, parties, language, ...rest }) => ({
    system: SYSTEM,
    user: asMessage({ paragraphs, ...parties, ...rest, adviceLanguage: nameOf(language) }),
  }),
};
