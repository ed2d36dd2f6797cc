import fc from "fast-check";
import { expect, it } from "vitest";
import { applyChanges } from "./change.ts";
import { commonSubsequence } from "./common-subsequence.ts";
import { diffExactly } from "./exact-diff.ts";
import { diffWords } from "./word-diff.ts";

const words = (count: number, kinds: number, seed: number): string[] =>
  fc.sample(fc.noBias(fc.nat(kinds - 1)), { numRuns: count, seed }).map((id) => `w${String(id)}`);
/** Changes every nth word to another that both lists have. */
const altered = (list: string[], every: number): string[] =>
  list.map((word, at) => (at % every ? word : word === "w0" ? "w1" : "w0"));

const prose = words(12_000, 400, 1);
const refrain = Array.from({ length: 12_000 }, (_, at) => `w${String(at % 11)}`);

it.each([
  ["scattered changes", prose, altered(prose, 10), 10_800],
  ["changes too close for a long run", prose, altered(prose, 3), 8000],
  ["a long insertion", prose, altered(prose, 10).toSpliced(500, 0, ...words(5000, 400, 2)), 10_800],
  ["a long deletion", prose, altered(prose, 10).toSpliced(500, 5000), 6300],
  ["a moved passage", prose, altered([...prose.slice(2000), ...prose.slice(0, 2000)], 10), 9000],
  ["one sentence over and over", refrain, altered(refrain, 10), 10_800],
  ["a rewrite", prose, words(3000, 400, 3), 0],
])("keeps what long lists share, in order, through %s", (_, old, fresh, shared) => {
  const pairs = commonSubsequence(old, fresh);
  const isSound = pairs.every(([i, j], at) => {
    const [lastOld, lastFresh] = pairs[at - 1] ?? [-1, -1];
    return old[i] === fresh[j] && i > lastOld && j > lastFresh;
  });
  expect(isSound).toBe(true);
  expect(pairs.length).toBeGreaterThanOrEqual(shared * 0.995);
});

it.each([diffExactly, diffWords])("marks only the words that differ, however many", (diff) => {
  const [before, after] = [prose.join(" "), altered(prose, 10).join(" ")];
  const changes = diff(before, after);
  expect(applyChanges(before, changes)).toBe(after);
  const struck = changes.reduce((sum, { start, end }) => sum + end - start, 0);
  expect(struck).toBeLessThan(before.length / 10);
});
