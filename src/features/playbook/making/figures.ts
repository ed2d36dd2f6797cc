import type { Contract } from "../../../core/contract/contract.ts";
import { mainLanguageOf } from "../../../core/contract/profile.ts";
import { quoteOf } from "../../../core/contract/mention.ts";
import { unsourcedFinder } from "../../../core/proposal/gates/sources.ts";
import { standsIn } from "../../../core/proposal/gates/values.ts";

/** The amounts, periods, dates, addresses and stray digits of `text` that none of `sources` has. */
export function figuresBeyond(text: string, sources: readonly string[], paper: Contract): string[] {
  const language = mainLanguageOf(paper);
  const unsourcedIn = unsourcedFinder({
    sources,
    contract: paper,
    languages: [language],
    // A table has the unit in a column's heading, and the number in a cell.
    takesBareNumbers: true,
    tracesDigits: true,
    settle: (fact) =>
      fact.kind === "name" || (fact.kind === "reference" && standsIn(paper, fact)) || undefined,
  });
  return text.split("\n").flatMap((line) => unsourcedIn(line, language).map(quoteOf));
}
