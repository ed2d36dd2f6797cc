import type { Markup } from "../../../core/document/markup.ts";
import { blocksNow, followBlocks, nearest } from "../answers/find-again.ts";
import type { Changes } from "../changes/changes.ts";
import { placeAt } from "../changes/place.ts";
import type { Round } from "../round.ts";
import { historyOf } from "./history-of.ts";
import type { History } from "./history.ts";

/** The history that the next round starts from, with each point followed through our answer into their next file. */
export function historyAfter(
  earlier: Round,
  changes: Changes,
  answered: Markup,
  received: Markup,
): History {
  const { round, points } = historyOf(earlier, changes, answered);
  const [out, back] = [
    followBlocks(earlier.received.snapshot, answered.snapshot),
    followBlocks(answered.snapshot, received.snapshot),
  ];
  const issues = new Map(changes.issues.map((issue) => [issue.id, issue]));
  const wasPlayed = points.some(({ turns }) => turns.some((turn) => turn.round === round));
  return {
    round: round + Number(wasPlayed),
    points: points.map((point) => {
      const sent = [
        ...point.blocks.flatMap((block) => out[block] ?? []),
        ...point.ids
          .flatMap((id) => issues.get(id) ?? [])
          .flatMap((issue) => blocksNow(issue, earlier.received, answered)),
      ];
      const blocks = [...new Set(sent.flatMap((block) => back[block] ?? []))].sort((a, b) => a - b);
      const place =
        blocks[0] === undefined
          ? { ...point.place, block: nearest(back, nearest(out, point.place.block)) }
          : placeAt(received.snapshot, blocks[0]);
      return { ...point, place, blocks, ids: [] };
    }),
  };
}
