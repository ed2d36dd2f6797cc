import * as z from "zod/mini";
import { short } from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { LONGEST_NOTES } from "../answers.ts";

const MOST_REQUESTS = 200;

const notes = z.string().check(z.maxLength(LONGEST_NOTES));

const RequestsInput = z.strictObject({ weActFor: short, otherSide: short, notes });

const RequestsOutput = z.object({ requests: z.array(notes).check(z.maxLength(MOST_REQUESTS)) });

const SYSTEM = `A lawyer has written notes for a new contract. Someone else will draft it from the passages that you copy out, and will see nothing else of the notes. The other side will read the contract, so copy only words that our client would be content for them to read.

Copy each passage that says what the contract should provide or how it should be worded, and each plain fact about the deal that both sides know.

Leave out the rest, however plainly it is put:
- what our client would settle for, can afford, needs, fears or plans, and its other dealings;
- why a term is wanted;
- opinions of the other side, and what we have learned about them;
- advice, tactics, and anything that is to be kept out of the contract or kept quiet.

Where a sentence has both, copy only the request, with its conditions and exceptions. From "Ask for monthly accounts, they nearly went under last year" copy "Ask for monthly accounts". From "Payment in 14 days, 30 would do" copy "Payment in 14 days". If in doubt, leave it out: the lawyer is shown what you left.

Copy letter for letter, in the language of the notes. Code drops a passage that is not in them.`;

/** The only role that reads the notes whole. It can give nothing but the lawyer's own words. */
export const requestsRole: Role<z.infer<typeof RequestsInput>, z.infer<typeof RequestsOutput>> = {
  name: "requests",
  input: RequestsInput,
  output: RequestsOutput,
  replySchema: () => z.strictObject({ requests: z.array(z.string()) }),
  prompt: (input) => ({ system: SYSTEM, user: JSON.stringify(input, null, 1) }),
};
