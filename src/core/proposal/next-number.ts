import type { Clause } from "../contract/clauses/clauses.ts";
import { quoteOf } from "../contract/mention.ts";
import { ANY_DIGIT, LANGUAGES, withDigits } from "../language/language.ts";
import { NUMERALS } from "../language/numerals/numerals.ts";
import { LATIN_DIGITS } from "../text/characters.ts";
import { roman } from "../text/roman.ts";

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
    ordinal?.(value, marker.word, marker.number) ??
      inLettersOf(marker.number, value - steps, value),
  );
}

/** `value` in the Roman numerals or Latin letters in which `name` is `old`, or else in digits. */
function inLettersOf(name: string, old: number, value: number): string {
  const letter = (place: number): string => String.fromCharCode(96 + place);
  const lower = name.replace(/\P{L}/gu, "").toLowerCase();
  const next = [roman, letter].find((spell) => spell(old) === lower)?.(value) ?? String(value);
  return /\p{Lu}/u.test(name) ? next.toUpperCase() : next;
}

/** True if the contract types a sub-clause's own number before its article's, as in «۱-۵». */
export const isReversed = (clauses: readonly Clause[]): boolean =>
  clauses.some((clause) => {
    const typed = numbersIn(typedHeadOf(clause));
    return (
      typed.length > 1 &&
      typed.join() !== clause.steps.join() &&
      typed.reverse().join() === clause.steps.join()
    );
  });

const numbersIn = (text: string): number[] => (text.match(DIGITS) ?? []).map(valueOf);

/** A number that names `moved` or a part of it, once that has moved on by `steps`. */
export function numberAfter(
  number: string,
  moved: Clause,
  steps: number,
  isReversed: boolean,
): string {
  const [typed, level] = [numbersIn(number), moved.steps.length - 1];
  if (typed.length === 0 || moved.marker.designator?.form !== "digits")
    return typed[0] === moved.positions[0]?.value
      ? advanced(number, 0, steps)
      : withNextName(number, moved, steps);
  const backwards = [isReversed, !isReversed].find(
    (one) => (one ? typed.toReversed() : typed).slice(0, level + 1).join() === moved.steps.join(),
  );
  return backwards === undefined
    ? number
    : advanced(number, backwards ? typed.length - 1 - level : level, steps);
}

/** The typed head of a part of `moved`, once that has moved on by `steps`. */
export const subheadAfter = (
  part: Clause,
  moved: Clause,
  steps: number,
  isReversed: boolean,
): string =>
  part.marker.typed && part.steps.length > moved.steps.length
    ? numberAfter(typedHeadOf(part), moved, steps, isReversed)
    : typedHeadOf(part);

/** The head of the sub-clause that comes `steps` after the one with this head. */
export const headBelow = (head: string, steps: number, isReversed: boolean): string =>
  advanced(head, isReversed && numbersIn(head).length > 1 ? 0 : numbersIn(head).length - 1, steps);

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
