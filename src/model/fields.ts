import * as z from "zod/mini";
import { MAX_EDIT_LENGTH } from "../core/edit/edit.ts";
import type { LanguageCode } from "../core/language/language.ts";

// Parts of the roles' schemas.

export const MAX_INSTRUCTION_LENGTH = 4000;
export const MAX_SELECTION_LENGTH = 60_000;
export const MAX_SELECTED_BLOCKS = 400;

export const short = z.string().check(z.maxLength(200));

export const Instructions = z.string().check(z.maxLength(MAX_INSTRUCTION_LENGTH));

export const Clauses = z
  .array(z.strictObject({ block: short, label: short, text: z.string() }))
  .check(
    z.maxLength(MAX_SELECTED_BLOCKS),
    z.refine(
      (clauses) => clauses.reduce((sum, { text }) => sum + text.length, 0) <= MAX_SELECTION_LENGTH,
    ),
  );

export const Parties = z.strictObject({ weActFor: z.array(short), otherSide: z.array(short) });

const passage = z.string().check(z.maxLength(MAX_SELECTION_LENGTH / 2));

/** A clause on either side of a tracked change. */
export const Rewording = z.strictObject({ clause: short, before: passage, after: passage });

export const Quote = z.object({
  block: z.nullish(z.string()),
  quote: z.string().check(z.maxLength(MAX_EDIT_LENGTH)),
});

type Blocks = readonly { readonly block: string }[];

/** An empty enum is not valid JSON Schema. */
export const oneOf = (blocks: Blocks): z.ZodMiniType<string> =>
  blocks.length > 0 ? z.enum(blocks.map(({ block }) => block)) : z.string();

export const quoteOf = (clauses: Blocks): z.ZodMiniObject =>
  z.strictObject({ block: oneOf(clauses), quote: z.string() });

export const nameOf = (language: LanguageCode): string =>
  new Intl.DisplayNames("en", { type: "language" }).of(language) ?? language;
