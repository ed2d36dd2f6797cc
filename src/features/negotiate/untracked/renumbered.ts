import type { Markup } from "../../../core/document/markup.ts";
import { isBreak, revisionsIn, type Paragraph } from "../../../core/document/pieces.ts";
import { firstWhere } from "../../../core/first-where.ts";
import type { Step } from "../../../core/text/pair-up.ts";
import type { ThisRound } from "../changes/this-round.ts";

/**
 * The received blocks whose automatic count has jumped for no reason that shows. Numbers that only
 * follow such a jump, or a paragraph that came, went or changed its level, are no further change.
 */
export function recounted(
  sent: Markup,
  received: Markup,
  round: ThisRound,
  steps: readonly Step<Paragraph>[],
): Set<number> {
  const [old, fresh] = [sent, received].map(
    ({ appearance }) => new Map(appearance?.ordinals.map((one) => [one.block, one])),
  );
  let block = 0;
  const causes = [
    ...round.alterations.map((one) => one.block),
    ...round.pieces.flatMap((one) =>
      isBreak(one) && revisionsIn(one).length > 0 ? one.block : [],
    ),
    ...steps.flatMap(({ old: was, fresh: now }) => {
      block = now?.block ?? block;
      const [before, after] = [
        sent.snapshot.blocks[was?.block ?? -1],
        received.snapshot.blocks[now?.block ?? -1],
      ];
      return before?.depth === after?.depth ? [] : block;
    }),
  ].sort((a, b) => a - b);

  const jumps = new Set<number>();
  const latest = new Map<string, { block: number; shift: number }>();
  for (const { old: was, fresh: now } of steps) {
    const [before, after] = [old?.get(was?.block ?? -1), fresh?.get(now?.block ?? -1)];
    if (!before || !after) continue;
    const last = latest.get(after.series) ?? { block: 0, shift: 0 };
    const shift = after.count - before.count;
    const cause = causes[firstWhere(causes, (at) => at >= last.block)] ?? Infinity;
    if (shift !== 0 && shift !== last.shift && cause > after.block) jumps.add(after.block);
    latest.set(after.series, { block: after.block, shift });
  }
  return jumps;
}
