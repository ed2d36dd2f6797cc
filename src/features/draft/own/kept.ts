import { understand } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { partiesOf } from "../../../core/contract/sides.ts";
import type { Block, Snapshot } from "../../../core/document/snapshot.ts";
import { citationKey } from "../../../core/proposal/kept/references.ts";
import { applyChanges } from "../../../core/text/change.ts";
import { seemsToName } from "../../../core/text/plain.ts";

/** What a clause leant on in the contract that it was taken from. */
export interface ClauseSource {
  /** The automatic number of each paragraph, or nothing. */
  readonly labels: readonly string[];
  /** Of the other clauses that it cites, by `citationKey`. */
  readonly headings: Readonly<Record<string, string>>;
  /** All the names of each party that it mentions. */
  readonly parties: readonly (readonly string[])[];
  /** Those that it uses and does not define. */
  readonly terms: readonly string[];
}

export interface KeptClause {
  readonly heading: string;
  readonly paragraphs: readonly string[];
  /** Missing from a drafted clause, one of the firm's, and one kept by an earlier release. */
  readonly source?: ClauseSource;
}

/** Some paragraphs of a contract, to be kept as a clause. Hidden words stay behind, or they would be typed in view. */
export function keptFrom(
  snapshot: Snapshot,
  blocks: readonly Block[],
): Required<Omit<KeptClause, "heading">> {
  const contract = understand(snapshot);
  const ids = new Set(blocks.map(({ id }) => id));
  const isInside = ({ line }: { line: Line }): boolean => ids.has(line.block.id);
  const paragraphs = blocks.map(({ text, spans }) =>
    applyChanges(
      text,
      spans.flatMap((span) => (span.kind === "hidden" ? { ...span, text: "" } : [])),
    ),
  );
  const words = paragraphs.join(" ");
  return {
    paragraphs,
    source: {
      labels: blocks.map(({ label }) => (/[\p{L}\p{N}]/u.test(label) ? label : "")),
      headings: Object.fromEntries(
        contract.references.flatMap((one) =>
          isInside(one) && one.status === "found" && one.target?.heading && !one.target.schedule
            ? [[citationKey(one), one.target.heading]]
            : [],
        ),
      ),
      parties: partiesOf(contract).filter((names) =>
        names.some((name) => seemsToName(words, name)),
      ),
      terms: contract.terms
        .filter(({ uses, definitions }) => uses.some(isInside) && !definitions.some(isInside))
        .map(({ name }) => name),
    },
  };
}

/** Its paragraphs, each with the number that it had. */
export const numberedLines = ({ paragraphs, source }: KeptClause): string[] =>
  paragraphs.map((text, at) => [source?.labels[at], text].filter(Boolean).join("\t"));
