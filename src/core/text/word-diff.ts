import { shift, type Change } from "./change.ts";
import { BREAK, HALF_SPACE, PARAGRAPH_BREAK, type Range } from "./characters.ts";
import { commonSubsequence } from "./common-subsequence.ts";
import { foldKey, sameAfterFolding } from "./fold.ts";
import { tokenize, type Token } from "./words.ts";

interface Word extends Token {
  readonly key: string;
}

const MOST_TABS_KEPT = 100;
const PLAIN_SPACING = new RegExp(`^[ ${HALF_SPACE}]+$`);

/** Of a word or space that both texts have after folding: whether the earlier spelling stays. */
export type Stands = (old: Range, fresh: Range) => boolean;

/** For a diff of the parts of both texts that start at these offsets. */
export const standsFrom =
  (stands: Stands, oldFrom: number, freshFrom: number): Stands =>
  (old, fresh) =>
    stands(
      { start: old.start + oldFrom, end: old.end + oldFrom },
      { start: fresh.start + freshFrom, end: fresh.end + freshFrom },
    );

/**
 * The changes that turn `before` into `after`, whole words at a time. Words and spacing that differ
 * only by a fold are kept as they are, unless `spelling` says that they are the point.
 */
export function diffWords(
  before: string,
  after: string,
  spelling: Stands | "literal" = () => true,
): Change[] {
  const literal = spelling === "literal";
  const old = literal ? literalWords(before) : foldedWords(before, after);
  const fresh = literal ? literalWords(after) : foldedWords(after, before);
  const keysOf = (words: Word[]): string[] => words.map(({ key }) => key);

  const changes: Change[] = [];
  let [oldFrom, freshFrom] = [0, 0];
  const closeGap = (oldTo: number, freshTo: number): void => {
    const [was, now] = [before.slice(oldFrom, oldTo), after.slice(freshFrom, freshTo)];
    const isExact =
      literal ||
      (PLAIN_SPACING.test(was + now) &&
        !spelling({ start: oldFrom, end: oldTo }, { start: freshFrom, end: freshTo }));
    changes.push(...shift(diffGap(was, now, isExact), oldFrom));
  };
  for (const [i, j] of commonSubsequence(keysOf(old), keysOf(fresh))) {
    const [a, b] = [old[i], fresh[j]];
    if (!a || !b || !sameAfterFolding(a.text, b.text)) continue;
    if (!literal && a.key !== PARAGRAPH_BREAK && !spelling(a, b)) continue;
    closeGap(a.start, b.start);
    [oldFrom, freshFrom] = [a.end, b.end];
  }
  closeGap(before.length, after.length);
  return changes;
}

function literalWords(text: string): Word[] {
  return tokenize(text).map((token) => ({
    ...token,
    key: BREAK.test(token.text) ? PARAGRAPH_BREAK : token.text,
  }));
}

/** Plain spaces are left out, so that they cannot anchor the comparison. */
function foldedWords(text: string, other: string): Word[] {
  const compounds = (other.includes(HALF_SPACE) ? tokenize(other) : [])
    .filter((token) => token.text.includes(HALF_SPACE))
    .map((token) => ({ ...token, key: foldKey(token.text) }));
  const words = tokenize(text)
    .map((token) => ({
      ...token,
      key: BREAK.test(token.text) ? PARAGRAPH_BREAK : foldKey(token.text),
    }))
    .filter((word) => word.text.trim() !== "" || word.key === PARAGRAPH_BREAK);
  return compounds.length === 0 ? words : joinCompounds(text, words, compounds);
}

/** Takes «می تواند» as one word when the other side has «می‌تواند». */
function joinCompounds(text: string, words: Word[], compounds: readonly Word[]): Word[] {
  const byKey = new Map(compounds.map((compound) => [compound.key, compound.text]));
  const joined: Word[] = [];
  for (const word of words) {
    joined.push(word);
    for (const length of [3, 2]) {
      const parts = joined.slice(-length);
      const key = parts.map((part) => part.key).join("");
      const compound = byKey.get(key);
      const start = parts[0]?.start ?? 0;
      const whole = text.slice(start, word.end);
      if (parts.length < length || !compound || !sameAfterFolding(whole, compound)) continue;
      joined.splice(-length, length, { text: whole, key, start, end: word.end });
      break;
    }
  }
  return joined;
}

const leadingSpace = (text: string): string => /^[^\S\n\u2029]*/.exec(text)?.[0] ?? "";
const trailingSpace = (text: string): string =>
  text.slice(text.trimEnd().length).split(BREAK).at(-1) ?? "";
const isOnlySpacing = (text: string): boolean =>
  !BREAK.test(text) && foldKey(text) === "" && !/\p{L}/u.test(text);

/** Any of the document's spacing will do for a space, but only a tab will do for a tab. */
const serves = (old: string, fresh: string): boolean =>
  /\s/.test(old) === /\s/.test(fresh) && (old.includes("\t") || !fresh.includes("\t"));

/** Compares what lies between two kept words, keeping the document's own spacing where it can. */
function diffGap(old: string, fresh: string, literal: boolean): Change[] {
  if (old === fresh) return [];
  if (literal) return [{ start: 0, end: old.length, text: fresh }];
  if (isOnlySpacing(old) && isOnlySpacing(fresh) && serves(old, fresh)) return [];

  const [oldLead, freshLead] = [leadingSpace(old), leadingSpace(fresh)];
  const [oldTail, freshTail] = [trailingSpace(old), trailingSpace(fresh)];
  if (oldLead && serves(oldLead, freshLead) && !(freshTail && oldTail.includes("\t"))) {
    const rest = diffGap(old.slice(oldLead.length), fresh.slice(freshLead.length), false);
    return shift(rest, oldLead.length);
  }
  if (oldTail && serves(oldTail, freshTail)) {
    return diffGap(old.slice(0, -oldTail.length), fresh.slice(0, -freshTail.length), false);
  }
  return splitAtTab(old, fresh) ?? [{ start: 0, end: old.length, text: fresh }];
}

/** Keeps a tab between changed words: it is layout, and models write it as a space. */
function splitAtTab(old: string, fresh: string): Change[] | undefined {
  const spacesOf = (text: string): RegExpExecArray[] => [...text.matchAll(/[^\S\n\u2029]+/g)];
  const isTab = ([space]: RegExpExecArray): boolean => space.includes("\t");
  const [oldSpaces, freshSpaces] = [spacesOf(old), spacesOf(fresh)];
  const position = oldSpaces.findIndex(isTab);
  const tab = oldSpaces[position];
  const twin = freshSpaces.find(isTab) ?? freshSpaces[position];
  if (!tab || !twin || oldSpaces.filter(isTab).length > MOST_TABS_KEPT) return undefined;
  const [oldRest, freshRest] = [tab.index + tab[0].length, twin.index + twin[0].length];
  return [
    ...diffGap(old.slice(0, tab.index), fresh.slice(0, twin.index), false),
    ...shift(diffGap(old.slice(oldRest), fresh.slice(freshRest), false), oldRest),
  ];
}
