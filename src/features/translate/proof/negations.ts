import type { Line } from "../../../core/contract/lines.ts";
import { quoteOf, type Mention } from "../../../core/contract/mention.ts";
import { overlaps } from "../../../core/text/characters.ts";
import {
  choiceOf,
  matchesOf,
  perLanguage,
  WORD_END,
  WORD_START,
} from "../../../core/language/patterns.ts";
import { TRANSLATION_WORDS } from "../../../core/language/translation/translation.ts";
import { SIDES, unmatched, type Mismatch } from "./mismatch.ts";

/** Where two match at one place, the earlier kind has it. */
const KINDS = ["idioms", "unless", "without", "not", "only", "implied"] as const;

interface Negation extends Mention {
  readonly kind: (typeof KINDS)[number];
}

const patterns = perLanguage(({ code, any }) => {
  const { source, keyOf } = choiceOf(
    KINDS.map((kind) => [kind, any(TRANSLATION_WORDS[code].negation[kind]) + WORD_END] as const),
  );
  return { pattern: new RegExp(WORD_START + source, "g"), keyOf };
});

function negationsIn(line: Line): Negation[] {
  const { pattern, keyOf } = patterns(line.language);
  return matchesOf(pattern, line.lower).map((match) => ({
    line,
    start: match.index,
    end: match.index + match[0].length,
    kind: keyOf(match) ?? "implied",
  }));
}

const isSpelledOut = ({ kind }: Negation): boolean =>
  kind === "not" || kind === "without" || kind === "unless";

/** In characters. A verb may stand at either end of a sentence. */
const NEAR = 200;

function areNear(a: Negation, b: Negation): boolean {
  const { length } = a.line.text;
  return Math.abs(a.start - (b.start / b.line.text.length) * length) <= NEAR;
}

/** Less each "not" and "unless" that together stand for an "only" of the other language. */
function lessOnly(own: readonly Negation[], other: readonly Negation[]): Negation[] {
  return other
    .filter(({ kind }) => kind === "only")
    .reduce(
      (left, only) => {
        const pair = ["not", "unless"].map((kind) =>
          left.find((one) => one.kind === kind && areNear(one, only)),
        );
        return pair.includes(undefined) ? left : left.filter((one) => !pair.includes(one));
      },
      [...own],
    );
}

/**
 * Each negation needs one of its own in the other language: of its kind if there is one, or else of any that stands near.
 * @param terms Proved already, with any negation in them, as "NDA" has one in Arabic.
 */
export function negationMismatches(
  original: Line,
  translation: Line,
  terms: readonly Mention[],
): Mismatch[] {
  const outsideTerms = (line: Line): Negation[] =>
    negationsIn(line).filter(
      (one) => !terms.some((term) => term.line === line && overlaps(term, one)),
    );
  const [first, second] = unmatched(
    unmatched(
      [outsideTerms(original), outsideTerms(translation)],
      (a, b) => a.kind === b.kind && areNear(a, b),
    ),
    (a, b) => a.kind === b.kind && isSpelledOut(a),
  );
  const left = unmatched(
    unmatched(
      [lessOnly(first, second), lessOnly(second, first)],
      (a, b) => [a, b].every(isSpelledOut) && areNear(a, b),
    ),
    (a, b) => [a, b].some(isSpelledOut) && a.kind !== "only" && b.kind !== "only" && areNear(a, b),
  );
  return SIDES.flatMap((side, at) =>
    (left[at] ?? [])
      .filter(isSpelledOut)
      .map((one): Mismatch => ({ kind: "negation", side, text: quoteOf(one) })),
  );
}
