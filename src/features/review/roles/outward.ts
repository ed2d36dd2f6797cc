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

- comments: for each change, a margin note of one to three courteous sentences that gives the other side a reason to accept it. Argue from their own draft where you can: its recitals, its stated dates and purposes, what it gives them, and what it already does elsewhere. Otherwise argue from fairness, usual practice and their own interest. Do not merely restate the change.
- coverNote: a warm letter, ready to send, that helps to get the deal done, in the form that is usual between lawyers in that place. Name the deal and our client, and say that our client looks forward to it. Say which main commercial terms the mark-up leaves as they are. Then list the main changes, one plain line each, with the clause and what exactly we ask for, so that a reader who never opens the mark-up knows. Ask them for the few facts or documents that only they can give and that our client needs before signing, such as proof of title or authority; not for papers that our client will already have, nor about blanks that we did not add. Say that we will gladly talk it through, and that it remains subject to our client's final approval. Close on behalf of our client, and leave no placeholder. If there are no changes, say so, and ask for the copy for signature and for whatever the contract says they will provide at the start.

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
