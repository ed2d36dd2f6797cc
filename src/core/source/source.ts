import type { Paper } from "../document/paper.ts";

/** A paper beside the contract. The pane stores it as it is. */
export interface Source extends Paper {
  /** True if the other side has it. Otherwise it is private, and nothing is written to them from it. */
  readonly isKnown: boolean;
  /** Of one too long to send whole: the ids of the blocks that a search found. */
  readonly excerpt?: readonly string[];
}

export const SOURCE_LIMITS = { count: 30, characters: 5_000_000 } as const;

const lengths = new WeakMap<Paper["snapshot"], number>();

export function charactersIn({ snapshot }: Paper): number {
  const length =
    lengths.get(snapshot) ?? snapshot.blocks.reduce((sum, { text }) => sum + text.length, 0);
  lengths.set(snapshot, length);
  return length;
}

/** Which limit these are past, if any. */
export const excessOf = (papers: readonly Paper[]): keyof typeof SOURCE_LIMITS | undefined =>
  papers.length > SOURCE_LIMITS.count
    ? "count"
    : papers.reduce((sum, one) => sum + charactersIn(one), 0) > SOURCE_LIMITS.characters
      ? "characters"
      : undefined;

export const knownAmong = (sources: readonly Source[] = []): Source[] =>
  sources.filter(({ isKnown }) => isKnown);

export const privateAmong = (sources: readonly Source[] = []): Source[] =>
  sources.filter(({ isKnown }) => !isKnown);
