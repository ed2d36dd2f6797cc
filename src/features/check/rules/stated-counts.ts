import { readClauseWord } from "../../../core/contract/clauses/clause-words.ts";
import { before, quoteOf } from "../../../core/contract/mention.ts";
import { endOf, perLanguage } from "../../../core/language/patterns.ts";
import type { Fault, CheckRule } from "../finding.ts";

const consistsOf = perLanguage(
  ({ any, references }) => new RegExp(`${any(references.consistsOf)}[^.]{0,45}$`),
);

/** Persian and Arabic contracts close by saying how many articles and notes they have. */
export const statedCounts: CheckRule = {
  name: "stated-count",
  check: ({ quantities, clauses }) =>
    quantities.flatMap((quantity): Fault | [] => {
      const { line, readings, unit } = quantity;
      const word = unit
        ? undefined
        : readClauseWord(
            line.lower,
            endOf(/\)?\s{0,3}/y, line.lower, quantity.end) ?? 0,
            line.language,
          );
      if (!word || !consistsOf(line.language).test(before(quantity, 220))) return [];
      const counted = clauses.filter(
        ({ marker, schedule }) =>
          marker.kind === word.kind && marker.line.language === line.language && !schedule,
      );
      if (counted.length === 0 || word.kind === "schedule" || readings.includes(counted.length))
        return [];
      const stated = { ...quantity, end: word.end };
      return {
        severity: "warning",
        message: { code: "wrong-count", stated: quoteOf(stated), count: counted.length },
        evidence: [stated],
      };
    }),
};
