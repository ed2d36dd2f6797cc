import type { Contract } from "../contract/contract.ts";
import { recount } from "../contract/deal/restate.ts";
import { editFor, type Mend } from "../contract/mend.ts";
import { quoteOf, trimmed } from "../contract/mention.ts";
import { statedCountsIn } from "../contract/stated-counts.ts";
import type { Edit } from "../edit/edit.ts";
import { groupBy } from "../group-by.ts";
import type { Site } from "./clause-site.ts";
import { citationAfter, headAfter, subheadAfter, typedHeadOf } from "./next-number.ts";

/**
 * What else must change when new clauses go in at these sites: the closing clauses' numbers, the
 * references to them, and any stated count of articles. Undefined if a typed number cannot be changed.
 */
export function makeRoom(contract: Contract, sites: readonly Site[]): Edit[] | undefined {
  const { snapshot } = contract;
  const pushed = groupBy(
    sites.flatMap((site) => site.pushed),
    (clause) => clause,
  );
  const heads = [...pushed].flatMap(([clause, { length: steps }]): Mend[] =>
    [clause, ...clause.children]
      .map((one) => ({
        one,
        text: one === clause ? headAfter(one, steps) : subheadAfter(one, steps),
      }))
      .filter(({ one, text }) => text !== typedHeadOf(one))
      .map(({ one: { marker }, text }) => ({
        at: trimmed({ line: marker.line, start: 0, end: marker.end }),
        text: text.trim(),
      })),
  );
  const references = [...pushed].flatMap(([clause, { length: steps }]) =>
    contract.references
      .filter(({ target }) => target && clause.lines.includes(target.marker.line))
      .map(({ number }): Mend => ({
        at: number,
        text: citationAfter(quoteOf(number), clause, steps),
      })),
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
