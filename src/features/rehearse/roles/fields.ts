import * as z from "zod/mini";
import { MAX_INSTRUCTION_LENGTH, short } from "../../../model/fields.ts";

// Parts of the schemas that the four roles of a rehearsal share.

export const MOST_PEOPLE = 6;
export const MOST_ASKS = 20;
export const LONGEST_NOTES = 20_000;
export const LONGEST_LINE = 2000;
export const MOST_FACTS = 8;
/** Each ask has a question and at most one follow-up. */
export const MOST_TURNS = 2;

export const SOURCES = ["description", "notes", "contract", "assumed"] as const;
export const STANCES = ["accepts", "conditional", "resists", "unclear"] as const;
/** All that the critic can ever say to a counterpart. */
export const FAULTS = ["out-of-character", "unsupported", "too-eager"] as const;

export const line = z.string().check(z.maxLength(LONGEST_LINE));
export const Description = z.string().check(z.maxLength(MAX_INSTRUCTION_LENGTH));

export const Fact = z.strictObject({ fact: line, source: z.enum(SOURCES), quote: line });

export const Background = z.strictObject({
  name: short,
  job: short,
  temperament: line,
  facts: z.array(Fact).check(z.maxLength(MOST_FACTS)),
});

export const Conversation = z
  .array(z.strictObject({ question: line, answer: line }))
  .check(z.maxLength(MOST_ASKS * MOST_TURNS));
