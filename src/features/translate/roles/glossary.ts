import * as z from "zod/mini";
import {
  asMessage,
  DATA_ONLY,
  Language,
  nameOf,
  Paragraphs,
  short,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { Entries, Entry, MOST_ENTRIES } from "./fields.ts";

const GlossaryInput = z.strictObject({
  paragraphs: Paragraphs,
  /** The terms and names that code has found. */
  found: z.array(short).check(z.maxLength(MOST_ENTRIES)),
  /** From other parts of a long contract. */
  settled: z.optional(Entries),
  from: Language,
  to: Language,
});

const GlossaryOutput = z.object({
  entries: z.array(z.object(Entry.shape)).check(z.maxLength(MOST_ENTRIES)),
});

const SYSTEM = `You are a legal translator who prepares the glossary for a contract, before it is translated from "from" into "to". A lawyer will edit it, and every use of an entry must then be translated in just that way.

List, once each:
- kind "term": each term that the contract defines or uses as a defined one, and each label for a party, such as Buyer or First Party. Leave out ordinary words and legal vocabulary, and any word that the contract also uses in another sense.
- kind "name": each proper name of a person, company, body, place, product or statute.

"found" is what a program took for terms and names. It misses some, and is wrong about others. Do not repeat "settled", and keep in step with it.

- original: as the contract spells it, in its plain form, with no quotation marks and no "the" or "this".
- translation: the one word or phrase that a lawyer of that language would use, in its plain form, with no alternatives or brackets. In English it has capitals and no "the". Two terms never share one. Transliterate a name, unless it has an established form; a brand or an abbreviation may stay in Latin letters.

${DATA_ONLY}`;

export const glossaryRole: Role<z.infer<typeof GlossaryInput>, z.infer<typeof GlossaryOutput>> = {
  name: "glossary",
  room: 2,
  input: GlossaryInput,
  output: GlossaryOutput,
  replySchema: () => z.strictObject({ entries: z.array(Entry) }),
  prompt: ({ from, to, ...rest }) => ({
    system: SYSTEM,
    user: asMessage({ ...rest, from: nameOf(from), to: nameOf(to) }),
  }),
};
