import type { Contract } from "../../core/contract/contract.ts";
import { keyTermsOf, type KeyTerm } from "../../core/contract/deal/key-terms.ts";
import { evidenceOf, type Evidence } from "../../core/contract/evidence.ts";
import { wholeOf } from "../../core/contract/mention.ts";
import { textOfExtract, type Extract } from "../../core/contract/retrieval/extracts.ts";
import { partiesOf } from "../../core/contract/sides.ts";

export interface FoundClause {
  readonly block: string;
  /** Its address; empty where the text is not numbered. */
  readonly label: string;
  readonly text: string;
}

export function foundClause({ clauseOf }: Contract, extract: Extract): FoundClause {
  const [first, last] = [extract.sentences[0]?.line, extract.sentences.at(-1)?.line];
  return {
    block: first?.block.id ?? "",
    label: (last && clauseOf.get(last)?.address) ?? "",
    text: textOfExtract(extract),
  };
}

export interface KeyFact {
  readonly term: KeyTerm["term"] | "title" | "party";
  readonly evidence: readonly Evidence[];
}

/** The answer to a question about the whole document, in its own words. */
export function keyFactsOf(contract: Contract): KeyFact[] {
  const names = partiesOf(contract).flat();
  const parties = contract.parties
    .map(({ role, name }) =>
      [role, name].flatMap((mention) => (mention ? evidenceOf(contract, mention) : [])),
    )
    .filter((evidence) => evidence.some(({ quote }) => names.includes(quote)));
  return [
    ...contract.lines
      .slice(0, 1)
      .map((line): KeyFact => ({ term: "title", evidence: [evidenceOf(contract, wholeOf(line))] })),
    ...parties.map((evidence): KeyFact => ({ term: "party", evidence })),
    ...keyTermsOf(contract),
  ];
}
