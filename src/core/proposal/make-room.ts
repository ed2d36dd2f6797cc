import type { Clause } from "../contract/clauses/clauses.ts";
import type { Contract } from "../contract/contract.ts";
import { recount } from "../contract/deal/restate.ts";
import { editFor, type Mend } from "../contract/mend.ts";
import { quoteOf, trimmed } from "../contract/mention.ts";
import { statedCountsIn } from "../contract/stated-counts.ts";
import type { Edit } from "../edit/edit.ts";
import { groupBy } from "../group-by.ts";
import type { Site } from "./clause-site.ts";
import { headAfter, isReversed, numberAfter, subheadAfter, typedHeadOf } from "./next-number.ts";

const partsOf = ({ children }: Clause): Clause[] =>
  children.flatMap((child) => [child, ...partsOf(child)]);

/**
 * What else must change when new clauses go in at these sites: the later clauses' numbers, the
 * references to them, and any stated count of articles. Undefined if a typed number cannot be changed.
 */
export function makeRoom(contract: Contract, sites: readonly Site[]): Edit[] | undefined {
  const [{ snapshot }, reversed] = [contract, isReversed(contract.clauses)];
  const pushed = groupBy(
    sites.flatMap((site) => site.pushed),
    (clause) => clause,
  );
  const heads = [...pushed].flatMap(([clause, { length: steps }]): Mend[] =>
    [clause, ...partsOf(clause)]
      .map((one) => ({
        one,
        text: one === clause ? headAfter(one, steps) : subheadAfter(one, clause, steps, reversed),
      }))
      .filter(({ one, text }) => text !== typedHeadOf(one))
      .map(({ one: { marker }, text }) => ({
        at: trimmed({ line: marker.line, start: 0, end: marker.end }),
        text: text.trim(),
      })),
  );
  const references = [...pushed].flatMap(([clause, { length: steps }]) =>
    contract.references
      // In "paragraph 2 of Article 5", only the article's number moves.
      .filter(
        ({ target, steps: cited }) =>
          target === clause || (target && cited.length > 1 && partsOf(clause).includes(target)),
      )
      .map(({ number }): Mend => ({
        at: number,
        text: numberAfter(quoteOf(number), clause, steps, reversed),
      }))
      .filter(({ at, text }) => text !== quoteOf(at)),
  );
  const counts = statedCountsIn(contract).flatMap(({ quantity, words, counted }) => {
    const added = sites.filter(({ sibling }) => sibling && counted.includes(sibling)).length;
    return (added > 0 && recount(quantity, words, counted.length + added)) || [];
  });

  const needed = heads.map((mend) => editFor(snapshot, mend));
  // A reference that is a field cannot be edited, and Word updates it.
  const others = [...references, ...counts].flatMap((mend) => editFor(snapshot, mend) ?? []);
  return needed.every((edit) => edit !== undefined) ? [...needed, ...others] : undefined;
}
