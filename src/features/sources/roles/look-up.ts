import * as z from "zod/mini";
import { SOURCE_LIMITS } from "../../../core/source/source.ts";
import { asMessage, DATA_ONLY, short } from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";

export const LONGEST_WORK = 60_000;
export const LONGEST_CONTENTS = 6000;
const MOST_SEARCHES = 40;

const LookUpInput = z.strictObject({
  /** The question, the instruction or the contract that the sources are wanted for. */
  work: z.string().check(z.maxLength(LONGEST_WORK)),
  sources: z
    .array(
      z.strictObject({ name: short, contents: z.string().check(z.maxLength(LONGEST_CONTENTS)) }),
    )
    .check(z.maxLength(SOURCE_LIMITS.count)),
});

const Search = z.object({ source: short, words: short, articles: z.array(short) });
const LookUpOutput = z.object({ searches: z.array(Search).check(z.maxLength(5 * MOST_SEARCHES)) });

export type Search = z.infer<typeof Search>;

const SYSTEM = `A lawyer has papers that are too long to read whole, such as a statute or a master agreement. You get her work, and each paper's name with its opening and headings. Say what to look up in them: all that a specialist would want in front of her for this work, the most important first, in up to ${String(MOST_SEARCHES)} searches. Each has:
- source: the paper's name, exactly.
- words: three to eight words that the wanted passage would itself use, in the paper's own language and terms of art. The search is by words, and knows no synonyms.
- articles: the numbers, in digits, of the articles or clauses on that subject, where the work cites them or you know them. Otherwise none.

${DATA_ONLY}`;

/** It gives only searches, so a long source is read for the question that is asked, in any language. */
export const lookUpRole: Role<z.infer<typeof LookUpInput>, z.infer<typeof LookUpOutput>> = {
  name: "look-up",
  input: LookUpInput,
  output: LookUpOutput,
  replySchema: () =>
    z.strictObject({
      searches: z.array(
        z.strictObject({ source: z.string(), words: z.string(), articles: z.array(z.string()) }),
      ),
    }),
  prompt: ({ sources, work }) => ({ system: SYSTEM, user: asMessage({ sources, work }) }),
};
