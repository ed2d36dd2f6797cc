import type { VerifiedEdit } from "../../edit/verify.ts";
import type { LanguageCode } from "../../language/language.ts";
import { perLanguage } from "../../language/patterns.ts";
import { applyChanges, type Change } from "../../text/change.ts";
import { plain } from "../../text/plain.ts";
import { languageAt } from "./values.ts";

/** A small change that turns a sentence round, and is easy to miss in a redline. */
export type Flip = "negation" | "modality";

/** A longer change is a rewrite, in which these words come and go with their sentences. */
const MOST_WORDS = 8;

const patterns = perLanguage(({ whole, editing }) => ({
  negation: new RegExp(whole(editing.negation), "g"),
  duty: new RegExp(whole(editing.duty), "g"),
  permission: new RegExp(whole(editing.permission), "g"),
}));

export function flipsIn(edit: VerifiedEdit): Flip[] {
  return flipsOf(edit.original, edit.changes, languageAt(edit));
}

export function flipsOf(
  original: string,
  changes: readonly Change[],
  language: LanguageCode,
): Flip[] {
  const words = patterns(language);
  const gain = (pattern: RegExp, text: string): number => {
    const count = (within: string): number =>
      plain(within).toLowerCase().match(pattern)?.length ?? 0;
    return count(text) - count(original);
  };
  const isSmall = (text: string): boolean => text.trim().split(/\s+/).length <= MOST_WORDS;
  const reworded = applyChanges(
    original,
    changes.filter(
      ({ start, end, text }) =>
        (start < end && text !== "") || isSmall(original.slice(start, end) + text),
    ),
  );
  const whole = applyChanges(original, changes);
  return [
    ...(gain(words.negation, reworded) !== 0 && gain(words.negation, whole) !== 0
      ? (["negation"] as const)
      : []),
    ...(gain(words.duty, whole) * gain(words.permission, whole) < 0 ? (["modality"] as const) : []),
  ];
}
