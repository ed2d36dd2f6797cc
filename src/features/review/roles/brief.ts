import * as z from "zod/mini";
import {
  asMessage,
  DATA_ONLY,
  Language,
  nameOf,
  Paragraphs,
  Prose,
  QUOTE,
  Quote,
  short,
  Sources,
  withSources,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";

const BriefInput = z.strictObject({
  paragraphs: Paragraphs,
  sources: Sources,
  client: short,
  language: Language,
});

const BriefOutput = z.object({
  title: z.nullish(z.string()),
  instrument: Prose,
  parties: z
    .array(z.object({ names: z.array(short), isClient: z.boolean() }))
    .check(z.maxLength(50)),
  terms: z
    .array(
      z.object({ term: short, summary: Prose, evidence: z.array(Quote).check(z.maxLength(20)) }),
    )
    .check(z.maxLength(50)),
});

const SYSTEM = `You are a lawyer who reads a contract in order to brief a colleague. Code checks every name and quote that you give against the text.

- title: the instrument's own title, copied exactly; not an invocation, a letterhead or a legend. Null if it has none.
- instrument: what kind of instrument it really is and what the deal is, in one sentence.
- parties: each party to it, and not its representatives, affiliates or addressees. In names give, copied exactly, first what the contract usually calls it and then its other names. isClient is true for the one party that "client" refers to, whether by role, by name or by part of its name, in any language. If it could be more than one, or is none of them, mark none.
- terms: up to ten key commercial terms, such as the subject, price, payment, duration, exit, liability and governing law. Each has a name, a summary of a few words that keeps the contract's own figures, and the words that state it, each copied character for character from one paragraph.

Write instrument, term and summary in adviceLanguage. ${DATA_ONLY}`;

export const briefRole: Role<z.infer<typeof BriefInput>, z.infer<typeof BriefOutput>> = {
  name: "brief",
  input: BriefInput,
  output: BriefOutput,
  replySchema: () =>
    z.strictObject({
      title: z.nullable(z.string()),
      instrument: z.string(),
      parties: z.array(z.strictObject({ names: z.array(z.string()), isClient: z.boolean() })),
      terms: z.array(
        z.strictObject({ term: z.string(), summary: z.string(), evidence: z.array(QUOTE) }),
      ),
    }),
  prompt: ({ paragraphs, sources, client, language }) => ({
    system: withSources(
      SYSTEM,
      sources,
      "Give each term as it really stands, and say so where another paper sets or changes it.",
    ),
    user: asMessage({ paragraphs, sources, client, adviceLanguage: nameOf(language) }),
  }),
};
