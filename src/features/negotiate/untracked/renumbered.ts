import type { Markup } from "../../../core/document/markup.ts";
import { isBreak, isRevised, type Paragraph } from "../../../core/document/pieces.ts";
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
    ...round.pieces.filter((one) => isBreak(one) && isRevised(one)).map((one) => one.block),
  ];
  for (const { old: was, fresh: now } of steps) {
    block = now?.block ?? block;
    const before = was && sent.snapshot.blocks[was.block];
    const after = now && received.snapshot.blocks[now.block];
    if (before?.depth !== after?.depth) causes.push(block);
  }
  causes.sort((a, b) => a - b);

  const jumps = new Set<number>();
  const latest = new Map<string, { block: number; shift: number }>();
  for (const { old: was, fresh: now } of steps) {
    const before = was && old?.get(was.block);
    const after = now && fresh?.get(now.block);
    if (!before || !after) continue;
    const last = latest.get(after.series) ?? { block: 0, shift: 0 };
    const shift = after.count - before.count;
    const cause = causes[firstWhere(causes, (at) => at >= last.block)] ?? Infinity;
    if (shift !== 0 && shift !== last.shift && cause > after.block) jumps.add(after.block);
    latest.set(after.series, { block: after.block, shift });
  }
  return jumps;
}
