import type { Clause } from "../../../core/contract/clauses/clauses.ts";
import { quoteOf } from "../../../core/contract/mention.ts";
import type { Reference } from "../../../core/contract/references/references.ts";
import { LANGUAGES, withDigits } from "../../../core/language/language.ts";
import { plain } from "../../../core/text/plain.ts";

const STEP = /\p{Nd}+|[\p{L}\p{M}]+/gu;

const keyOf = (step: string): string => plain(step).toLowerCase();

/** A reference's number as it must now read, in its own digits, case and order. */
export function renumbered(reference: Reference, was: Clause, now: Clause): string | undefined {
  const typed = quoteOf(reference.number);
  const tokens = typed.match(STEP) ?? [];
  // It may cite a limb below the clause, leave out the clauses above it, or run backwards.
  for (const isReversed of [false, true]) {
    const steps = (isReversed ? tokens.toReversed() : tokens).map(keyOf);
    const omitted = was.path.findIndex((_, from) =>
      was.path.slice(from).every((step, at) => step === steps[at]),
    );
    if (omitted < 0 || was.path.length !== now.path.length) continue;
    let count = 0;
    return typed.replace(STEP, (token) => {
      const at = omitted + (isReversed ? tokens.length - ++count : count++);
      const step = now.path[at];
      return step === undefined || step === was.path[at] ? token : inStyleOf(token, step);
    });
  }
  // Roman numerals and ordinal words are copied from the clause's own number.
  return keyOf(typed) === keyOf(was.marker.number) ? now.marker.number : undefined;
}

function inStyleOf(token: string, step: string): string {
  const script = Object.values(LANGUAGES).find(({ digits }) => digits.includes(token.charAt(0)));
  if (script) return withDigits(step, script.digits);
  return token === token.toLowerCase() ? step : step.toUpperCase();
}
