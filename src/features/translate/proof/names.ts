import type { Line } from "../../../core/contract/lines.ts";
import { textOf } from "../../../core/contract/mention.ts";
import { findUses } from "../../../core/contract/terms/uses.ts";
import { unitsIn } from "../../../core/contract/values/units.ts";
import { ADDRESS } from "../../../core/proposal/gates/sources.ts";
import { keyOf, type Glossary, type LanguagePair } from "../glossary.ts";
import { SIDES, unmatched, type Mismatch } from "./mismatch.ts";

const CAPITAL = /^\P{L}*\p{Lu}/u;

/** Gives the test that each use of a term or a name has the glossary's translation, as often as it occurs. */
export function nameTest(
  glossary: Glossary,
  { from, to }: LanguagePair,
): (original: Line, translation: Line) => Mismatch[] {
  const keyed = glossary.map((entry) => ({ ...entry, key: keyOf(entry.translation, to) }));
  const byOriginal = new Map(keyed.map((entry) => [keyOf(entry.original, from), entry]));
  const byTranslation = new Map(keyed.map((entry) => [entry.key, entry]));

  return (original, translation) => {
    // "Working Days" after a figure are proved as a period.
    const units = unitsIn(original);
    const wanted = findUses([original], byOriginal.keys(), from)
      .flatMap((use) => {
        const entry = byOriginal.get(use.key);
        if (!entry || units.some(({ start, end }) => start <= use.start && use.end <= end))
          return [];
        // "Any company" is not the Company.
        const isOrdinary = CAPITAL.test(entry.original) && /^\p{Ll}+$/u.test(textOf(use));
        return { entry, isOrdinary };
      })
      .sort((a, b) => Number(a.isOrdinary) - Number(b.isOrdinary));
    const given = findUses([translation], byTranslation.keys(), to).flatMap(
      ({ key }) => byTranslation.get(key) ?? [],
    );
    const [lost, spare] = unmatched([wanted, given], ({ entry }, { key }) => entry.key === key);
    // A term may stand for a pronoun. A name comes from nowhere but the original.
    const strangers = spare.filter(
      (entry) => entry.kind === "name" && !wanted.some((one) => one.entry.key === entry.key),
    );
    return [
      ...Array.from(
        new Set(lost.flatMap(({ entry, isOrdinary }) => (isOrdinary ? [] : entry))),
        (entry): Mismatch => ({
          kind: "name",
          side: "original",
          text: entry.original,
          expected: entry.translation,
        }),
      ),
      ...strangers.map((one): Mismatch => ({
        kind: "name",
        side: "translation",
        text: one.translation,
      })),
      ...addressMismatches(original, translation),
    ];
  };
}

function addressMismatches(...lines: [Line, Line]): Mismatch[] {
  const [first = [], second = []] = lines.map(({ lower }) => [...(lower.match(ADDRESS) ?? [])]);
  const left = unmatched([first, second], (a, b) => a === b);
  return SIDES.flatMap((side, at) =>
    (left[at] ?? []).map((text): Mismatch => ({ kind: "value", side, text })),
  );
}
