import fc from "fast-check";
import { expect, it } from "vitest";
import { occurrencesIn } from "./occurrences.ts";

const byHand = (text: string, needle: string) =>
  Array.from({ length: text.length }, (_, at) => at).filter((at) => text.startsWith(needle, at));

it("finds every occurrence in order, before and after it has an index", () => {
  const phrases = fc.array(fc.constantFrom("thebuyer", "خریدار", "shall", "a", "\n"), {
    minLength: 10,
    size: "medium",
  });
  const cuts = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 12, max: 30 })), { minLength: 40 });
  fc.assert(
    fc.property(phrases, cuts, (words, places) => {
      const text = words.join("");
      const find = occurrencesIn(text);
      for (const [at, length] of places) {
        // One that wraps round the end may stand nowhere.
        const needle = (text + text).slice(at % text.length).slice(0, length);
        expect([...find(needle)]).toEqual(byHand(text, needle));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

it("finds a quote beside a long run of one character", () => {
  const find = occurrencesIn(`${"_".repeat(50_000)}signed`);

  for (let search = 0; search < 20; search++)
    expect([...find(`${"_".repeat(20)}signed`)]).toEqual([49_980]);
});
