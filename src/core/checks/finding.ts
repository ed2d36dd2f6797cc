import type { Contract } from "../contract/contract.ts";
import { placeOf, quoteOf, type Mention } from "../contract/mention.ts";
import type { Edit } from "../edit/edit.ts";
import type { Message } from "./message.ts";

/** "error" is for what is certainly wrong. */
export type Severity = "error" | "warning" | "info";

/** What a rule says. `check` turns it into a finding, and keeps its mend only if that verifies. */
export interface Fault {
  readonly severity: Severity;
  readonly message: Message;
  readonly evidence: readonly Mention[];
  /** Only where nothing else could be meant. */
  readonly mends?: readonly Mend[];
}

export interface Mend {
  readonly at: Mention;
  readonly text: string;
}

export interface Rule {
  readonly name: string;
  readonly check: (contract: Contract) => Fault[];
}

export interface Evidence {
  readonly block: string;
  /** The document's own characters, from `start` in that block. */
  readonly quote: string;
  readonly start: number;
  /** The clause that holds it; empty if none does. */
  readonly clause: string;
}

export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: Message;
  readonly evidence: readonly Evidence[];
  readonly edits: readonly Edit[];
}

export function evidenceOf({ clauseOf }: Pick<Contract, "clauseOf">, mention: Mention): Evidence {
  const { line } = mention;
  return {
    block: line.block.id,
    quote: quoteOf(mention),
    start: placeOf(mention).start,
    clause: clauseOf.get(line)?.address ?? "",
  };
}

const MOST_CARDS = 5;

/** Past a handful, faults of one kind become a single card. */
export function gathered(faults: readonly Fault[], severity: Severity, message: Message): Fault[] {
  return faults.length <= MOST_CARDS
    ? [...faults]
    : [{ severity, message, evidence: faults.flatMap(({ evidence }) => evidence.slice(0, 1)) }];
}
