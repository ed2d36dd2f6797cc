import { INVISIBLE, type Range } from "../text/characters.ts";
import { foldedUnits } from "../text/fold.ts";
import type { Stands } from "../text/word-diff.ts";

/** The four forms of one passage. The first two match after folding, and the last two are equally long. */
export interface Spellings {
  readonly document: string;
  readonly quote: string;
  readonly typed: string;
  /** What was typed, in the paragraph's own quotation marks, digits, yeh and kaf. */
  readonly styled: string;
}

const UNSEEN = new RegExp(`[${INVISIBLE}]`, "g");

/** Nobody means a difference that does not show, as between two encodings of one letter. */
const spelling = (text: string, { start, end }: Range): string =>
  text.slice(start, end).normalize("NFKC").replace(UNSEEN, "").replaceAll("\u2010", "-");

/**
 * The document's spelling of a word stands unless the writer typed it otherwise in the replacement
 * than in the quote. That is a correction, such as a half-space; the rest is only retyping.
 */
export function standsUnlessRespelt({ document, quote, typed, styled }: Spellings): Stands {
  let inQuote: Map<number, number> | undefined;
  return (old, fresh) => {
    if (spelling(document, old) === spelling(styled, fresh)) return true;
    inQuote ??= offsetsInQuote(document, quote);
    const [start, end] = [inQuote.get(old.start), inQuote.get(old.end)];
    if (start === undefined || end === undefined) return true;
    return spelling(quote, { start, end }) === spelling(typed, fresh);
  };
}

function offsetsInQuote(document: string, quote: string): Map<number, number> {
  const quoted = foldedUnits(quote);
  return new Map(
    foldedUnits(document).flatMap((unit, at) =>
      (["start", "end"] as const).map((edge) => [unit[edge], quoted[at]?.[edge] ?? 0] as const),
    ),
  );
}
