import * as z from "zod/mini";

/** The most characters in a quote, a replacement, a new paragraph or a comment. */
export const MAX_EDIT_LENGTH = 50_000;

const text = z.string().check(z.maxLength(MAX_EDIT_LENGTH));
const anchor = { block: z.nullish(z.string()), quote: text, comment: z.nullish(text) };

export const ReplaceEdit = z.object({ ...anchor, replacement: text });

export const InsertEdit = z.object({
  ...anchor,
  /** Added after the paragraph where the quote ends, in its style or that of block `like`. */
  paragraphs: z
    .array(z.union([text, z.object({ text, like: z.nullish(z.string()) })]))
    .check(z.minLength(1)),
});

export type ReplaceEdit = z.infer<typeof ReplaceEdit>;

/** A proposal, from a model or a file. It is trusted for nothing until `verify` has passed it. */
export type Edit = ReplaceEdit | z.infer<typeof InsertEdit>;
