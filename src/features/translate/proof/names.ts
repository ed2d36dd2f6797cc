import type { Line } from "../../../core/contract/lines.ts";
import { textOf, type Mention } from "../../../core/contract/mention.ts";
import { findUses } from "../../../core/contract/terms/uses.ts";
import { unitsIn } from "../../../core/contract/values/units.ts";
import { ADDRESS } from "../../../core/proposal/gates/sources.ts";
import { indexed, keyOf, type Entry, type Glossary, type LanguagePair } from "../glossary.ts";
import { uncopied, unmatched, type Mismatch } from "./mismatch.ts";

const CAPITAL = /^\P{L}*\p{Lu}/u;

interface NameProof {
  readonly mismatches: Mismatch[];
  /** The uses, in both texts, that stand for each other. */
  readonly matched: Mention[];
}

interface Use {
  readonly mention: Mention;
  readonly entry: Entry;
  /** Of its translation, which two entries may share. */
  readonly key: string;
}

/** As a term is where it is defined. */
const isQuoted = ({ mention: { line, start, end } }: Use): boolean =>
  /["«]/.test(line.text.charAt(start - 1)) && /["»]/.test(line.text.charAt(end));

/** "Any company" is not the Company. */
const isOrdinary = ({ mention, entry }: Use): boolean =>
  CAPITAL.test(entry.original) && /^\p{Ll}+$/u.test(textOf(mention));

/** Gives the test that each use of a term or a name has the glossary's translation, as often as it occurs. */
export function nameTest(
  glossary: Glossary,
  { from, to }: LanguagePair,
): (original: Line, translation: Line) => NameProof {
  const [byOriginal, byTranslation] = [
    indexed(glossary, "original", from),
    indexed(glossary, "translation", to),
  ];
  const usesIn = (line: Line, index: ReadonlyMap<string, Entry>): Use[] =>
    findUses([line], index.keys(), line.language).flatMap((mention) => {
      const entry = index.get(mention.key);
      return entry ? { mention, entry, key: keyOf(entry.translation, to) } : [];
    });

  return (original, translation) => {
    // "Working Days" after a figure are proved as a period.
    const units = unitsIn(original);
    const uses = usesIn(original, byOriginal).filter(
      ({ mention }) =>
        !units.some(({ start, end }) => start <= mention.start && mention.end <= end),
    );
    const [wanted, given] = [
      uses.filter((use) => !isOrdinary(use)),
      usesIn(translation, byTranslation),
    ];
    const [lost, spare] = unmatched([wanted, given], (a, b) => a.key === b.key);
    // A term may stand for a pronoun. A name comes from nowhere but the original.
    const strangers = spare.filter(
      ({ entry, key }) => entry.kind === "name" && !uses.some((one) => one.key === key),
    );
    const undefinedTerms = wanted.filter(
      (one) => isQuoted(one) && !given.some((other) => other.key === one.key && isQuoted(other)),
    );
    const left = new Set([...lost, ...spare]);
    return {
      mismatches: [
        ...Array.from(
          new Set([...lost, ...undefinedTerms].map(({ entry }) => entry)),
          (entry): Mismatch => ({
            kind: "name",
            side: "original",
            text: entry.original,
            expected: entry.translation,
          }),
        ),
        ...strangers.map(({ entry }): Mismatch => ({
          kind: "name",
          side: "translation",
          text: entry.translation,
        })),
        ...uncopied(ADDRESS, original.lower, translation.lower),
      ],
      matched: [...wanted, ...given].flatMap((one) => (left.has(one) ? [] : one.mention)),
    };
  };
}
