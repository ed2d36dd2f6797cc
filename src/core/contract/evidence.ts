import type { Contract } from "./contract.ts";
import { placeOf, quoteOf, type Mention } from "./mention.ts";

/** "error" is for what is certainly wrong. */
export type Severity = "error" | "warning" | "info";

export interface Evidence {
  readonly block: string;
  /** The document's own characters, from `start` in that block. */
  readonly quote: string;
  readonly start: number;
  /** The clause that holds it; empty if none does. */
  readonly clause: string;
  /** Set where it stands in a paper beside the contract. */
  readonly source?: SourcePlace;
}

export interface SourcePlace {
  /** Of the file. */
  readonly name: string;
  readonly isKnown: boolean;
  readonly isScanned?: true;
  readonly page?: number;
  readonly sheet?: string;
  readonly row?: number;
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
