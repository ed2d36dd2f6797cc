import * as z from "zod/mini";
import {
  asMessage,
  DATA_ONLY,
  Edits,
  Language,
  nameOf,
  Paragraphs,
  Prose,
  short,
  Sources,
  withSources,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";

/** It has no field for the drafter's reasons or comments, so it cannot be talked round by them. */
const CriticInput = z.strictObject({
  instruction: z.string().check(z.maxLength(100_000)),
  weActFor: z.optional(short),
  clauses: Paragraphs,
  sources: Sources,
  edits: Edits.check(z.minLength(1), z.maxLength(1000)),
  made: z.optional(Edits),
  language: Language,
});

const CriticOutput = z.object({
  reason: z.nullish(Prose),
  verdict: z.enum(["pass", "bad-for-us", "unsupported", "overreaching", "falls-short"]),
});

export type CriticInput = z.infer<typeof CriticInput>;

const SYSTEM = `You are a senior lawyer who checks a colleague's mark-up against the instruction that it carries out. You get some paragraphs of a contract as they stand, the instruction, and the edits, each from the old words in quote to the new in replacement. An empty quote is a new clause, which follows the clause named. "made" are other edits for the same instruction. The lawyer has decided on the instruction, whichever party it favours. A blank in square brackets for something that it does not give is proper, and so is renumbering around a new clause.

Read each paragraph as it would stand. Give your reason in one or two sentences, saying exactly what to mend, and then the first verdict that fits:
- "bad-for-us": an edit does the opposite of what was asked, mixes up the parties, shows the other side something private, or leaves a clause broken or contradictory.
- "unsupported": the instruction does not call for the change at all.
- "overreaching": it changes the bargain in a way that the instruction neither asks for nor needs.
- "falls-short": it is sound, but leaves undone a part of the instruction, or a change in these paragraphs that must go with it.
- "pass": none of these. Object only where the lawyer would send it back, and never to style or to the usual terms of a clause that was asked for. Ask for no change that would reach beyond the instruction, however wise: if the clause now says what was asked, a doubt on its legal effect, or on which copy of the terms governs, is for the lawyer and is no objection.

Write reason in adviceLanguage. ${DATA_ONLY}`;

export const criticRole: Role<CriticInput, z.infer<typeof CriticOutput>> = {
  name: "critic",
  isCritic: true,
  input: CriticInput,
  output: CriticOutput,
  replySchema: () => z.strictObject({ reason: z.string(), verdict: CriticOutput.shape.verdict }),
  prompt: ({ clauses, sources, language, ...rest }) => ({
    system: withSources(
      SYSTEM,
      sources,
      "A term that the instruction says to take from a private paper is no secret.",
    ),
    user: asMessage({ paragraphs: clauses, sources, ...rest, adviceLanguage: nameOf(language) }),
  }),
};
