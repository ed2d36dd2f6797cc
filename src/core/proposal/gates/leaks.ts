import { lineOf } from "../../contract/lines.ts";
import { quoteOf } from "../../contract/mention.ts";
import { agree, findQuantities, type Quantity } from "../../contract/values/quantities.ts";
import { blocksAt, passageOf } from "../../document/snapshot.ts";
import { wordingOf, type VerifiedEdit } from "../../edit/verify.ts";
import { perDealLanguage } from "../../language/deal/deal.ts";
import { LANGUAGE_CODES, shareScript } from "../../language/language.ts";
import { languageOf } from "../../language/script.ts";
import { foldKey } from "../../text/fold.ts";
import { plain, spellingKey } from "../../text/plain.ts";
import { wordsOf } from "../../text/words.ts";

const PHRASE_WORDS = 4;

function phrasesOf(text: string): Set<string> {
  const words = wordsOf(text.toLowerCase()).map(foldKey);
  const starts = words.slice(PHRASE_WORDS - 1).map((_, start) => start);
  return new Set(starts.map((start) => words.slice(start, start + PHRASE_WORDS).join(" ")));
}

/**
 * True when text meant for the other side repeats a phrase of something private. Phrases that the
 * other side will read anyway, in `shared`, do not count.
 */
export function repeatsPrivateText(text: string, secret: string, shared: string): boolean {
  const [secrets, known] = [phrasesOf(secret), phrasesOf(shared)];
  return [...phrasesOf(text)].some((phrase) => secrets.has(phrase) && !known.has(phrase));
}

export interface Secrets {
  /** Fallbacks, walk-away lines, the client's instructions and our advice. */
  readonly texts: readonly string[];
  /** What the other side will read anyway. */
  readonly shared: string;
}

const conceding = perDealLanguage((words) => words.cue(words.conceding, "g"));

/** True if `text` hints that we would settle for less, in words that `shared` does not use. */
export function hintsAtFallback(text: string, shared: string): boolean {
  const [lower, known] = [plain(text).toLowerCase(), plain(shared).toLowerCase()];
  // One language's cue can be an everyday phrase of another in the same script.
  const own = languageOf(text);
  return LANGUAGE_CODES.filter((code) => code === own || !shareScript(code, own)).some((code) =>
    lower.match(conceding(code))?.some((cue) => !known.includes(cue)),
  );
}

const quantitiesIn = (text: string): Quantity[] =>
  text
    .split(/[\n\u2029]/)
    .flatMap((line) =>
      [languageOf(line), languageOf(text)].flatMap((language) =>
        findQuantities(lineOf(line, language), []),
      ),
    );

/** True if text for the other side gives away a secret's words or figures, in any language or spelling. */
export function leaks(text: string, { texts, shared }: Secrets): boolean {
  if (
    hintsAtFallback(text, shared) ||
    texts.some((secret) => repeatsPrivateText(text, secret, shared))
  )
    return true;
  const key = spellingKey(text);
  // A secret too short to have a phrase is looked for whole.
  const isRepeated = (secret: string): boolean =>
    secret.length > 7 && key.includes(secret) && !spellingKey(shared).includes(secret);
  if (texts.some((secret) => isRepeated(spellingKey(secret).replace(/[.!]$/, "")))) return true;
  return secretFiguresIn(text, { texts, shared }).length > 0;
}

/** The figures of a secret that `text` repeats and `shared` does not have, as `text` spells them. */
export function secretFiguresIn(text: string, { texts, shared }: Secrets): string[] {
  const figures = texts.flatMap(quantitiesIn).filter(({ unit }) => unit);
  const repeated = quantitiesIn(text).filter(
    (one) =>
      (one.unit !== undefined || Number(one.readings[0]) > 2) &&
      figures.some((secret) => agree(one, secret)),
  );
  const known = repeated.length > 0 ? quantitiesIn(shared) : [];
  return repeated
    .filter(
      (one) => !known.some((other) => (other.unit !== undefined || !one.unit) && agree(one, other)),
    )
    .map(quoteOf);
}

/** What a comment on this edit must not give away. */
export function secretsAround(edit: VerifiedEdit, texts: readonly string[]): Secrets {
  const passage = passageOf(blocksAt(edit.snapshot.blocks, edit.place));
  return {
    texts,
    shared: [passage, wordingOf(edit), ...edit.added.map(({ text }) => text)].join("\n"),
  };
}
