import type { Contract } from "../../../core/contract/contract.ts";
import { languageIn } from "../../../core/contract/lines.ts";
import { placeOf, quoteOf } from "../../../core/contract/mention.ts";
import type { LanguageCode } from "../../../core/language/language.ts";
import { factsIn, isSameFact, type Fact } from "../../../core/proposal/gates/facts.ts";
import { flipsOf, type Flip } from "../../../core/proposal/gates/flips.ts";
import { diffExactly, type Difference } from "../../../core/text/exact-diff.ts";
import { textAfter, textBefore, type Segment } from "../../../core/text/segments.ts";

/** Some paragraphs with their changes marked. */
export interface Passage {
  readonly block: number;
  readonly segments: readonly Segment[];
}

/** "30 days" became "90 days". With one of the two missing, a value came or went. */
export interface ValueChange {
  readonly before?: string;
  readonly after?: string;
}

/** What code can say of a change. */
export interface Effects {
  readonly values: readonly ValueChange[];
  readonly flips: readonly Flip[];
}

/** Whether an amount, date or period is among its values, and not only names and references. */
export const movesFigure = ({ values }: Effects, contract: Contract): boolean =>
  values
    .flatMap(({ before, after }) => [before ?? [], after ?? []].flat())
    .flatMap((text) => factsIn(text, languageIn(text, contract), contract))
    .some((fact) => !("key" in fact));

export function effectsOf(passages: readonly Passage[], contract: Contract): Effects {
  const found = passages.map(({ segments }) => {
    const [before, after] = [textBefore(segments), textAfter(segments)];
    const language = languageIn(before + after, contract);
    const isWhole = before.trim() === "" || after.trim() === "";
    const changes = diffExactly(before, after);
    const placed = (text: string, side: "before" | "after"): Placed[] =>
      // In a whole new or struck paragraph, a bare number says nothing that the redline does not.
      factsAlong(text, language, contract)
        .filter(({ kind }) => !isWhole || kind !== "number")
        .map((fact) => ({
          ...fact,
          from: stepAt(fact.from, changes, side),
          to: stepAt(fact.to - 1, changes, side) + 1,
        }));
    return {
      values: valueChanges(placed(before, "before"), placed(after, "after")),
      flips: isWhole ? [] : flipsOf(before, changes, language),
    };
  });
  return {
    values: found.flatMap(({ values }) => values),
    flips: [...new Set(found.flatMap(({ flips }) => flips))],
  };
}

/** A value, with its range on a scale that both versions share. */
type Placed = Fact & { readonly from: number; readonly to: number };

function factsAlong(text: string, language: LanguageCode, contract: Contract): Placed[] {
  return [...text.matchAll(/[^\n\u2029]+/g)].flatMap(({ 0: line, index }) =>
    factsIn(line, language, contract).map((fact) => {
      const { start, end } = placeOf(fact);
      return { ...fact, from: index + start, to: index + end };
    }),
  );
}

/** Counts kept characters, and each change as one step. */
function stepAt(offset: number, changes: readonly Difference[], side: "before" | "after"): number {
  let saved = 0;
  for (const { start, end, from, text } of changes) {
    const [first, last] = side === "before" ? [start, end] : [from, from + text.length];
    if (offset < last) return Math.min(offset, first) - saved;
    saved += last - first - 1;
  }
  return offset - saved;
}

/** A value is compared where it stands, so that two figures that have swapped places are both reported. */
function valueChanges(before: readonly Placed[], after: readonly Placed[]): ValueChange[] {
  const isSame = (a: Placed, b: Placed): boolean => a.kind === b.kind && isSameFact(a, b);
  const meets = (a: Placed, b: Placed): boolean => a.from < b.to && b.from < a.to;
  const left = [...after];
  const take = (test: (fresh: Placed) => boolean): Placed | undefined => {
    const at = left.findIndex(test);
    return at < 0 ? undefined : left.splice(at, 1)[0];
  };
  const inPlace = before
    .filter((old) => !take((fresh) => meets(old, fresh) && isSame(old, fresh)))
    .map((old) => ({ old, fresh: take((fresh) => meets(old, fresh) && fresh.kind === old.kind) }));
  const changed = inPlace.flatMap(({ old, fresh }): ValueChange | [] => {
    if (!fresh && take((other) => isSame(old, other))) return [];
    return { before: quoteOf(old), after: fresh && quoteOf(fresh) };
  });
  return [...changed, ...left.map((fresh) => ({ after: quoteOf(fresh) }))];
}
