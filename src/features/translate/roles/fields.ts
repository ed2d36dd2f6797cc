import * as z from "zod/mini";
import { short } from "../../../model/fields.ts";

export const MOST_ENTRIES = 1000;

export const Entry = z.strictObject({
  kind: z.enum(["term", "name"]),
  original: short,
  translation: short,
});

export const Entries = z.array(Entry).check(z.maxLength(MOST_ENTRIES));
