import fc from "fast-check";
import { expect, it } from "vitest";
import { overlapFinder } from "./mention.ts";
import { overlaps } from "../text/characters.ts";

const range = fc.tuple(fc.nat(60), fc.nat(20)).map(([start, length]) => ({
  start,
  end: start + length,
}));

it("finds every range that overlaps, though they be nested, empty or out of order", () => {
  fc.assert(
    fc.property(fc.array(range), range, (ranges, wanted) => {
      expect(overlapFinder(ranges)(wanted)).toEqual(
        ranges.filter((one) => overlaps(one, wanted)).sort((a, b) => a.start - b.start),
      );
    }),
    { seed: 1 },
  );
});
