import { understand, type Contract } from "../../../core/contract/contract.ts";
import type { Evidence } from "../../../core/contract/evidence.ts";
import { blockIndex, blocksAt, layOut } from "../../../core/document/snapshot.ts";
import type { VerifiedEdit } from "../../../core/edit/verify.ts";
import { shift } from "../../../core/text/change.ts";
import { measure } from "../../playbook/index.ts";
import { ruleId } from "../../review/index.ts";
import { followBlocks } from "../answers/find-again.ts";
import { rankOf } from "../answers/stance.ts";
import type { Bearing } from "./advice.ts";
import type { Advising } from "./advising.ts";
import { rankFigure } from "./figures.ts";
import { blocksOf, withAnswers, type Gated } from "./gated.ts";
import { bearingsOn } from "./limits.ts";

/** Sends back each counter whose figure, in the contract as answered, would go past the next fallback. */
export function proveFigures(work: Advising, gated: readonly Gated[]): Gated[] {
  if (!gated.some(({ counter }) => counter)) return [...gated];
  const after = understand(withAnswers(work, gated));
  return gated.map((one) => {
    const { point, said, draft, counter } = one;
    if (!draft || !counter) return one;
    const offers = [];
    for (const bearing of bearingsOn(work, point)) {
      const { rule, limit } = bearing;
      const ranks = ranksAfter(work, one, bearing, after);
      if (ranks.some((rank) => rank > limit))
        return {
          point,
          said,
          objection: `Code compared the figure that would stand with the limit of ${ruleId(rule)}, and it goes beyond it.`,
        };
      offers.push({ rule, limit, isProved: ranks.length > 0 });
    }
    return { ...one, draft: { ...draft, offers } };
  });
}

/** Every reading of a rule's figure that code can make, so that the drafter's own word is not the only one. */
function ranksAfter(
  { contract, playbook, sides }: Advising,
  { point, said, counter }: Gated,
  { rule: place, figure }: Bearing,
  after: Contract,
): number[] {
  const [rule, edits] = [playbook.rules[place], counter?.edits ?? []];
  if (!rule) return [];
  const blocks = blocksAfter(contract, after, [...point.blocks, ...blocksOf(edits)]);
  const rankIn = (quote: string, where = blocks, version = after): number[] =>
    [rankFigure(version, rule, quote, where)?.rank ?? []].flat();

  const stated = (said?.figures ?? []).flatMap((one) =>
    one.rule === ruleId(place) ? rankIn(one.quote) : [],
  );
  const written =
    stated.length > 0 || !figure
      ? []
      : (said?.edits ?? []).flatMap(({ replacement }) => rankIn(replacement));
  const left =
    figure &&
    point.blocks.includes(blockIndex(figure.block)) &&
    !edits.some((edit) => rewrites(edit, figure))
      ? rankIn(figure.quote, [blockIndex(figure.block)], contract)
      : [];
  const measured = rule.measure === "presence" ? undefined : measure(after, sides, rule);
  const isHere = measured?.evidence.some(({ block }) => blocks.includes(blockIndex(block)));
  return [...stated, ...written, ...left, ...(measured && isHere ? [rankOf(measured, rule)] : [])];
}

/** Where these blocks are in the amended contract, with any new ones that follow them. */
function blocksAfter(
  before: Contract,
  { snapshot }: Contract,
  blocks: readonly number[],
): number[] {
  const indexes = followBlocks(before.snapshot, snapshot);
  const old = new Set(indexes);
  return blocks.flatMap((block) => {
    const found = [indexes[block] ?? []].flat();
    for (let next = (found[0] ?? Infinity) + 1; next in snapshot.blocks && !old.has(next); next++)
      found.push(next);
    return found;
  });
}

function rewrites(
  { snapshot, place, changes }: VerifiedEdit,
  { block, start, quote }: Evidence,
): boolean {
  const origin = layOut(blocksAt(snapshot.blocks, place)).find(
    (one) => one.block.id === block,
  )?.start;
  return (
    origin !== undefined &&
    shift(changes, place.start - origin).some(
      (one) => one.start < start + quote.length && start < one.end,
    )
  );
}
