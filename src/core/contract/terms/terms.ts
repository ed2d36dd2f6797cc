import { groupBy } from "../../group-by.ts";
import type { LanguageCode } from "../../language/language.ts";
import type { Line } from "../lines.ts";
import { quoteOf, textOf, type Mention } from "../mention.ts";
import { overlaps } from "../../text/characters.ts";
import type { Definition, DefinitionsIn } from "./definitions.ts";
import { findUses, termKey } from "./uses.ts";

export interface Term {
  readonly name: string;
  readonly language: LanguageCode;
  readonly definitions: readonly [Definition, ...Definition[]];
  readonly uses: readonly Mention[];
}

export function findTerms(lines: readonly Line[], definitionsIn: DefinitionsIn): Term[] {
  const definitions = groupBy(definitionsIn(lines), ({ line }) => line.language);
  return [...definitions].flatMap(([language, all]) => {
    const byKey = groupBy(all, (definition) => termKey(textOf(definition), language));
    const own = lines.filter((line) => line.language === language);
    const defined = groupBy(all, ({ line }) => line);
    const uses = groupBy(
      findUses(own, byKey.keys(), language).filter(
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
