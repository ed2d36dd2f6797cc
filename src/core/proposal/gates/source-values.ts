import { understand } from "../../contract/contract.ts";
import type { Evidence } from "../../contract/evidence.ts";
import { quoteOf } from "../../contract/mention.ts";
import { wordingOf, type VerifiedEdit } from "../../edit/verify.ts";
import { languageOf } from "../../language/script.ts";
import { clauseAt } from "../../source/articles.ts";
import { entriesSent } from "../../source/entries.ts";
import { privateWordsIn } from "../../source/private-words.ts";
import { evidenceIn } from "../../source/quotes.ts";
import type { Source } from "../../source/source.ts";
import { factsIn } from "./facts.ts";
import { sourceTest } from "./sources.ts";
import { languageAt, type UntracedValue } from "./values.ts";

/** It keeps a figure at the start from being taken for a clause's number. */
const LEAD = "~ ~ ";

/** The line of a source that states a new value of this edit. One that the other side knows comes first. */
export function lineStating(
  { text }: UntracedValue,
  edit: VerifiedEdit,
  sources: readonly Source[],
): Evidence | undefined {
  const [contract, language] = [understand(edit.snapshot), languageAt(edit)];
  const fact = [...new Set([language, languageOf(text)])]
    .flatMap((code) => factsIn(LEAD + text, code, contract))
    .find((one) => quoteOf(one).length * 2 > text.length);
  if (!fact) return undefined;
  const inOrder = [...sources.entries()].sort(
    ([, a], [, b]) => Number(b.isKnown) - Number(a.isKnown),
  );
  for (const [position, source] of inOrder)
    for (const entry of entriesSent(source)) {
      // A row's unit is often in its column's heading.
      const takesBareNumbers = entry.block.cell !== undefined;
      const isThere =
        fact.kind === "reference"
          ? clauseAt(source, entry.block)?.path.join(".") === fact.key
          : sourceTest({
              sources: [entry.text],
              contract,
              languages: [language],
              takesBareNumbers,
            })(fact);
      if (isThere) return evidenceIn(source, position, entry);
    }
  return undefined;
}

/** What these edits would show the other side of a private source. */
export const privateValuesIn = (
  edits: readonly VerifiedEdit[],
  sources: readonly Source[],
  released: readonly string[],
): UntracedValue[] =>
  [
    ...new Set(
      edits.flatMap((edit) =>
        [wordingOf(edit), ...edit.added.map(({ text }) => text)].flatMap((text) =>
          privateWordsIn(text, edit.snapshot, sources, released),
        ),
      ),
    ),
  ].map((text) => ({ text, change: "private" }));
