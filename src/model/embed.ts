import * as z from "zod/mini";
import type { OnWait } from "./model.ts";
import type { Outcome } from "./outcome.ts";

export const MOST_TEXTS = 64;
export const LONGEST_TEXT = 2000;

export const EmbedInput = z.strictObject({
  texts: z
    .array(z.string().check(z.minLength(1), z.maxLength(LONGEST_TEXT)))
    .check(z.minLength(1), z.maxLength(MOST_TEXTS)),
});
export const Vectors = z.array(z.array(z.number()));

/** Gives a vector for each text, in order. */
export type Embed = (
  texts: readonly string[],
  signal?: AbortSignal,
  onWait?: OnWait,
) => Promise<Outcome<number[][]>>;
