import { groupBy } from "../../group-by.ts";
import type { LanguageCode } from "../../language/language.ts";
import type { Structure } from "../clauses/find-clauses.ts";
import { overlaps, quoteOf, textOf, type Mention } from "../mention.ts";
import { findDefinitions, type Definition } from "./definitions.ts";
import { findUses, termKey } from "./uses.ts";

export interface Term {
  readonly name: string;
  readonly language: LanguageCode;
  readonly definitions: readonly [Definition, ...Definition[]];
  readonly uses: readonly Mention[];
}

export function findTerms(structure: Structure): Term[] {
  const definitions = groupBy(findDefinitions(structure), ({ line }) => line.language);
  return [...definitions].flatMap(([language, all]) => {
    const byKey = groupBy(all, (definition) => termKey(textOf(definition), language));
    const lines = structure.lines.filter((line) => line.language === language);
    const defined = groupBy(all, ({ line }) => line);
    const uses = groupBy(
      findUses(lines, byKey.keys(), language).filter(
        (use) => !defined.get(use.line)?.some((one) => overlaps(one, use)),
      ),
      ({ key }) => key,
    );
    return [...byKey].flatMap(([key, [first, ...others]]): Term | [] =>
      first
        ? {
            name: quoteOf(first),
            language,
            definitions: [first, ...others],
            uses: uses.get(key) ?? [],
          }
        : [],
    );
  });
}
