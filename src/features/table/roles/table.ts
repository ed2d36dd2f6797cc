import * as z from "zod/mini";
import { Working } from "../../../core/proposal/gates/workings.ts";
import {
  asMessage,
  DATA_ONLY,
  Instructions,
  Language,
  nameOf,
  Paragraphs,
  Prose,
  QUOTE,
  Quote,
  short,
} from "../../../model/fields.ts";
import type { Role } from "../../../model/role.ts";
import { HOW_TO_SET_A_SUM, WORKINGS } from "../../../model/sums.ts";
import { Guidance, RuleFields } from "../../playbook/index.ts";
import { VERDICTS } from "../table.ts";

export const MOST_IN_CALL = 50;
const STATUSES = ["answered", "not-found", ...VERDICTS] as const;

const Asked = z.strictObject({
  id: short,
  question: z.optional(Instructions),
  rule: z.optional(z.extend(RuleFields, { figure: z.optional(short) })),
  /** What code held against its last answer. */
  objection: z.optional(Prose),
});

const TableInput = z.strictObject({
  paragraphs: Paragraphs,
  extent: z.enum(["whole", "part", "gathered"]),
  columns: z.array(Asked).check(z.minLength(1), z.maxLength(MOST_IN_CALL)),
  guidance: Guidance,
  weActFor: z.optional(short),
  language: Language,
});

const Said = z.object({
  id: short,
  quotes: z.array(Quote).check(z.maxLength(50)),
  figure: z.nullish(Quote),
  workings: z.nullish(z.array(Working).check(z.maxLength(20))),
  note: z.nullish(Instructions),
  status: z.enum(STATUSES),
  fallback: z.nullish(z.number()),
  answer: z.nullish(Instructions),
});

/** One malformed cell must not cost the others. */
const TableOutput = z.object({
  ourParty: z.nullish(z.string()),
  cells: z.array(z.catch(z.nullable(Said), null)).check(z.maxLength(4 * MOST_IN_CALL)),
});

export type TableInput = z.infer<typeof TableInput>;
export type TableOutput = z.infer<typeof TableOutput>;
export type Said = z.infer<typeof Said>;

export const SYSTEM = `You are a senior lawyer doing due diligence. You fill in one contract's row of a table whose columns are asked of many contracts. Read all that you are given first. An answer may stand in a definition, a schedule, a signature block or a clause under another heading, and a later clause or an amendment may change it. Answer from this contract alone, by what its words do and not by what they are called, and never from what is usual or what the general law would supply.

ourParty: if weActFor is given, the party to this contract that has that name or plays that role, as the contract calls it. Null if weActFor is absent, or if no party or more than one fits. In a column, "we" and <us> are that party.

cells: one for each of "columns", with its id. A column has a question, which may be no more than a subject, or a rule of our playbook, which its notes and the playbook's guidance qualify. Fill the fields in order:
- quotes: the words that decide it, the most telling first, and seldom more than three. Each is a sentence or the operative part of one, or a whole cell of a table, copied character for character from the one paragraph whose id is block, and never shortened with dots. A label is an automatic number and is not part of the text. Quote every figure and date that you use. Empty only where the contract is silent.
- figure: if the rule has "figure", the one amount or period that governs that subject for the party concerned, with its unit; otherwise null. Code compares it with the rule.
- workings: every date or sum that you derive, such as the day on which a term ends; otherwise empty. ${HOW_TO_SET_A_SUM} In note and answer, write {1}, {2} and so on for a result: code puts in the date, or the bare number, to which you add the unit.
- note: at most two short sentences with what a colleague must know besides the answer: whom it binds, its conditions and exceptions, a conflict between clauses, or the reason for a verdict. Where nothing is found, what comes nearest, if anything does. Empty if there is nothing to add. No paragraph ids.
- status: for a question, "answered" if words of the contract settle it, and "not-found" if the contract does not deal with it. Silence is "not-found", and never "No". For a rule, "meets" if the contract is in substance as good for us as the position, or is silent where silence suits us or mayBeAbsent is true; "fallback" if it reaches only a fallback; "unacceptable" if it reaches none; "missing" if it needs a clause on the matter and has none; "not-applicable" if the rule has no bearing on this kind of deal.
- fallback: the number, from 1, of the best fallback reached, or null.
- answer: for a question that is answered, the bare answer in a few words, so that the column can be sorted and filtered: just yes or no where the question allows it, and otherwise the name, the date, or the amount or period in digits with its unit. Give a date as day, month by name and year, in the contract's own calendar. If the contract leaves the value blank or blacked out, or can be read two ways, say that. Otherwise empty.

Code checks that each quote stands in its paragraph, and that each figure, date and name in answer and note stands in the paragraphs that you quote or is a working's result. Use quotation marks only for words copied exactly. If a column has "objection", your last answer to it failed that check: give it again, mended.

extent is "whole" if you have the whole contract. "part" is one part of a long one: quote whatever in it bears on each column, even if it does not settle it. "gathered" is the opening of a long contract and the clauses that a reading of all its parts found to bear on the columns: decide from them as from the whole.

Write note and answer in answerLanguage, and leave quotes in the contract's. ${DATA_ONLY}`;

export const tableRole: Role<TableInput, TableOutput> = {
  name: "table",
  room: 4,
  input: TableInput,
  output: TableOutput,
  replySchema: () =>
    z.strictObject({
      ourParty: z.nullable(z.string()),
      cells: z.array(
        z.strictObject({
          id: z.string(),
          quotes: z.array(QUOTE),
          figure: z.nullable(QUOTE),
          workings: WORKINGS,
          note: z.string(),
          status: z.enum(STATUSES),
          fallback: z.nullable(z.number()),
          answer: z.string(),
        }),
      ),
    }),
  // Here it is the columns that are the same from call to call, so they go first, for a service's cache.
  prompt: ({ columns, guidance, weActFor, language, extent, paragraphs }) => ({
    system: SYSTEM,
    user: asMessage({
      weActFor,
      answerLanguage: nameOf(language),
      guidance,
      columns,
      extent,
      paragraphs,
    }),
  }),
};
