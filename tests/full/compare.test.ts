import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compareDocx } from "../../src/hosts/docx/compare/compare.ts";
import {
  CORPUS_FILES,
  corpusPath,
  expectNoNewValidatorError,
  SAMPLE_STEP,
  saveScratch,
} from "../support/corpus.ts";
import { faultsOf, randomPair } from "../support/versions/pairs.ts";

const SEED = Number(process.env.VERBATIM_SEED ?? 1);
const PAIRS = Number(process.env.VERBATIM_PAIRS ?? (SAMPLE_STEP === 1 ? 100 : 6));
/** Shares no factor with the number of files, so that a short run takes some of each kind. */
const STRIDE = 37;

it(
  "gives each version back from the redline of a random pair, or lists the difference",
  async () => {
    const tally = { exact: 0, "exact, with a listing": 0, listed: 0 };
    for (let pair = 0; pair < PAIRS; pair++) {
      const name = CORPUS_FILES[(pair * STRIDE) % CORPUS_FILES.length];
      const original = readFileSync(corpusPath("corpus", name));
      const { old, fresh, made } = randomPair(original, SEED * 100_000 + pair);
      const { bytes, unshown } = await compareDocx(old, fresh, "Comparer");
      const faults = faultsOf(bytes, "Comparer", old, fresh);
      // A listing excuses only the verdict that it speaks of, and a comment excuses neither.
      const excused = unshown.map(({ kind }) =>
        kind === "comment" ? "" : kind === "untracked" ? "rejected" : "accepted",
      ) as string[];
      expect(
        faults.filter(({ verdict }) => !excused.includes(verdict)),
        `${name}: ${made.join(", ")}`,
      ).toEqual([]);
      tally[
        faults.length > 0 ? "listed" : unshown.length > 0 ? "exact, with a listing" : "exact"
      ]++;
      await expectNoNewValidatorError(saveScratch(old), saveScratch(bytes));
    }
    console.table(tally);
    expect(PAIRS - tally.exact).toBeLessThanOrEqual(Math.ceil(PAIRS * 0.05));
  },
  PAIRS * 20_000,
);
