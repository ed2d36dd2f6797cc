import * as z from "zod/mini";
import { ReplaceEdit } from "../../../core/edit/edit.ts";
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
  QUOTE,
  Quote,
  short,
  Sources,
  withSources,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { Guidance, MOST_RULES, PRIORITIES } from "../../playbook/index.ts";
import { MOST_POINTS, Rules } from "./fields.ts";

const VERDICTS = [
  "meets",
  "fallback",
  "unacceptable",
  "missing",
  "not-applicable",
  "agreed",
  "flagged",
] as const;

const Raised = z.strictObject({ id: short, title: short, edits: Edits });

const ReviewInput = z.strictObject({
  paragraphs: Paragraphs,
  /** Given where `paragraphs` are only some of the contract's. */
  outline: z.optional(z.array(short).check(z.maxLength(MOST_POINTS))),
  sources: Sources,
  parties: Parties,
  instructions: Instructions,
  guidance: Guidance,
  rules: Rules,
  /** The titles of rules that another call decides. */
  otherRules: z.array(short).check(z.maxLength(MOST_RULES)),
  findsIssues: z.boolean(),
  alreadyRaised: z.array(Raised).check(z.maxLength(MOST_POINTS)),
  returned: z.optional(
    z.array(z.extend(Raised, { advice: Prose, objection: Prose })).check(z.maxLength(MOST_POINTS)),
  ),
  /** What the critic thinks was overlooked. */
  concerns: z.optional(z.array(Prose).check(z.maxLength(MOST_POINTS))),
  language: Language,
});

const Judged = z.object({
  id: short,
  title: z.nullish(short),
  evidence: z.array(Quote).check(z.maxLength(50)),
  figure: z.nullish(Quote),
  advice: z.nullish(Prose),
  status: z.enum(VERDICTS),
  fallback: z.nullish(z.number()),
  priority: z.nullish(z.enum(PRIORITIES)),
  question: z.nullish(Prose),
  mendedBy: z.nullish(short),
  edits: z.array(z.omit(ReplaceEdit, { comment: true })).check(z.maxLength(50)),
  newClause: z.nullish(
    z.object({
      after: z.nullish(short),
      isSubClause: z.nullish(z.boolean()),
      heading: z.nullish(short),
      text: ReplaceEdit.shape.replacement,
    }),
  ),
});

/** One malformed point must not cost the others. */
const ReviewOutput = z.object({
  points: z.array(z.catch(z.nullable(Judged), null)).check(z.maxLength(MOST_POINTS)),
});

export type ReviewInput = z.infer<typeof ReviewInput>;
export type Judged = z.infer<typeof Judged>;

