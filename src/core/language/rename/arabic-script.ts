import { escaped } from "../patterns.ts";
import { HALF_SPACE, INVISIBLE } from "../../text/characters.ts";
import { sameAfterFolding } from "../../text/fold.ts";
import { plain } from "../../text/plain.ts";

// What Persian and Arabic share in the spelling of a name.

const SHORT_NAME = 3;
const LONG_NAME = 6;
const UNSEEN_END = new RegExp(`(?:[${INVISIBLE}]|${HALF_SPACE})+$`);

const lengthOf = (name: string): number => plain(name).replace(/\s/g, "").length;
const spacesIn = (text: string): number => text.split(/\s+/).length - 1;

/** So short that one more letter, or one dot, makes another word. */
export const isShort = (name: string): boolean => lengthOf(name) <= SHORT_NAME;

/** Matches the name in plain spelling, whatever its spacing and the seat of its hamza. */
export const spellingsOf = (name: string): string =>
  Array.from(name.normalize("NFKC").replace(/[\s\u0640]/g, ""))
    .map((letter) => (/[ئؤ]/.test(letter) ? "[\u064Aو]" : escaped(plain(letter))))
    .filter(Boolean)
    .join("\\s{0,3}");

/** False for what only folds to the name: على is not علي, and two short words are not one. */
export function isSpellingOf(written: string, name: string): boolean {
  if (isShort(name))
    return sameAfterFolding(written.replace(/[أإ]/g, "ا"), name.replace(/[أإ]/g, "ا"));
  return lengthOf(name) >= LONG_NAME || spacesIn(written) <= spacesIn(plain(name));
}

/** Direction marks after a word belong to the text around it. */
export const withoutUnseenEnd = (text: string): string => text.replace(UNSEEN_END, "");

/** A pattern for plain text, from words in their usual spelling. */
export const inPlain = (source: string): RegExp => new RegExp(plain(source));
