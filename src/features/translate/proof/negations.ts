import type { Line } from "../../../core/contract/lines.ts";
import { quoteOf, type Mention } from "../../../core/contract/mention.ts";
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
const KINDS = ["idioms", "unless", "without", "not", "implied"] as const;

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

const isSpelledOut = ({ kind }: Negation): boolean => kind !== "implied" && kind !== "idioms";

/** Each negation needs one of its own in the other language: of its kind if there is one, or else of any. */
export function negationMismatches(original: Line, translation: Line): Mismatch[] {
  const unlike = unmatched(
    [negationsIn(original), negationsIn(translation)],
    (a, b) => a.kind === b.kind,
  );
  const left = unmatched(
    unmatched(unlike, (a, b) => isSpelledOut(a) && isSpelledOut(b)),
    (a, b) => isSpelledOut(a) || isSpelledOut(b),
  );
  return SIDES.flatMap((side, at) =>
    (left[at] ?? [])
      .filter(isSpelledOut)
      .map((one): Mismatch => ({ kind: "negation", side, text: quoteOf(one) })),
  );
}
