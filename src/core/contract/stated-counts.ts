import { endOf, perLanguage } from "../language/patterns.ts";
import { readClauseWord } from "./clauses/clause-words.ts";
import type { Clause } from "./clauses/clauses.ts";
import type { Contract } from "./contract.ts";
import { before, type Mention } from "./mention.ts";
import { overlaps } from "../text/characters.ts";
import { findFigures } from "./values/figures.ts";
import { single, type Quantity } from "./values/quantities.ts";

/** «در ۹ ماده»: how many articles or notes a contract says that it has. */
export interface StatedCount {
  readonly quantity: Quantity;
  /** With its noun. */
  readonly words: Mention;
  readonly counted: readonly Clause[];
}

const consistsOf = perLanguage(
  ({ any, references }) => new RegExp(`${any(references.consistsOf)}[^.]{0,45}$`),
);

const mayCount = perLanguage(({ any, references }) => new RegExp(any(references.consistsOf)));

/** A small number in words could be another word, but not before "articles". */
const doubtfulIn = ({ lines, quantities }: Contract): Quantity[] =>
  lines
    .filter((line) => mayCount(line.language).test(line.lower))
    .flatMap((line) => findFigures(line, line.lower))
    .filter(
      (figure) =>
        figure.isDoubtful &&
        !quantities.some((one) => one.line === figure.line && overlaps(one, figure)),
    )
    .map(single);

export const statedCountsIn = (contract: Contract): StatedCount[] =>
  [...contract.quantities, ...doubtfulIn(contract)].flatMap((quantity) => {
    const { line, unit } = quantity;
    const word = unit
      ? undefined
      : readClauseWord(
          line.lower,
          endOf(/\)?\s{0,3}/y, line.lower, quantity.end) ?? 0,
          line.language,
        );
    if (!word || word.kind === "schedule" || !consistsOf(line.language).test(before(quantity, 220)))
      return [];
    const counted = contract.clauses.filter(
      ({ marker, schedule }) =>
        marker.kind === word.kind && marker.line.language === line.language && !schedule,
    );
    return counted.length > 0 ? { quantity, words: { ...quantity, end: word.end }, counted } : [];
  });
