import * as z from "zod/mini";
import {
  asMessage,
  DATA_ONLY,
  MOST_CHARACTERS,
  Paragraphs,
  QUOTE,
  short,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { HEADING, Heading, listOf, ON_HEADING, ON_TRAITS, TRAITS, Traits } from "./fields.ts";

const MOST_DEALS = 20;

const Deal = z.array(
  z.union([
    z.strictObject({ block: short, label: z.optional(short), text: z.string() }),
    /** A run of the template's paragraphs, by its first and last. */
    z.strictObject({ sameAsTemplate: z.array(short) }),
  ]),
);

const PrecedentsInput = z
  .strictObject({
    template: Paragraphs,
    deals: z.array(Deal).check(z.minLength(1), z.maxLength(MOST_DEALS)),
    weActFor: short,
  })
  .check(
    z.refine(
      ({ template, deals }) =>
        [template, ...deals]
          .flat()
          .reduce((sum, one) => sum + ("text" in one ? one.text.length : 0), 0) <= MOST_CHARACTERS,
    ),
  );

const Supported = z.object({
  evidence: listOf(z.object({ paper: z.number(), block: z.string(), quote: z.string() })),
  text: z.string(),
});

const PrecedentRule = z.extend(Traits, {
  title: z.string(),
  position: Supported,
  keptIn: listOf(z.number()),
  fallbacks: listOf(z.extend(Supported, { struckIn: listOf(z.number()) })),
  notes: listOf(Supported),
});

const PrecedentsOutput = z.extend(Heading, {
  rules: z.array(z.catch(z.nullable(PrecedentRule), null)),
});

export type PrecedentsInput = z.infer<typeof PrecedentsInput>;
export type PrecedentRule = z.infer<typeof PrecedentRule>;
export type Supported = z.infer<typeof Supported>;

const SYSTEM = `You are a senior lawyer who works out a negotiating playbook for one side, weActFor, from its template and some deals that it has signed. The template shows what we ask for, and the deals show how far we have given way. Read each deal through, schedules and special terms too, since a late clause may override an early one. Propose nothing that the papers do not show.

The template is paper 0, and the deals are papers 1, 2 and so on. In a deal, sameAsTemplate stands for the template's paragraphs from the first id to the last, word for word.

Each statement has "evidence" and then "text". Evidence is the words that show it, each copied character for character from one paragraph of the paper named, and never shortened with dots. The text makes sense alone, in the template's language, with "we" for our side. Copy each figure with its unit as the papers write it, and never convert or work one out: code counts a paper as support only if the paragraphs that you quote from it hold every figure of the text.

${ON_HEADING}

Make one rule for each term that matters in such a deal and could be met or failed on its own, whether or not any deal changed it. Pass over names, dates, prices and other particulars that each deal fills in, and boilerplate that none changed.
- title: a few words, with no figure.
- position: the template's term, with evidence from the template. Where a deal added a burden that the template does not have, the position is that there be none, with no evidence.
- keptIn: the deals in which the position holds in substance, and no other clause takes it away. Quote in the position's evidence any of them that words it differently.
- fallbacks: each different concession that a deal made, the best for us first, with evidence from every deal that made it. Deals with different figures are different fallbacks. Name no customer or deal in the text. Where the concession is that the template's words were struck out, list those deals in struckIn. A deal that is better for us, or only reworded, is no fallback.
- notes: what a colleague should know before relying on a fallback, where the papers show it: what we got in return, that a deal calls it exceptional, or that a deal did better than the template.
- priority: by what is at stake, and how firmly the deals held to it.
${ON_TRAITS}

${DATA_ONLY}`;

const SUPPORTED = {
  evidence: z.array(z.strictObject({ paper: z.number(), ...QUOTE.shape })),
  text: z.string(),
};

export const precedentsRole: Role<PrecedentsInput, z.infer<typeof PrecedentsOutput>> = {
  name: "precedents",
  room: 4,
  input: PrecedentsInput,
  output: PrecedentsOutput,
  replySchema: () =>
    z.strictObject({
      ...HEADING,
      rules: z.array(
        z.strictObject({
          title: z.string(),
          position: z.strictObject(SUPPORTED),
          keptIn: z.array(z.number()),
          fallbacks: z.array(z.strictObject({ ...SUPPORTED, struckIn: z.array(z.number()) })),
          notes: z.array(z.strictObject(SUPPORTED)),
          ...TRAITS,
        }),
      ),
    }),
  prompt: ({ template, deals, weActFor }) => ({
    system: SYSTEM,
    user: asMessage({
      "paper 0": template,
      ...Object.fromEntries(deals.map((deal, at) => [`paper ${String(at + 1)}`, deal])),
      weActFor,
    }),
  }),
};
