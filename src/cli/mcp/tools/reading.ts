import * as z from "zod";
import { understand } from "../../../core/contract/contract.ts";
import { forModel } from "../../../core/contract/for-model.ts";
import { finderOf } from "../../../core/contract/retrieval/find.ts";
import { blockIndex } from "../../../core/document/snapshot.ts";
import { textForModel } from "../../../core/edit/withheld.ts";
import { foundClause } from "../../../features/ask/found.ts";
import { blocksOfClauses } from "../../../library/choices.ts";
import { MAX_INSTRUCTION_LENGTH } from "../../../model/fields.ts";
import { Cursor, cutTo, PAGE, pageOf } from "../paging.ts";
import { mistake } from "../refusal.ts";
import { FilePath, tool } from "../tool.ts";

/** A paragraph that would fill a page by itself is given in pieces, cut after a space. */
const PIECE = /[^]{1,8000}$|[^]{1,8000}\s|[^]{1,8000}/gu;
const LONGEST_FOUND = 1000;

const readContract = tool({
  name: "read_contract",
  title: "Read a contract or another paper",
  description:
    "Gives a page of a file's paragraphs, as they would read with every tracked change accepted. Go on with nextCursor until there is none. Empty paragraphs are left out, and a very long one comes in pieces with the same block.",
  input: z.strictObject({
    file: FilePath,
    clause: z.string().max(200).optional().describe('Only this clause and its sub-clauses: "7.1".'),
    from: z.string().max(20).optional().describe('The block to start at: "b120".'),
    cursor: Cursor,
  }),
  output: z.object({
    blocks: z.array(
      z.object({
        block: z.string().describe("Its id in this file, for an edit."),
        label: z.string().optional().describe("An automatic number, which cannot be quoted."),
        text: z.string(),
        part: z.string().optional().describe("Such as footnote or header. Absent for the body."),
        cell: z.object({ row: z.int(), column: z.int() }).optional(),
        page: z.int().optional(),
        sheet: z.string().optional(),
        hasWithheld: z
          .literal(true)
          .optional()
          .describe("“[…]” stands in it for text that is hidden or addressed to an AI."),
      }),
    ),
    warnings: z.array(z.string()).describe("What was not read."),
    ...PAGE,
  }),
  async run({ file, clause, from, cursor }, { read }) {
    const { snapshot, seen, warnings } = await read(file);
    const first = from === undefined ? 0 : blockIndex(from);
    if (from !== undefined && snapshot.blocks[first]?.id !== from)
      throw mistake(`There is no block ${from}. The last is b${String(snapshot.blocks.length)}.`);
    const within =
      clause === undefined
        ? undefined
        : new Set(blocksOfClauses(seen, [clause], { mistake }).map(({ id }) => id));
    const pieces = snapshot.blocks
      .slice(first)
      .filter(({ id, text, isOffPage }) => !isOffPage && text.trim() && (within?.has(id) ?? true))
      .flatMap((block) => {
        const { id, label, part, cell, page, sheet } = block;
        const whole = textForModel(snapshot, block);
        return Array.from(whole.matchAll(PIECE), ([text]) => ({
          ...{ block: id, label: forModel(label) || undefined, text, cell, page },
          part: part === "body" ? undefined : part,
          sheet: sheet && forModel(sheet),
          hasWithheld: whole === block.text ? undefined : (true as const),
        }));
      });
    const { items, ...page } = pageOf(pieces, cursor);
    return { blocks: items, warnings, ...page };
  },
});

const searchContract = tool({
  name: "search_contract",
  title: "Find the clauses on a subject",
  description:
    "Finds passages by their words and by legal synonyms, the best first. Finding none does not prove that the contract is silent.",
  input: z.strictObject({
    file: FilePath,
    query: z.string().trim().min(1).max(MAX_INSTRUCTION_LENGTH),
    limit: z.int().min(1).max(20).default(10),
  }),
  output: z.object({
    passages: z.array(z.object({ block: z.string(), clause: z.string(), text: z.string() })),
    warnings: z.array(z.string()).describe("What was not read."),
  }),
  async run({ file, query, limit }, { read }) {
    const { seen, warnings } = await read(file);
    const contract = understand(seen);
    const passages = finderOf(contract)
      .find(query)
      .slice(0, limit)
      .map((extract) => foundClause(contract, extract))
      .map(({ block, label, text }) => ({
        block,
        clause: label,
        text: cutTo(text, LONGEST_FOUND),
      }));
    return { passages, warnings };
  },
});

export const readingTools = [readContract, searchContract];
