import type { Clause } from "../contract/clauses/clauses.ts";
import { quoteOf } from "../contract/mention.ts";
import { ANY_DIGIT, LANGUAGES, withDigits } from "../language/language.ts";
import { NUMERALS } from "../language/numerals/numerals.ts";
import { LATIN_DIGITS } from "../text/characters.ts";

const DIGITS = new RegExp(`${ANY_DIGIT.source}+`, "g");
const valueOf = (digits: string): number => Number(withDigits(digits, LATIN_DIGITS));

/** All that is typed before a clause's words, such as «ماده ۶ - »; empty if its number is automatic. */
export const typedHeadOf = ({ marker: { line, end, typed } }: Clause): string =>
  typed ? quoteOf({ line, start: 0, end }) : "";

/** The typed head of the clause that comes `steps` after this one. */
export function headAfter(clause: Clause, steps: number): string {
  const { marker, positions, previous } = clause;
  const head = typedHeadOf(clause);
  if (marker.designator?.form !== "digits") return withNextName(head, clause, steps);
  // «۳-۳» is followed by «۴-۳» or by «۳-۴», as the clause before it shows.
  const earlier = (previous && typedHeadOf(previous).match(DIGITS)) ?? [];
  const own = [...(head.match(DIGITS) ?? []).entries()].filter(
    ([, digits]) => valueOf(digits) === positions[0]?.value,
  );
  const [changing] =
    own.findLast(([index, digits]) => earlier[index] !== digits) ?? own.at(-1) ?? [];
  return advanced(head, changing, steps);
}

/** Changes a clause's letter or ordinal, wherever it stands in `text`. */
function withNextName(text: string, { marker, positions }: Clause, steps: number): string {
  const value = (positions[0]?.value ?? 0) + steps;
  const ordinal =
    marker.designator?.form === "words" ? NUMERALS[marker.line.language].ordinal : undefined;
  return text.replace(
    new RegExp(`(?<!\\p{L})${marker.number.replace(/[^\p{L}\p{M} ]/gu, "")}(?!\\p{L})`, "u"),
    ordinal?.(value, marker.word) ?? String(value),
  );
}

/** A reference's number once the main clause that it cites, or cites a part of, has moved on by `steps`. */
export function citationAfter(number: string, main: Clause, steps: number): string {
  const changing = number
    .match(DIGITS)
    ?.findIndex((digits) => valueOf(digits) === main.positions[0]?.value);
  return changing === undefined
    ? withNextName(number, main, steps)
    : advanced(number, changing, steps);
}

/** The typed head of a first sub-clause, moved under the clause that comes `steps` after its parent. */
export function subheadAfter(child: Clause, steps: number): string {
  const [head, above] = [typedHeadOf(child), child.parent?.positions[0]?.value];
  const changing = head.match(DIGITS)?.findIndex((digits) => valueOf(digits) === above);
  return child.steps.length < 2 ? head : advanced(head, changing, steps);
}

/** Adds to one of the numbers in a head. */
function advanced(head: string, which: number | undefined, steps: number): string {
  let index = 0;
  return head.replace(DIGITS, (digits) =>
    index++ === which ? inScriptOf(digits, valueOf(digits) + steps) : digits,
  );
}

const inScriptOf = (digits: string, value: number): string =>
  withDigits(
    String(value),
    Object.values(LANGUAGES).find((one) => one.digits.includes(digits.charAt(0)))?.digits ??
      LATIN_DIGITS,
  );
