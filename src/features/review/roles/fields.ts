import * as z from "zod/mini";
import { short } from "../../../model/fields.ts";
import { MOST_RULES, PRIORITIES } from "../../playbook/index.ts";
import { RuleFields } from "../../playbook/index.ts";

export const MOST_POINTS = 400;

export const Rules = z
  .array(
    z.extend(RuleFields, {
      id: short,
      priority: z.optional(z.enum(PRIORITIES)),
      escalateTo: z.optional(short),
      figure: z.optional(short),
    }),
  )
  .check(z.maxLength(MOST_RULES));

export const CRITICISMS = [
  "pass",
  "falls-short",
  "bad-for-us",
  "unsupported",
  "overreaching",
  "repeats",
  "conflicts",
  "reveals",
] as const;
export type Criticism = (typeof CRITICISMS)[number];

export const RECOMMENDATIONS = ["sign", "sign-with-changes", "do-not-sign"] as const;
export type Recommendation = (typeof RECOMMENDATIONS)[number];

/** How to write to the other side. Its writer learns only these choices of the instructions, and no word of them. */
export const Manner = z.strictObject({
  between: z.enum(["lawyers", "parties"]),
  tone: z.enum(["usual", "gentle", "firm"]),
});
export type Manner = z.infer<typeof Manner>;
