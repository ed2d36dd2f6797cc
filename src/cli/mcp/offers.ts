import * as z from "zod";
import { MAX_EDIT_LENGTH } from "../../core/edit/edit.ts";
import { OPERATIONS } from "../../core/proposal/gates/arithmetic.ts";
import { SOURCE_LIMITS } from "../../core/source/source.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../model/fields.ts";
import { HOW_TO_SET_A_SUM } from "../../model/sums.ts";
import { FilePath } from "./tool.ts";

// What an assistant sends to have a contract marked up.

const MOST_CHANGES = 100;

const words = z.string().max(MAX_EDIT_LENGTH);
const value = z.string().max(200);
const block = z.string().regex(/^b\d{1,7}$/);

const Edit = z.strictObject({
  block: block.nullish().describe("Where the quote starts. Without it, the quote must be unique."),
  quote: words.describe(
    "A few whole words, copied from the text, that stand once in that paragraph. Never shorten them with dots.",
  ),
  replacement: words.describe(
    "What takes their place; empty to delete. To add words, repeat the quote with them. A line break starts a paragraph. Where a figure is in words and digits, change both.",
  ),
  comment: words.optional().describe("A margin note, which the other side will read."),
});

const Change = z.strictObject({
  edits: z.array(Edit).max(100).default([]),
  newClause: z
    .strictObject({
      heading: value.optional(),
      text: words.min(1).describe("With no number. Code numbers it and mends later references."),
      after: block.optional().describe("A paragraph of the clause that it follows."),
      isSubClause: z.boolean().optional(),
      isPlaceAsked: z
        .boolean()
        .optional()
        .describe("True if the lawyer said where. Otherwise it may go later, to keep the numbers."),
    })
    .optional(),
  taken: z
    .array(z.strictObject({ block, quote: z.string().max(300) }))
    .max(50)
    .optional()
    .describe("For each value copied from elsewhere in the contract, the few words that state it."),
  workings: z
    .array(
      z.strictObject({
        operation: z.enum(OPERATIONS),
        values: z.array(value).max(60),
        expected: value.optional(),
        weekend: z.array(z.int().min(0).max(6)).max(7).nullish(),
      }),
    )
    .max(20)
    .optional()
    .describe(`Sums that give a new value, which code does again. ${HOW_TO_SET_A_SUM}`),
  removes: z
    .array(value)
    .max(50)
    .optional()
    .describe("The figures, dates and names that you take out on purpose."),
});

export const Offers = z.strictObject({
  file: FilePath,
  instruction: z
    .string()
    .max(MAX_INSTRUCTION_LENGTH)
    .describe(
      "What the lawyer asked for, in their own words. A new value may come from it, so add no figure of your own. It is not written to the file.",
    ),
  changes: z
    .array(Change)
    .min(1)
    .max(MOST_CHANGES)
    .describe(
      "One for each thing that the lawyer could take or leave. In a bilingual contract, each has edits to both languages. Every quote is of the file as it stands.",
    ),
  sources: z
    .array(
      z.strictObject({
        file: FilePath,
        known: z.boolean().default(false).describe("True only if the other side has this paper."),
      }),
    )
    .max(SOURCE_LIMITS.count)
    .default([])
    .describe("Other papers that new values come from, such as an order form."),
  confirmed: z
    .array(z.string().max(1000))
    .max(200)
    .default([])
    .describe("Held values that you have put to the lawyer, and that they have confirmed."),
});
export type Offers = z.output<typeof Offers>;
