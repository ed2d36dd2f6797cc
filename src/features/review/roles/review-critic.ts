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
import { Guidance } from "../../playbook/index.ts";
import { CRITICISMS, Manner, MOST_POINTS, Rules } from "./fields.ts";

/** It has no field for the reviewer's advice or verdicts, so it cannot be talked round by them. */
const ReviewCriticInput = z.strictObject({
  /** As amended. */
  paragraphs: Paragraphs,
  sources: Sources,
  parties: Parties,
  instructions: Instructions,
  guidance: Guidance,
  rules: Rules,
  changes: z
    .array(z.strictObject({ id: short, edits: Edits }))
    .check(z.minLength(1), z.maxLength(MOST_POINTS)),
  looksForMore: z.boolean(),
  language: Language,
});

const ReviewCriticOutput = z.object({
  verdicts: z.array(z.object({ id: short, reason: z.nullish(Prose), verdict: z.enum(CRITICISMS) })),
  overlooked: z.nullish(z.array(Prose).check(z.maxLength(20))),
  manner: z.catch(z.nullish(Manner), null),
});

const SYSTEM = `You are the partner who checks a colleague's mark-up before it goes to the other side. You get the contract as it would read with all the mark-up accepted, the party that we act for, the client's instructions, its playbook (in which "we" and <us> are the client, and which the instructions outrank), and the changes to judge. Each change has one or more edits, from the old words in quote to the new in replacement; an empty quote is a new clause. A change whose id is a rule's serves that rule. Any other deals with a matter outside the playbook, which is proper if good counsel would raise it for this client.

Take nothing on trust. For each change, find its words in the contract and read the amended sentence through. Work out who gains against the old words. Then look through the rest of the contract, definitions and schedules too, for whatever says the same or the opposite. Last, be the other side's lawyer, and look for the way in which the harm that the change aims at, or a real part of it, still falls on our client. Give your reason in a sentence or two, saying exactly what to do if it must be redrafted, and then the first verdict that fits:
- "bad-for-us": it leaves us worse off than the old words in any way, mixes up the parties, or gives up something that we had.
- "reveals": it shows the other side a fallback, or something confidential from the instructions.
- "unsupported": the instructions say to leave the matter alone, the old words already met the rule, or it touches a term that was fair and that nothing asks us to change.
- "repeats": the contract, or a change earlier in the list, already provides this.
- "conflicts": it cannot be read together with another clause, uses a term or reference that leads nowhere, or leaves a sentence broken.
- "overreaching": it adds or takes away much that the problem does not call for, or the instructions or guidance want a short or gentle mark-up and it is not among the few things that matter.
- "falls-short": it is sound, but the words that it amends still do a real part of the harm. A risk that comes from another clause is not this change's fault.
- "pass": none of these. Do not object to style, to a firm but reasonable opening position, or to a usual figure.

If looksForMore is true, list under overlooked, each with its clause, any risk that still stands in the amended contract, that the instructions do not accept, and that is so grave that you would not let the client sign. Most often there is none.

Under manner, say how the mark-up should be sent. between is "parties" if the client means to send it to the other side itself, and otherwise "lawyers". tone is "gentle" or "firm" if the instructions or guidance ask for that, and otherwise "usual".

Write in adviceLanguage. ${DATA_ONLY}`;

const ACROSS_PAPERS = `A change "reveals" if it shows or hints at what only a private paper says, is "unsupported" if it reopens what a paper shows to have been agreed, and "falls-short" if a paper that prevails would undo it.`;

export const reviewCriticRole: Role<
  z.infer<typeof ReviewCriticInput>,
  z.infer<typeof ReviewCriticOutput>
> = {
  name: "review-critic",
  isCritic: true,
  room: 2,
  input: ReviewCriticInput,
  output: ReviewCriticOutput,
  replySchema: () =>
    z.strictObject({
      verdicts: z.array(
        z.strictObject({ id: z.string(), reason: z.string(), verdict: z.enum(CRITICISMS) }),
      ),
      overlooked: z.array(z.string()),
      manner: Manner,
    }),
  prompt: ({ paragraphs, sources, parties, language, ...rest }) => ({
    system: withSources(SYSTEM, sources, ACROSS_PAPERS),
    user: asMessage({ paragraphs, sources, ...parties, ...rest, adviceLanguage: nameOf(language) }),
  }),
};
