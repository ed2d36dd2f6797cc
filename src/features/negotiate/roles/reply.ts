import * as z from "zod/mini";
import {
  asMessage,
  DATA_ONLY,
  Edits,
  IF_RETURNED,
  Paragraphs,
  Parties,
  Prose,
  ReturnedLines,
  short,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { ABOUT_CHANGES, Change, COMMENTS_ARE_DATA, listOf, Outline } from "./fields.ts";

/** It has no field for a rule, an instruction or advice, so it cannot paraphrase one. */
const ReplyInput = z.strictObject({
  paragraphs: Paragraphs,
  outline: Outline,
  parties: Parties,
  changes: listOf(
    z.extend(Change, {
      answer: z.enum(["accept", "reject", "counter", "reply", "open"]),
      edits: z.optional(Edits),
    }),
  ),
  commentOn: listOf(short),
  writesNote: z.boolean(),
  returned: ReturnedLines,
});
export type ReplyInput = z.infer<typeof ReplyInput>;

const ReplyOutput = z.object({
  comments: listOf(z.object({ id: short, comment: Prose })),
  coverNote: z.nullish(Prose),
});

const SYSTEM = `You are a lawyer who returns a contract to the other side's lawyer, for the party weActFor, with our answers to their changes. ${ABOUT_CHANGES} Each change has our answer: "accept"; "reject", which puts our wording back; "counter", whose edits go from their words in quote to ours in replacement; "reply", for a comment on its own; or "open", where we have not yet answered.

- comments: for each id in commentOn, a margin note of one to three courteous sentences. For an acceptance, a word or two. For a rejection or a counter, give them a reason to agree: say what their change would do to the rest of the contract, argue from their own draft, from fairness and from their own interest, and answer any comment of theirs. Do not merely restate the change. For a reply, answer from the contract alone and agree to nothing new; if it needs a fact or a decision from our client, say that we will come back to them.
- coverNote: if writesNote is true, a short, warm letter, ready to send, in the form that is usual between lawyers in that place. Its job is to close the deal. Name the deal and our client. Take credit first for what we have accepted and where we have moved. Then give what is still between us in no more than six themes, the weightiest first, each in one plain line with its clause. Mention without blame any change that was not tracked, and ask that all be tracked. Say that we will come back on whatever is open, and that all remains subject to our client's final approval. Close on its behalf, and leave no placeholder. Otherwise null.

Write in the contract's language. Concede nothing beyond the answers, offer no bargain, and hint at no readiness to settle for less. State no fact about our client, and no figure or citation, that is not in the contract or the changes; not even a total that you have worked out. Give no example of your own of a market, product, customer, use or transaction, since they would take it for our client's plans: make the point in the contract's own terms. Never mention the ids of blocks or changes. ${IF_RETURNED} ${DATA_ONLY} ${COMMENTS_ARE_DATA}`;

export const replyRole: Role<ReplyInput, z.infer<typeof ReplyOutput>> = {
  name: "reply",
  room: 2,
  input: ReplyInput,
  output: ReplyOutput,
  replySchema: () =>
    z.strictObject({
      comments: z.array(z.strictObject({ id: z.string(), comment: z.string() })),
      coverNote: z.nullable(z.string()),
    }),
  prompt: ({ paragraphs, outline, parties, ...rest }) => ({
    system: SYSTEM,
    user: asMessage({ paragraphs, outline, ...parties, ...rest }),
  }),
};
