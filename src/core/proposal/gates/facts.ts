import { markerOf } from "../../contract/clauses/markers.ts";
import type { Contract } from "../../contract/contract.ts";
import { lineOf } from "../../contract/lines.ts";
import { textOf, type Mention } from "../../contract/mention.ts";
import { namesIn } from "../../contract/parties.ts";
import { findCitations } from "../../contract/references/citations.ts";
import { isSameValue, valuesIn, type Value } from "../../contract/values/values.ts";
import { LANGUAGES, type LanguageCode } from "../../language/language.ts";
import { PARAGRAPH_BREAK } from "../../text/characters.ts";
import { spellingKey } from "../../text/plain.ts";

/** What an edit may not add, change or drop without a source. */
export type Fact =
  Value | (Mention & { readonly kind: "name" | "reference"; readonly key: string });

const SCALES = [1e3, 1e6, 1e9];
const BLANK = /(?:\]|[._]{3})\s*$/;

export function factsIn(
  text: string,
  language: LanguageCode,
  { hijri, parties }: Pick<Contract, "hijri" | "parties">,
): Fact[] {
  return text.split(new RegExp(`[\n${PARAGRAPH_BREAK}]`)).flatMap((paragraph) => {
    const line = lineOf(paragraph, language);
    const marker = markerOf(line);
    const from = marker?.isSure && marker.end < line.text.length ? marker.end : 0;
    const citations = findCitations(line, from);
    const { dates, quantities } = valuesIn(
      line,
      [{ start: 0, end: from }, ...citations.map(({ number }) => number)],
      hijri,
    );
    const known = parties.flatMap(({ name }) => {
      const start = name ? line.text.indexOf(textOf(name)) : -1;
      return name && start >= 0 ? { line, start, end: start + textOf(name).length } : [];
    });
    // With no capitals, «شركة» and a few words are a name only if something shows where it ends.
    const others = namesIn(line).filter(
      (name) =>
        !known.some(({ start }) => start === name.start) &&
        (LANGUAGES[language].hasCapitals || /^\s*(?:[(،.]|$)/.test(line.text.slice(name.end))),
    );
    return [
      ...dates,
      // "The two parties" states no amount, and nor does "[amount] million dollars".
      ...quantities.filter(
        ({ kind, readings, figures, start }) =>
          figures.some(({ form }) => form === "digits") ||
          ((kind !== "number" || Number(readings[0]) > 2) &&
            !(
              SCALES.includes(Number(readings[0])) &&
              BLANK.test(line.text.slice(0, start).slice(-9))
            )),
      ),
      ...citations.map(({ start, end, steps }): Fact => ({
        line,
        start,
        end,
        kind: "reference",
        key: steps.join("."),
      })),
      ...[...known, ...others].map((name): Fact => ({
        ...name,
        kind: "name",
        key: spellingKey(textOf(name)).replace(/[.,]/g, ""),
      })),
    ];
  });
}

export function isSameFact(a: Fact, b: Fact): boolean {
  if ("key" in a || "key" in b)
    return "key" in a && "key" in b && a.kind === b.kind && a.key === b.key;
  return textOf(a) === textOf(b) || isSameValue(a, b);
}
