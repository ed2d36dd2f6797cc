import * as z from "zod/mini";
import { Parties } from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { asMessage, DATA_ONLY, Edits, MOST_POINTS, Paragraphs, Prose } from "./fields.ts";

/** It has no field for a rule, an instruction or advice, so it cannot paraphrase one. */
const OutwardInput = z.strictObject({
  paragraphs: Paragraphs,
  parties: Parties,
  changes: z
    .array(z.strictObject({ id: z.number(), edits: Edits }))
    .check(z.maxLength(MOST_POINTS)),
});

const OutwardOutput = z.object({
  comments: z.array(z.object({ id: z.number(), comment: Prose })),
  coverNote: Prose,
});

const SYSTEM = `You are a lawyer who returns a marked-up contract to the other side's lawyer, for the party weActFor. You get the contract and our changes. Each has one or more edits, from the old words in quote to the new in replacement; an empty quote is a new clause.

- comments: for each change, a margin note of one or two courteous sentences that gives the other side a reason to accept it. Argue from the contract and from fairness. Do not merely restate the change.
- coverNote: a short, warm letter that helps to get the deal done, in the form that is usual between lawyers in that place, and of under 250 words. Name the deal and our client. Say which main commercial terms the mark-up leaves as they are. Give the changes in a few themes, one line each, with their clauses and why they are fair. Ask for no more than two things, and only what they alone can supply and our changes or the signing need; not for papers that our client will already have. Offer a call, and say that it all remains subject to our client's final approval. Close on behalf of our client. If there are no changes, say only that, and ask for the copy for signature.

Write in the contract's language. Concede nothing, and hint at no readiness to settle for less. State no fact about our client, and no figure, that is not in the contract or the changes; not even a total that you have worked out. ${DATA_ONLY}`;

export const outwardRole: Role<z.infer<typeof OutwardInput>, z.infer<typeof OutwardOutput>> = {
  name: "outward",
  input: OutwardInput,
  output: OutwardOutput,
  replySchema: () =>
    z.strictObject({
      comments: z.array(z.strictObject({ id: z.number(), comment: z.string() })),
      coverNote: z.string(),
    }),
  prompt: ({ paragraphs, parties, changes }) => ({
    system: SYSTEM,
    user: asMessage({ paragraphs, ...parties, changes }),
  }),
};
