import { understand, type Contract } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { align } from "../../../core/document/align.ts";
import type { Block, Snapshot } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";

/** A contract before and after some edits. */
export interface Revision {
  readonly old: Contract;
  readonly fresh: Contract;
  /** For each old block, its index now, reworded or not. Undefined if it has gone. */
  readonly indexes: readonly (number | undefined)[];
  /** The lines that an old line's block now has. */
  readonly linesFor: (line: Line) => readonly Line[];
}

const MOST_SKIPPED = 50;
const LEAST_SHARED = 0.4;

export function revisionOf(before: Snapshot, after: Snapshot): Revision {
  const [old, fresh] = [understand(before), understand(after)];
  const indexes = pairBlocks(old, fresh);
  const byIndex = groupBy<Line, number | undefined>(fresh.lines, ({ index }) => index);
  return { old, fresh, indexes, linesFor: ({ index }) => byIndex.get(indexes[index]) ?? [] };
}

export const isUnchanged = ({ linesFor }: Revision, line: Line): boolean =>
  linesFor(line).some(({ text }) => text === line.text);

/** Unchanged paragraphs pair by their text, and those between them by order and shared words. */
function pairBlocks(old: Contract, fresh: Contract): (number | undefined)[] {
  const [before, after] = [old.snapshot, fresh.snapshot];
  const labels = new Set([old, fresh].flatMap(bareLabelsIn));
  const keysOf = ({ blocks }: Snapshot, side: string): string[] =>
    blocks.map((block) => (labels.has(block) ? side : block.part + block.text));
  const indexes = align(keysOf(before, "old"), keysOf(after, "fresh"));
  let [from, freshFrom] = [0, 0];
  for (const [to, freshTo] of [...indexes, after.blocks.length].entries()) {
    if (freshTo === undefined) continue;
    const pairs = pairRun(
      before.blocks.slice(from, to),
      after.blocks.slice(freshFrom, freshTo),
      labels,
    );
    for (const [step, other] of pairs) indexes[from + step] = freshFrom + other;
    [from, freshFrom] = [to + 1, freshTo + 1];
  }
  return indexes;
}

/** "Article 6" alone on its line heads another clause after a renumbering, so it pairs last, with the latest that it can. */
const bareLabelsIn = ({ clauses }: Contract): Block[] =>
  clauses.flatMap(({ marker: { line, typed, end } }) =>
    typed && !/\p{L}/u.test(line.text.slice(end)) && !line.block.text.includes("\n")
      ? line.block
      : [],
  );

function pairRun(
  old: readonly Block[],
  fresh: readonly Block[],
  labels: ReadonlySet<Block>,
): [number, number][] {
  if (old.length === fresh.length) return old.map((_, step) => [step, step]);
  const [oldWords, freshWords] = [old.map(wordsIn), fresh.map(wordsIn)];
  const isLabel = old.map((block) => labels.has(block));
  const rankOf = ({ step }: { step: number }): number => Number(isLabel[step]);
  const candidates = oldWords
    .flatMap((words, step) => {
      const first = Math.max(step - MOST_SKIPPED, 0);
      return freshWords
        .slice(first, step + MOST_SKIPPED)
        .map((others, at) => ({ step, other: first + at, share: shareOf(words, others) }));
    })
    .filter(({ share }) => share >= LEAST_SHARED)
    .sort((a, b) => rankOf(a) - rankOf(b) || b.share - a.share || rankOf(a) * (b.other - a.other));
  const pairs: [number, number][] = [];
  // The likeliest first, so that a deleted clause cannot claim its reworded neighbour.
  for (const { step, other } of candidates)
    if (pairs.every(([a, b]) => (a - step) * (b - other) > 0)) pairs.push([step, other]);
  return pairs;
}

const wordsIn = ({ text }: Block): Set<string> => new Set(text.match(/[\p{L}\p{M}]+/gu));

const shareOf = (a: ReadonlySet<string>, b: ReadonlySet<string>): number =>
  (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
