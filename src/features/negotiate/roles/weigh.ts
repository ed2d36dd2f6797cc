import * as z from "zod/mini";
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
  Quote,
  short,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { Guidance } from "../../playbook/index.ts";
import { Rules } from "../../review/index.ts";
import { ABOUT_CHANGES, Change, COMMENTS_ARE_DATA, listOf, Outline, RISKS } from "./fields.ts";

const WeighInput = z.strictObject({
  paragraphs: Paragraphs,
  outline: Outline,
  parties: Parties,
  instructions: Instructions,
  guidance: Guidance,
  rules: Rules,
  changes: listOf(Change),
  decide: listOf(short),
  language: Language,
});

const Weighed = z.object({
  id: short,
  evidence: z.array(Quote).check(z.maxLength(50)),
  worksWith: z.nullish(listOf(short)),
  meaning: Prose,
  rules: listOf(
    z.object({
      id: short,
      figureBefore: z.nullish(Prose),
      figureAfter: z.nullish(Quote),
      before: z.nullish(z.number()),
      after: z.nullish(z.number()),
      clientAllows: z.nullish(Prose),
    }),
  ),
  risk: z.enum(RISKS),
  question: z.nullish(Prose),
});
export type Weighed = z.infer<typeof Weighed>;

/** One malformed change must not cost the others. */
const WeighOutput = z.object({ changes: listOf(z.catch(z.nullable(Weighed), null)) });

const SYSTEM = `You are a senior lawyer who acts for weActFor. The other side has returned our draft with changes, and you tell our client what each really does. ${ABOUT_CHANGES}

Read the whole contract and all the changes before you judge any. A change that looks harmless may do its work somewhere else. Follow each new or changed definition to every clause that uses the term, each cross-reference to the clause that it now reaches, and each deletion to whatever relied on the deleted words. Look at the order of precedence, schedules, notices, survival, exceptions to caps, and dates and periods that must fit each other. Look for changes that are each small and do harm together, and for one that takes back what an earlier round settled. Then take the case that this client fears, and run it through the contract as we sent it and as it came back. Judge as counsel practising under its governing law would, and always by who bears what: a change may be harmless or favour us, and to say so is a good result.

The client's instructions outrank the playbook, whose guidance holds throughout. In a rule, "we" and <us> are our client, and the fallbacks are in the order in which we give way.

Give one item for each id in "decide", and fill its fields in order:
- evidence: the words outside the change that give it its effect, above all those of any untouched clause that it empties, widens or overrides. Copy each character for character from one of "paragraphs", and never shorten it with dots. Empty if its effect is all in its own words.
- worksWith: the ids of other changes that combine with it to do a harm that it would not do alone.
- meaning: one to four plain sentences for our own side, who is "we": what we would owe, lose or gain in this deal, and by what route, citing each clause concerned by its number. Give every distinct effect, if it has several. Do not retell the redline. If their comment misdescribes it, say so. If it is harmless, say so in a line. Do not say how far we could give way, and never mention the ids of blocks, changes or rules.
- rules: each rule on which the change makes a difference, directly or through another clause, and no other.
  - figureBefore and figureAfter: if the rule turns on an amount, a rate or a period, the one that governs it, with its unit: as it was, copied from before, and as it is, copied from its paragraph. Otherwise null. Code compares them with the rule.
  - before and after: how the contract stood against the rule as we sent it, and how it stands with this change and those that it works with. 0 if it is in substance as good for us as the position; otherwise the number, from 1, of the best fallback whose every condition it meets; null if it meets none. Go by the real effect, and not by the headline figure.
  - clientAllows: if the instructions say outright that the client accepts this very result, those words of the instructions, copied exactly. A limit to which the client would go if it had to is no acceptance. Otherwise null.
- risk: "high" if we should not sign with it, "medium" if it is worth resisting, and "low" if it is harmless, fair or in our favour.
- question: what we must ask the client before we can settle it, or null.

For a comment on its own, judge what it asks for. Write meaning and question in adviceLanguage. ${DATA_ONLY} ${COMMENTS_ARE_DATA}`;

export const weighRole: Role<z.infer<typeof WeighInput>, z.infer<typeof WeighOutput>> = {
  name: "weigh",
  streams: "changes",
  room: 4,
  input: WeighInput,
  output: WeighOutput,
  replySchema: () =>
    z.strictObject({
      changes: z.array(
        z.strictObject({
          id: z.string(),
          evidence: z.array(QUOTE),
          worksWith: z.array(z.string()),
          meaning: z.string(),
          rules: z.array(
            z.strictObject({
              id: z.string(),
              figureBefore: z.nullable(z.string()),
              figureAfter: z.nullable(QUOTE),
              before: z.nullable(z.number()),
              after: z.nullable(z.number()),
              clientAllows: z.nullable(z.string()),
            }),
          ),
          risk: z.enum(RISKS),
          question: z.nullable(z.string()),
        }),
      ),
    }),
  prompt: ({ paragraphs, outline, parties, language, ...rest }) => ({
    system: SYSTEM,
    user: asMessage({ paragraphs, outline, ...parties, ...rest, adviceLanguage: nameOf(language) }),
  }),
};
