import { KEYS, type Key } from "../../../core/language/audit/audit-words.ts";
import { says, saysOnly, sourceOf, spelled } from "../../../core/language/audit/cues.ts";
import type { Column } from "../grid/grid.ts";

const BY = new RegExp(`${sourceOf("by")}|/`);
const LONGEST_KEY = 45;

/** The one key that these words name. "Per unit of area" names area. */
export function keyIn(words: string): Key | undefined {
  const named = KEYS.filter((key) => says(words, key));
  const [key, another] = named.length > 1 ? named.filter((one) => one !== "unit") : named;
  return another ? undefined : key;
}

/** The key after "by" or "per". One with a figure, as in "70% by use", is a mixture that code cannot check. */
function keyAfterBy(text: string): Key | undefined {
  const plain = spelled(text);
  const at = plain.search(BY);
  return at < 0 || /%/.test(plain) ? undefined : keyIn(plain.slice(at, at + LONGEST_KEY));
}

const keyed = new WeakMap<readonly string[], string[]>();

/** Every table of a statement asks this of the same prose. */
function sentencesWithKeys(prose: readonly string[]): string[] {
  const sentences =
    keyed.get(prose) ??
    prose
      .flatMap((line) => line.split(/[.;؛]\s/))
      .filter(keyAfterBy)
      .map(spelled);
  keyed.set(prose, sentences);
  return sentences;
}

/**
 * The key that each charge is said to be shared by: in its heading, in a row of keys under the
 * headings, or in a sentence of the statement or the contract.
 */
export function statedKeys(charges: readonly Column[], prose: readonly string[]): Map<Column, Key> {
  const bare = (text = ""): Key | undefined => (saysOnly(text, ...KEYS) ? keyIn(text) : undefined);
  // "Common area" may wrap so that "area" stands alone, but not in most columns at once.
  const underneath = charges.map(({ headingCells }) => {
    const lines = headingCells.flatMap(({ text }) => text.split("\n"));
    return lines.slice(1).map(bare).findLast(Boolean);
  });
  const hasKeyRow = underneath.filter(Boolean).length > Math.max(charges.length / 2, 1);
  const sentences = sentencesWithKeys(prose);

  const stated = new Map<Column, Key>();
  charges.forEach((column, at) => {
    const name = spelled(column.heading).replace(/\(.*/, "").trim();
    const told = sentences.filter((one) => name.length > 2 && one.includes(name));
    const [only, another] = new Set(
      told.map((one) => keyAfterBy(one.slice(one.indexOf(name) + name.length))),
    );
    const key =
      keyAfterBy(column.heading) ??
      bare(/[()]([^()]+)[()]/.exec(column.heading)?.[1]) ??
      (hasKeyRow ? underneath[at] : undefined) ??
      (another ? undefined : only);
    if (key) stated.set(column, key);
  });
  return stated;
}
