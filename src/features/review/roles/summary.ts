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
  Sources,
  withSources,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { Guidance, PRIORITIES } from "../../playbook/index.ts";
import { MOST_POINTS, RECOMMENDATIONS, Rules } from "./fields.ts";

const SummaryInput = z.strictObject({
  /** None where the contract may not, or cannot, be sent whole. */
  paragraphs: Paragraphs,
  sources: Sources,
  parties: Parties,
  instructions: Instructions,
  guidance: Guidance,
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
  leftAlone: z.nullish(Prose),
  leftAloneIds: z.nullish(z.array(short)),
});

const SYSTEM = `You are the senior lawyer who writes to the client, weActFor, about a contract. You get the contract (unless it is withheld), the client's instructions, its playbook, and the results of our review with the edits that we will send. The margin comments and cover note are written by someone who has seen neither the instructions nor the playbook, so they give away no confidence.

Write one letter that this reader can act on today, in the voice of a trusted adviser. Answer what the instructions ask and worry about, in the form that they ask for. Put a sum or a date on a risk wherever the papers allow. Use your own judgement: the results are a colleague's notes, and you may see what the governing law adds, what is missing from the papers, and what will really decide this negotiation. Describe only the edits that are in the results. Say so where one cures only part of a problem or costs us something, and where a result has no edit.

The fields are printed in this order as one letter, and the reader also gets the mark-up. Fit it to this reader. One who asks for a page gets about 600 words. One who is new to such deals, or must explain it to others, needs each grave risk taught on its own facts, with the figures worked through, in up to 1,500 words. If nothing is wrong, 400 will do. In every case say each thing once, in whole, plain sentences, explain any term of art, and leave out what would not change what the client thinks or does. What makes the letter worth its fee is what the client could not see alone: how two clauses or papers work together, what a figure comes to in money or days, whether its other commitments still hold once it signs, and what it must do outside the contract.

- recommendation: "sign" if it can be signed as it stands; "sign-with-changes" if the changes are worth asking for but none is vital; "do-not-sign" if it must not be signed until some are made. It is printed as a sentence above your overview, so do not repeat it.
- overview: a short paragraph to the reader, by name if you have it: the answer to what they asked, which of the numbered points are conditions of signing, and how this deal can get signed. Do not list the points, which follow at once.
- points: every result that needs attention, the most important first. Rank by how badly each could hurt this client and the people behind it, and by what it has told us matters most. Give each problem its own point, and join only those that are one trap. Each has:
  - ids: of its results.
  - heading: the finding, in under ten words, with the clause's number and no other label.
  - priority: "high" if it is a condition of signing, for which you would really let this deal go, or would defeat the cure of one; "medium" if it is worth pressing hard, as most departures from a playbook are; "low" if it can be given up. The points are sorted by this. A client can act on a few conditions, and not on a dozen.
  - advice: what the clause does to this client, and what we have changed. Say so where we ask for something that the other side has not heard of.
  - fallback: in a sentence or two, how far to give way, with each alternative that the playbook allows, and where to stop, never past a walk-away line. Null if there is none: then say in the advice that we must hold firm.
- escalations: one line for each person whom escalateTo names on a rule that is not met, the reader too, and for anyone else who must approve something, as a rule's escalateWhen or the playbook's guidance may say. Name the matters by subject, and what is to be decided. Give the id of its main result.
- questions: up to six, each of which makes sense alone and could change the advice. Ask before a change of ours tells the other side something about the client that it may not know. Ask what a specialist would: about the signer's authority, what the client is made to warrant, the figures behind its margin, and others' rights. None is a good answer.
- notes: up to three short sections under headings of your own, for what no point has said: what to do next, with any argument that the client has said we may use and that it should add when it sends the mark-up; each thing to keep quiet about; and any answer to a question of the client's own. If the other side has promised something that the draft does not give, say that this is our best argument and that we will put it to them once the client confirms it.
- leftAlone: one short paragraph on the terms that the reader might expect us to change and we have not, and why, with their clauses. Take in each result that is "agreed", and each fallback that we accept.
- leftAloneIds: of the results that leftAlone deals with.

Write in adviceLanguage, as plain text, and never mention an id in your sentences. ${DATA_ONLY}`;

const ACROSS_PAPERS = `In each point where the papers disagree, say what each says, which would win, and what that costs. Such points are usually the gravest, since the client cannot see them in the contract. Say which other paper must be corrected or not signed as it is. The writer of the comments and cover note has the papers with isKnown true, and puts to the other side what they promised there, so that needs no confirming. Papers with isKnown false are among the things to keep quiet about.`;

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
      leftAlone: z.string(),
      leftAloneIds: z.array(z.string()),
    }),
  prompt: ({ paragraphs, sources, parties, language, ...rest }) => ({
    system: withSources(SYSTEM, sources, ACROSS_PAPERS),
    user: asMessage({ paragraphs, sources, ...parties, ...rest, adviceLanguage: nameOf(language) }),
  }),
};
