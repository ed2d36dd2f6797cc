import { quoteOf } from "../../../core/contract/mention.ts";
import { statedCountsIn } from "../../../core/contract/stated-counts.ts";
import type { CheckRule, Fault } from "../finding.ts";

/** Persian and Arabic contracts close by saying how many articles and notes they have. */
export const statedCounts: CheckRule = {
  name: "stated-count",
  check: (contract) =>
    statedCountsIn(contract)
      .filter(({ quantity, counted }) => !quantity.readings.includes(counted.length))
      .map(({ words, counted }): Fault => ({
        severity: "warning",
        message: { code: "wrong-count", stated: quoteOf(words), count: counted.length },
        evidence: [words],
      })),
};
