import type { Contract } from "../../core/contract/contract.ts";
import { paragraphsOf, withContext } from "../../core/contract/retrieval/excerpt.ts";
import { inParts } from "../../core/contract/retrieval/parts.ts";
import { lengthOf } from "../../core/contract/retrieval/passages.ts";
import { indexOf } from "../../core/contract/retrieval/search.ts";
import { failureKey, type Outcome } from "../../model/outcome.ts";
import { figureFor, ruleFor } from "../playbook/index.ts";
import { cellGate, type Gated } from "./gate-cell.ts";
import { MOST_IN_CALL, type Said, type TableInput, type TableOutput } from "./roles/table.ts";
import {
  notChecked,
  type Cell,
  type Column,
  type Enquiry,
  type Gap,
  type Reading,
} from "./table.ts";

export type Call = (input: TableInput) => Promise<Outcome<TableOutput>>;

export interface Filled extends Pick<Reading, "party" | "parts"> {
  readonly cells: readonly Cell[];
  /** Of the last call that failed. */
  readonly failure?: Gap;
}

type Excerpt = Pick<TableInput, "paragraphs" | "extent">;
type Asked = readonly { readonly column: Column; readonly objection?: string }[];
/** What the model said of a column, or why its call failed. Undefined if it passed the column over. */
type Reply = Said | Gap | undefined;

/** In characters. Each is tried in turn while the model says that it was sent too much. */
const PART_LENGTHS = [200_000, 40_000, 10_000];
/** The parties and the date stand here, and most answers need them. */
const OPENING_LENGTH = 3000;
const LONGEST_NAME = 200;

/** Asks one contract the columns: in one call, and once more for any cell that code could not prove. */
export async function fillRow(contract: Contract, enquiry: Enquiry, call: Call): Promise<Filled> {
  const { columns, client, language } = enquiry;
  let party: string | null | undefined;
  let failure: Gap | undefined;

  async function ask(excerpt: Excerpt, asked: Asked): Promise<Reply[]> {
    if (asked.length === 0) return [];
    const inHalves = async (): Promise<Reply[]> => [
      ...(await ask(excerpt, asked.slice(0, asked.length >> 1))),
      ...(await ask(excerpt, asked.slice(asked.length >> 1))),
    ];
    if (asked.length > MOST_IN_CALL) return inHalves();
    const sent = asked.map(({ column, objection }, at) => ({
      id: `C${String(at + 1)}`,
      ...("rule" in column
        ? { rule: { ...ruleFor(column.rule), figure: figureFor(column.rule) } }
        : { question: column.question }),
      objection,
    }));
    const guidance = asked.some(({ column }) => "rule" in column)
      ? enquiry.guidance?.slice()
      : undefined;
    const reply = await call({ ...excerpt, columns: sent, guidance, weActFor: client, language });
    if (reply.kind === "truncated" && asked.length > 1) return inHalves();
    if (reply.kind !== "value") return asked.map(() => (failure = failureKey(reply)));
    if (client && excerpt.extent !== "part")
      party ??= reply.value.ourParty?.trim().slice(0, LONGEST_NAME) || null;
    return sent.map(({ id }) => reply.value.cells.find((one) => one?.id === id) ?? undefined);
  }

  async function decide(excerpt: Excerpt, wanted: readonly Column[]): Promise<Cell[]> {
    const gate = cellGate(contract, excerpt.paragraphs, enquiry);
    async function gated(asked: Asked): Promise<(Gated & { column: Column })[]> {
      const replies = await ask(excerpt, asked);
      return asked.map(({ column }, at) => {
        const reply = replies[at];
        if (typeof reply === "string") return { column, cell: notChecked(reply) };
        if ("rule" in column && !party) return { column, cell: notChecked("party") };
        return { column, ...gate(column, reply) };
      });
    }
    const first = await gated(wanted.map((column) => ({ column })));
    const second = await gated(first.filter(({ objection }) => objection));
    return first.map(({ column, cell }) => {
      const again = second.find((one) => one.column === column)?.cell;
      // A first answer that stands, with its marks, is better than none.
      return !again || (again.gap && !cell.gap) ? cell : again;
    });
  }

  /** Every part is asked every column, and a last call decides from the clauses that they quoted. */
  async function decideInParts(length: number): Promise<Filled> {
    const parts = inParts(contract, length);
    const quoted = new Set<string | null | undefined>();
    const gaps = new Map<Column, Gap>();
    const open = (): Column[] => columns.filter((column) => !gaps.has(column));
    for (const passages of parts) {
      const paragraphs = paragraphsOf(contract, withContext(contract, passages));
      const [gate, wanted] = [cellGate(contract, paragraphs, enquiry), open()];
      const asked = wanted.map((column) => ({ column }));
      const replies = await ask({ paragraphs, extent: "part" }, asked);
      wanted.forEach((column, at) => {
        // What an unread part holds could change any answer.
        const reply = replies[at] ?? "invalid";
        if (typeof reply === "string") gaps.set(column, reply);
        else
          for (const { block } of [...reply.quotes, ...gate(column, reply).cell.quotes])
            quoted.add(block);
      });
    }
    let room = OPENING_LENGTH;
    const gathered = indexOf(contract).passages.filter(
      ({ lines }, at) =>
        (room -= lengthOf(lines)) >= 0 ||
        at === 0 ||
        lines.some(({ block }) => quoted.has(block.id)),
    );
    const paragraphs = paragraphsOf(contract, withContext(contract, gathered));
    const wanted = open();
    const decided = await decide({ paragraphs, extent: "gathered" }, wanted);
    return {
      parts: parts.length,
      cells: columns.map(
        (column) => decided[wanted.indexOf(column)] ?? notChecked(gaps.get(column) ?? "invalid"),
      ),
    };
  }

  const whole: Excerpt = { paragraphs: paragraphsOf(contract), extent: "whole" };
  let filled: Filled = { cells: await decide(whole, columns) };
  for (const length of PART_LENGTHS.filter((one) => one < lengthOf(contract.lines))) {
    if (!filled.cells.some(({ gap }) => gap === "too-long")) break;
    failure = undefined;
    filled = await decideInParts(length);
  }
  return { ...filled, party, failure };
}
