import { understand } from "../../../core/contract/contract.ts";
import { structureOf } from "../../../core/contract/clauses/find-clauses.ts";
import { languageIn } from "../../../core/contract/lines.ts";
import type { Place, Snapshot } from "../../../core/document/snapshot.ts";
import { breaksProtection } from "../../../core/edit/guards.ts";
import { refuse } from "../../../core/edit/outcome.ts";
import type { Verdict } from "../../../core/edit/verify.ts";
import { isWritable } from "../../../core/edit/wording.ts";
import { groupBy } from "../../../core/group-by.ts";
import type { GrammarCaution } from "../../../core/language/rename/rename-words.ts";
import { RENAME_WORDS } from "../../../core/language/rename/rename.ts";
import { BREAK } from "../../../core/text/characters.ts";
import { plain } from "../../../core/text/plain.ts";
import { findName, type Occurrence } from "./find-name.ts";
import { termNamed } from "./names.ts";
import { paragraphEdit, toWholeWords } from "./paragraph-edit.ts";

export const LONGEST_NAME = 200;

/** What code cannot settle, and the lawyer should read for. */
export type RenameCaution = "name-taken" | GrammarCaution;
export type RenameProblem = "bad-name" | "same-name" | "not-found";

export interface Renaming {
  readonly snapshot: Snapshot;
  readonly from: string;
  readonly to: string;
  readonly mentions: readonly Occurrence[];
  /** Each has a `doubt`. */
  readonly lookAlikes: readonly Occurrence[];
  readonly cautions: readonly RenameCaution[];
}

/** The mentions in one paragraph, and the edit that renames them or the reason that none can. */
export interface RenameEdit {
  readonly index: number;
  readonly occurrences: readonly Occurrence[];
  readonly verdict: Verdict;
}

const isName = (name: string): boolean =>
  /\p{L}/u.test(plain(name)) &&
  name.length <= LONGEST_NAME &&
  isWritable(name) &&
  !BREAK.test(name);
const unquoted = (name: string): string => name.trim().replace(/^["“«]\s*(.*?)\s*["”»]$/, "$1");
const inTitleCase = (name: string): string =>
  name.replace(/(?<!\S)(?!(?:of|and|the) )[a-z]/g, (letter) => letter.toUpperCase());

const unshouted = (name: string): string =>
  name.replace(/(?<=\b[A-Z])[A-Z]{3,}\b/g, (rest) => rest.toLowerCase());

const THE = /^the\s+/i;

/** An article that both names have is no part of the change, and the definition lacks it. */
const withoutThe = (from: string, to: string): [from: string, to: string] =>
  THE.test(from) && THE.test(to) ? [from.replace(THE, ""), to.replace(THE, "")] : [from, to];

/** Whoever types "customer" or "CUSTOMER" means the term that the contract writes as "Customer". */
function inUsualCase(snapshot: Snapshot, from: string, to: string): [from: string, to: string] {
  const isLower = (name: string): boolean => name === name.toLowerCase();
  const isUpper = (name: string): boolean => name === name.toUpperCase();
  if (isLower(from) && /^[A-Z]/.test(termNamed(understand(snapshot), from)?.name ?? ""))
    return [inTitleCase(from), isLower(to) ? inTitleCase(to) : to];
  const usual = unshouted(from);
  if (isUpper(from) && usual !== from && snapshot.blocks.some(({ text }) => text.includes(usual)))
    return [usual, isUpper(to) ? unshouted(to) : to];
  return [from, to];
}

export function planRename(
  snapshot: Snapshot,
  oldName: string,
  newName: string,
): Renaming | { readonly problem: RenameProblem } {
  if (![oldName, newName].map(unquoted).every(isName)) return { problem: "bad-name" };
  const [from, to] = inUsualCase(snapshot, ...withoutThe(unquoted(oldName), unquoted(newName)));
  const names = understand(snapshot);
  if (from === to) return { problem: "same-name" };

  const found = findName(snapshot, from, to).filter(
    ({ index, start, end, text }) => snapshot.blocks[index]?.text.slice(start, end) !== text,
  );
  if (found.length === 0) return { problem: "not-found" };
  const [term, rival] = [termNamed(names, from), termNamed(names, to)];
  const cautions: RenameCaution[] = rival && rival !== term ? ["name-taken"] : [];
  const { caution } = RENAME_WORDS[languageIn(from, structureOf(snapshot))];
  const grammar = caution(from, to, term !== undefined);
  if (grammar) cautions.push(grammar);
  return {
    snapshot,
    from,
    to,
    mentions: found.filter(({ doubt }) => !doubt),
    lookAlikes: found.filter(({ doubt }) => doubt),
    cautions,
  };
}

/** Accounts for every mention, and for each look-alike that the lawyer chose. */
export function renameEdits(
  { snapshot, mentions }: Renaming,
  chosen: readonly Occurrence[] = [],
): RenameEdit[] {
  const all = [...mentions, ...chosen].sort((a, b) => a.index - b.index || a.start - b.start);
  return [...groupBy(all, ({ index }) => index)].flatMap(([index, occurrences]) => {
    const block = snapshot.blocks[index];
    // One locked mention must not hold back the others in its paragraph.
    const isLocked = (one: Occurrence): boolean =>
      block !== undefined &&
      breaksProtection([block], [{ ...one, ...toWholeWords(block.text, one) }]);
    return Array.from(groupBy(occurrences, isLocked), ([locked, some]) => ({
      index,
      occurrences: some,
      verdict: locked ? refuse("protected") : paragraphEdit(snapshot, index, some),
    }));
  });
}

const CONTEXT_LENGTH = 30;

/** A place among enough words to know it by. */
export function inContext(
  { blocks }: Snapshot,
  { index, start, end }: Place,
): readonly [before: string, words: string, after: string] {
  const text = blocks[index]?.text ?? "";
  const around = toWholeWords(text, {
    start: Math.max(start - CONTEXT_LENGTH, 0),
    end: Math.min(end + CONTEXT_LENGTH, text.length),
  });
  return [text.slice(around.start, start), text.slice(start, end), text.slice(end, around.end)];
}