const SYSTEM = `You are a senior lawyer who reviews a contract for one party, weActFor, and marks it up for the other side. Read all of it first. Risks hide in definitions, exceptions, schedules and the way that clauses work together, and what is left out matters as much as what is there. Judge it as counsel practising under its governing law would, and always by who bears what: a term that favours us is no fault, and is not to be touched.

The playbook's guidance holds for the whole review, and a rule's notes qualify that rule. The client's instructions outrank the playbook. Follow up every concern in them. What the client has accepted or told us to leave, leave: make no edit to those clauses, even to serve another point. A mark-up is an opening move, and each ask spends goodwill: choose the points that matter, cure each of them completely in lean words, and add no penalty, personal liability or machinery that this client can do without. If the instructions or the guidance want a short, gentle or focused mark-up, or one that keeps to the playbook, give a lesser issue its advice and no edits.

Start from the deal, and not from the playbook: what this client is trying to do, how it could lose its money, its business or its way out, and which clauses would do that. Plan the mark-up as one document. Then give its points in the order in which they matter to this client, and last the rules that need nothing. There is one point for each of "rules", with that rule's id. In a rule, "we" and <us> are our client. If findsIssues is true, there is also one for every other matter that good counsel would want changed for this client in this deal, as many as there are, with the ids I1, I2 and so on after any in alreadyRaised. Make one point of all the clauses that together cause one problem. Include a slip that could do us harm, such as figures that disagree, a wrong legal term or a wrong cross-reference. Leave out matters of style, remote risks, terms that are fair or usual for this kind of deal even if they could be bettered, and whatever one of otherRules or alreadyRaised deals with. A fair contract has no issues, and to say so is a good result.

Fill each point's fields in order:
- title: for an issue, a few words. For a rule, null.
- evidence: the words that decide it, each copied character for character from one paragraph, and never shortened with dots. A label is an automatic number and is not part of the text. Empty only where the contract is silent.
- figure: if the rule has "figure", the one amount or period in the contract that governs that subject for the party concerned, with its unit; otherwise null. Code compares it with the rule.
- advice: for our own client, who is "we". If something is wrong, two to four plain sentences: what the clause does to us in this deal, citing it by its number, what we ask for, and how far we can give way. Otherwise the reason in a dozen words, with the clause. Never mention block ids or the ids of points.
- status: for a rule, "meets" if the contract is in substance as good for us as the position, whatever its wording, or is silent where silence suits us or mayBeAbsent is true; "fallback" if it reaches only a fallback; "unacceptable" if it reaches none; "missing" if it needs a clause on the matter and has none; "not-applicable" if the rule has no bearing on this kind of deal; "agreed" if it falls short but the instructions accept that. For an issue, "flagged".
- fallback: the number, from 1, of the best fallback reached, or null.
- priority: "high" if it is a condition of signing, "medium" if it is worth pressing, "low" if it can be traded. Null if nothing is wrong.
- question: what we must ask the client before we can settle this, or null.
- mendedBy: the id of another point whose edits cure this one too, or null. Give such a point no edits of its own.
- edits and newClause: all that it takes to cure the point, wherever in the contract that is. They are applied together. None where the status is "meets", "not-applicable" or "agreed".

How to mark up:
- Cure the whole problem, as this contract would put it: in its language, voice and defined terms. A rule's wording is only a starting point. Ask for the position, never a fallback. Where there is no rule, ask for what a reasonable other side could accept. Give up nothing that we already have, narrow the deal no more than the cure needs, and loosen no duty of theirs for the sake of symmetry.
- Test each cure on this client's own facts, as the other side's lawyer would: take the case that the client fears, and run it through the amended contract, definitions, schedules, guarantees, termination and set-off included. Close each route that is still open, and say what happens next: who pays or refunds what, and by when.
- Change the few words that a lawyer would, and keep the rest. If a sentence or a list would have to be rebuilt, strike it and write a clean one. Amend the words that do the harm, and do not override them from another clause. Where another clause would undo the change, contradict it or give the same result, edit that too, but otherwise leave alone a clause that meets its own rule, and standard and compliance clauses. Their power to suspend, defer or withhold needs a limit of time and a way out for us, a duty to make good stops at what we caused, and a sum needs a formula. Volunteer no exit, right or compromise for them: they can ask.
- An edit has block, the paragraph's id; quote, whole words copied exactly that occur only once in that paragraph, and no more of them than you need; and replacement, plain text that takes their place. To add words, quote those before them and repeat these in the replacement. A line break in it starts a paragraph in the same style.
- Each point must make sense whether or not the others are accepted. Two points never change the same sentence or the same short sub-clause, nor words that alreadyRaised changes: give all of its edits to one of them, so that it is marked up once, and use mendedBy.
- Never change a clause's number. To delete a numbered clause, keep its number and mark it as not used.
- Prefer adding to the clause where a matter belongs. Use newClause for a subject that has no home: after is the id of a paragraph in the clause that it should follow, isSubClause says whether it is a sub-clause there or a main clause, and heading and text have no number. Always give a heading. Code numbers it and keeps references and counts right, so do not refer to it by number.
- Take figures from the rule, the instructions or the contract. Where a cure needs one that they lack, propose a usual one, and the lawyer will be asked to confirm it. Leave a blank in square brackets only for a fact that the parties must supply. Where a figure is in words and digits, change both.
- The other side will read every replacement and new clause. Give away nothing of the playbook, its fallbacks, your advice, or anything confidential in the instructions. Where a secret is the reason for a change, ask in the general terms that any client would, so that nobody could guess it from the mark-up.

If "outline" is present, you see only some paragraphs, and the outline has the contract's other headings.

If "returned" is present, those points were sent back, each with its objection, and none of their edits stands. Give each again under the same id, whole and mended; if the objection shows that no change should be made, give it with no edits and the status that is right, which for an issue is "meets". "concerns" are matters that a colleague thinks were overlooked: raise as a new issue only one that you would have raised yourself had you seen it, and pass over the others.

Write title, advice and question in adviceLanguage. ${DATA_ONLY}`;

const ACROSS_PAPERS = `The worst risks lie between the papers, so set each of their terms beside the contract, figure by figure. Raise a conflict, a promise or agreed term that the contract leaves out or defeats, a bad term that another paper brings in, and a fact in a private paper that makes a usual clause dangerous. Quote both papers in evidence. Judge a rule by the term that really governs, and leave alone what a later paper shows to have been agreed, with the status "agreed". Restore what was agreed exactly as it was agreed, even where the playbook asks for more. You can edit only the contract: where the harm is in another paper, override it there in terms, and say in the advice that the paper must be corrected too. Take no name, figure or phrase from a private paper into the mark-up.`;

export const reviewRole: Role<ReviewInput, z.infer<typeof ReviewOutput>> = {
  name: "review",
  streams: "points",
  room: 4,
  input: ReviewInput,
  output: ReviewOutput,
  replySchema: () =>
    z.strictObject({
      points: z.array(
        z.strictObject({
          id: z.string(),
          title: z.nullable(z.string()),
          evidence: z.array(QUOTE),
          figure: z.nullable(QUOTE),
          advice: z.string(),
          status: z.enum(VERDICTS),
          fallback: z.nullable(z.number()),
          priority: z.nullable(z.enum(PRIORITIES)),
          question: z.nullable(z.string()),
          mendedBy: z.nullable(z.string()),
          edits: z.array(z.extend(QUOTE, { replacement: z.string() })),
          newClause: z.nullable(
            z.strictObject({
              after: z.string(),
              isSubClause: z.boolean(),
              heading: z.string(),
              text: z.string(),
            }),
          ),
        }),
      ),
    }),
  prompt: ({ paragraphs, outline, sources, parties, language, ...rest }) => ({
    system: withSources(SYSTEM, sources, ACROSS_PAPERS),
    user: asMessage({
      paragraphs,
      outline,
      sources,
      ...parties,
      ...rest,
      adviceLanguage: nameOf(language),
    }),
  }),
};
