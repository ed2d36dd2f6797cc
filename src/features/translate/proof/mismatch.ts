import type { UntracedValue } from "../../../core/proposal/gates/values.ts";

/** Something that code found in one language of a paragraph, and not in the other. */
export interface Mismatch {
  readonly kind: "value" | "name" | "negation";
  /** Where it was found. */
  readonly side: "original" | "translation";
  readonly text: string;
  /** What the glossary has for a name or a term. */
  readonly expected?: string;
}

/** Pairs off items that `match`, each once, and gives those that are left on each side. */
export function unmatched<Original, Translation>(
  [originals, translations]: readonly [readonly Original[], readonly Translation[]],
  match: (original: Original, translation: Translation) => boolean,
): [Original[], Translation[]] {
  const spare = [...translations];
  const left = originals.filter((one) => {
    const at = spare.findIndex((other) => match(one, other));
    return at < 0 || spare.splice(at, 1).length === 0;
  });
  return [left, spare];
}

/** In words for a model. */
export const faultOf = ({ side, text, expected }: Mismatch): string =>
  expected === undefined
    ? `"${text}" in the ${side} has no match.`
    : `"${text}" must be "${expected}" each time that it occurs.`;

/** On a card, each waits for the lawyer's tick. */
export const asUntraced = (mismatches: readonly Mismatch[]): UntracedValue[] =>
  [...new Set(mismatches.map(({ text }) => text))].map((text) => ({ text, change: "unmatched" }));

export const SIDES = ["original", "translation"] as const;

/** For what a translation copies: the matches of a global pattern that stand in one text alone. */
export function uncopied(pattern: RegExp, ...texts: [string, string]): Mismatch[] {
  const [first = [], second = []] = texts.map((text) => [...(text.match(pattern) ?? [])]);
  const left = unmatched([first, second], (a, b) => a === b);
  return SIDES.flatMap((side, at) =>
    (left[at] ?? []).map((text): Mismatch => ({ kind: "value", side, text })),
  );
}
