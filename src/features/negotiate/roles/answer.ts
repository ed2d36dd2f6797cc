import * as z from "zod/mini";
import { ReplaceEdit } from "../../../core/edit/edit.ts";
import {
  asMessage,
  DATA_ONLY,
  Instructions,
  Language,
  nameOf,
  Paragraphs,
  Parties,
  Prose,
  QUOTE,
  short,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { Guidance } from "../../playbook/index.ts";
import {
  ABOUT_CHANGES,
  Change,
  COMMENTS_ARE_DATA,
  listOf,
  Outline,
  Returned,
  RISKS,
} from "./fields.ts";

const ANSWERS = ["accept", "reject", "counter"] as const;

/** A rule has room for one fallback, so the drafter has no later one to give away. */
const Limit = z.strictObject({ id: short, title: short, position: z.string(), limit: z.string() });

const AnswerInput = z.strictObject({
  paragraphs: Paragraphs,
  outline: Outline,
  parties: Parties,
  instructions: Instructions,
  guidance: Guidance,
  changes: listOf(
    z.extend(Change, {
      effect: Prose,
      risk: z.enum(RISKS),
      worksWith: listOf(short),
      rules: listOf(Limit),
      mayAccept: z.boolean(),
      answered: z.optional(short),
    }),
  ),
  decide: listOf(short),
  returned: Returned,
  language: Language,
});

const Answered = z.object({
  id: short,
  reason: Prose,
  answer: z.enum(ANSWERS),
  edits: z.array(z.omit(ReplaceEdit, { comment: true })).check(z.maxLength(50)),
  figures: z.nullish(listOf(z.object({ rule: short, quote: Prose }))),
});
export type Answered = z.infer<typeof Answered>;

const AnswerOutput = z.object({
  answers: listOf(z.catch(z.nullable(Answered), null)),
  trades: z.nullish(listOf(z.object({ give: listOf(short), get: listOf(short), why: Prose }))),
});

const SYSTEM = `You are a senior lawyer who acts for weActFor, and you answer the other side's changes to our draft. ${ABOUT_CHANGES} A colleague has added to each change its effect on us, its risk, the changes that it works with, and the rules of our playbook that it touches, in which "we" and <us> are our client. "answered" is an answer that has already been settled.

Your aim is to close the deal without giving away what matters. Plan the answers together, as one reply. A rule's limit is the most that we may concede in this round, with every condition in it; you may hold out for more. The playbook may have further fallbacks for later rounds, which you are not shown, so never advise that the client can go no further unless its instructions say so. The client's instructions or the playbook's guidance may forbid even that, and then they govern. Where there is no rule, give what costs this client little, and nothing that its instructions show it to need. Reopen nothing that they did not change, and take back nothing that we have already offered.

Give one of "answers" for each id in "decide", and fill its fields in order:
- reason: one or two sentences for our own side, who is "we", on why this is the answer. Never mention the ids of blocks, changes or rules.
- answer: "accept" if the change is harmless, fair or within the limit and not worth a round of argument, and never where mayAccept is false. "counter" if they have a real concern that can be met within the limit, or if part of the change can stand. "reject" if nothing of it should stand: that puts back our wording. An untracked change can only be accepted or rejected.
- edits: for a counter, all that it takes, made to their wording as it stands in "paragraphs". Otherwise empty.
- figures: for a counter, and each of its rules that turns on an amount, a rate or a period, the one that governs after your edits, with its unit, copied from the amended words. Code compares it with the limit.

How to counter:
- Keep as much of their wording as can stand, and change the few words that a lawyer would, in the contract's language, voice and defined terms. Leave none of the harm that goes beyond the limit: run the case that the client fears through the amended contract, with your other answers in it. Each counter must be safe even if they refuse the others.
- An edit has block, the paragraph's id; quote, whole words copied exactly that occur only once in that paragraph, and no more of them than you need; and replacement, plain text that takes their place. To add words, quote those before them and repeat these in the replacement. A line break in it starts a paragraph in the same style. To bring back a struck paragraph in other words, add it so to the end of the paragraph before it.
- Edit the change's own paragraphs, and never one that another change stands in. Never change a clause's number. Take figures from the limit, the position or the contract. Where a figure is in words and digits, change both.
- The other side will read every replacement. Give away nothing of the playbook, the advice or anything confidential in the instructions.

trades: up to four bargains for our own side to keep in hand for the next call, the best first. "give" has the ids of changes on which we could yield more than your answer does, still within their limits, or that you have accepted and can take credit for. "get" has the ids of those on which they should yield in return. "why" says in two or three sentences exactly what we would concede and for what, and why they might agree. Offer only what costs this client less than it gains. Empty if there is no such bargain, or if "returned" is present.

If "returned" is present, those answers were sent back, each with its objection. Give each again, whole and mended.

Write reason and why in adviceLanguage. ${DATA_ONLY} ${COMMENTS_ARE_DATA}`;

export const answerRole: Role<z.infer<typeof AnswerInput>, z.infer<typeof AnswerOutput>> = {
  name: "answer",
  room: 4,
  input: AnswerInput,
  output: AnswerOutput,
  replySchema: () =>
    z.strictObject({
      answers: z.array(
        z.strictObject({
          id: z.string(),
          reason: z.string(),
          answer: z.enum(ANSWERS),
          edits: z.array(z.extend(QUOTE, { replacement: z.string() })),
          figures: z.array(z.strictObject({ rule: z.string(), quote: z.string() })),
        }),
      ),
      trades: z.array(
        z.strictObject({ give: z.array(z.string()), get: z.array(z.string()), why: z.string() }),
      ),
    }),
  prompt: ({ paragraphs, outline, parties, language, ...rest }) => ({
    system: SYSTEM,
    user: asMessage({ paragraphs, outline, ...parties, ...rest, adviceLanguage: nameOf(language) }),
  }),
};
