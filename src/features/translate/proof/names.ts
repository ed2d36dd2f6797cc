import type { Line } from "../../../core/contract/lines.ts";
import { textOf } from "../../../core/contract/mention.ts";
import { findUses } from "../../../core/contract/terms/uses.ts";
import { ADDRESS } from "../../../core/proposal/gates/sources.ts";
import { keyOf, type Glossary, type LanguagePair } from "../glossary.ts";
import { SIDES, unmatched, type Mismatch } from "./mismatch.ts";

const CAPITAL = /^\P{L}*\p{Lu}/u;

/** Gives the test that each use of a term or a name has the glossary's translation, as often as it occurs. */
export function nameTest(
  glossary: Glossary,
  { from, to }: LanguagePair,
): (original: Line, translation: Line) => Mismatch[] {
  const entries = new Map(
    glossary.map((entry) => [
      keyOf(entry.original, from),
      { ...entry, key: keyOf(entry.translation, to) },
    ]),
  );
  return (original, translation) => {
    const wanted = findUses([original], entries.keys(), from).flatMap((use) => {
      const entry = entries.get(use.key);
      // "Any company" is not the Company.
      const isOrdinary = CAPITAL.test(entry?.original ?? "") && /^\p{Ll}/u.test(textOf(use));
      return entry && !isOrdinary ? entry : [];
    });
    const given = findUses([translation], new Set(wanted.map(({ key }) => key)), to);
    const [lost] = unmatched([wanted, given], (a, b) => a.key === b.key);
    const addresses = unmatched<string, string>(
      [original.lower.match(ADDRESS) ?? [], translation.lower.match(ADDRESS) ?? []],
      (a, b) => a === b,
    );
    return [
      ...[...new Set(lost)].map((entry): Mismatch => ({
        kind: "name",
        side: "original",
        text: entry.original,
        expected: entry.translation,
      })),
      ...SIDES.flatMap((side, at) =>
        (addresses[at] ?? []).map((text): Mismatch => ({ kind: "value", side, text })),
      ),
    ];
  };
}
