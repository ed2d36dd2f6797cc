import { draftWords } from "../../core/language/draft/draft.ts";
import { hintsAtFallback } from "../../core/proposal/gates/leaks.ts";
import { plain, plainOf } from "../../core/text/plain.ts";

const cue = (words: string): RegExp => new RegExp(plain(`(?<!\\p{L})${words}(?!\\p{L})`), "iu");

const ASIDE = cue(draftWords(({ aside }) => aside));
const REASON = cue(draftWords(({ because }) => because));
const POINT_END = new RegExp(`(?<=[.!?؟])\\s+|[\\n;؛]|\\s${draftWords(({ but }) => but)}\\s`, "iu");
const PHRASE_START = /(?=\(|[,،]\s)/;

const isAside = (text: string): boolean => hintsAtFallback(text, "") || ASIDE.test(plain(text));

function reasonIn(point: string): number | undefined {
  const { text, offsets } = plainOf(point);
  const index = REASON.exec(text)?.index;
  return index === undefined ? undefined : (offsets?.[index] ?? index);
}

/** Where the private part of one point starts, or its length if it has none. */
function privateFrom(point: string): number {
  if (!isAside(point)) return reasonIn(point) ?? point.length;
  const phrases = point.split(PHRASE_START);
  const start = phrases.slice(0, Math.max(0, phrases.findIndex(isAside))).join("").length;
  // "45 days (fallback: 30)" asks for the first figure. In "30 days, if pushed" it is the secret.
  if (/\p{Nd}/u.test(point.slice(start))) return start;
  const reason = reasonIn(point) ?? 0;
  return isAside(point.slice(0, reason)) ? 0 : reason;
}

/** A second line, behind `requestsRole`: the fallbacks, reasons and opinions that announce themselves. */
export function sortNotes(notes: string): { asked: string[]; secret: string[] } {
  const points = notes.split(POINT_END).map((point) => point.trim());
  return {
    asked: points.map((point) => point.slice(0, privateFrom(point))),
    secret: points.map((point) => point.slice(privateFrom(point))).filter(Boolean),
  };
}
