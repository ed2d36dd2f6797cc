import * as z from "zod/mini";
import { SUBJECTS, TOPICS } from "../../../core/language/deal/deal-words.ts";
import { PRIORITIES } from "../playbook.ts";

const choices = {
  priority: z.enum(PRIORITIES),
  topic: z.enum(TOPICS),
  measure: z.enum(SUBJECTS),
  of: z.enum(["us", "them"]),
  mayBeAbsent: z.boolean(),
};

/** One that is malformed is left unset, and does not cost its rule. */
const lenient = <Value>(choice: z.ZodMiniType<Value>): z.ZodMiniType<Value | undefined> =>
  z.catch(z.optional(choice), undefined);

export const Traits = z.object({
  priority: lenient(choices.priority),
  topic: lenient(choices.topic),
  measure: lenient(choices.measure),
  of: lenient(choices.of),
  mayBeAbsent: lenient(choices.mayBeAbsent),
});
export type Traits = z.infer<typeof Traits>;

export const TRAITS = {
  priority: z.nullable(choices.priority),
  topic: z.nullable(choices.topic),
  measure: z.nullable(choices.measure),
  of: z.nullable(choices.of),
  mayBeAbsent: choices.mayBeAbsent,
};

export const listOf = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> =>
  z.pipe(
    z.nullish(z.array(item)),
    z.transform((items) => items ?? []),
  );

export const Heading = z.object({
  name: z.nullish(z.string()),
  for: listOf(z.string()),
  contracts: listOf(z.string()),
});
export type Heading = z.infer<typeof Heading>;

export const HEADING = {
  name: z.string(),
  for: z.array(z.string()),
  contracts: z.array(z.string()),
};

export const ON_HEADING = `- name: a few words that name the playbook and its side.
- for: what such contracts call our side, the usual word first, such as "Customer".
- contracts: words that the titles of such contracts have, such as "lease".`;

export const ON_TRAITS = `- topic: the nearest one, or null.
- measure: only where the position and every fallback are each no more than one bound on that figure, such as "at least 45 days", with no condition or exception anywhere in the rule. Code then compares the figure itself. Otherwise null.
- of: whose payment, notice or liability is measured, or null.
- mayBeAbsent: true if a contract that is silent on the matter suits us.`;
