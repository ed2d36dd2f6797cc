import { groupBy } from "../../group-by.ts";
import type { Contract } from "../contract.ts";
import { glossaryOf, type Gloss } from "../glossary.ts";
import type { Line } from "../lines.ts";
import { visibleTextOf } from "../visible.ts";
import { lengthOf, type Passage } from "./passages.ts";

/** A paragraph as a model is given it. */
export interface SentClause {
  readonly block: string;
  readonly label: string;
  readonly text: string;
}

const MOST_CONTEXT = 5000;

interface Lookup {
  readonly glossary: ReadonlyMap<string, readonly Gloss[]>;
  readonly linesOf: ReadonlyMap<string, readonly Line[]>;
}
const lookups = new WeakMap<Contract, Lookup>();

function lookupOf(contract: Contract): Lookup {
  const lookup = lookups.get(contract) ?? {
    glossary: glossaryOf(contract),
    linesOf: groupBy(contract.lines, ({ block }) => block.id),
  };
  lookups.set(contract, lookup);
  return lookup;
}

/** The passages' lines, with the clauses that they cite and the definitions that they use, as far as those fit. */
export function withContext(contract: Contract, passages: readonly Passage[]): Line[] {
  const lines = new Set(passages.flatMap((passage) => [...passage.leadIns, ...passage.lines]));
  const glosses = [...lines].flatMap(
    ({ block }) => lookupOf(contract).glossary.get(block.id) ?? [],
  );
  let room = MOST_CONTEXT;
  for (const { orders } of new Set(glosses)) {
    const fresh = orders
      .flatMap((order) => contract.lines[order] ?? [])
      .filter((line) => !lines.has(line));
    if (lengthOf(fresh) > room) continue;
    room -= lengthOf(fresh);
    for (const line of fresh) lines.add(line);
  }
  return [...lines];
}

/** The paragraphs that hold these lines, in the document's order. */
export function excerptOf(contract: Contract, lines: readonly Line[]): SentClause[] {
  const blocks = new Set(lines.toSorted((a, b) => a.order - b.order).map(({ block }) => block));
  return Array.from(blocks, ({ id, label }) => ({
    block: id,
    label,
    text: visibleTextOf(lookupOf(contract).linesOf.get(id) ?? []),
  }));
}

/** The same, less the labels that are empty. With no lines it is the whole contract. */
export const paragraphsOf = (
  contract: Contract,
  lines = contract.lines,
): (Omit<SentClause, "label"> & { readonly label?: string })[] =>
  excerptOf(contract, lines).map(({ block, label, text }) => ({
    block,
    ...(label && { label }),
    text,
  }));
