import { isMark, type Atom } from "./atoms.ts";
import { spansOf } from "./spans.ts";
import type { Visibility } from "./visibility.ts";
import type { XmlElement } from "./xml.ts";

/** Each stretch of words among some atoms of a paragraph that no reader sees, struck out or not. */
export function hiddenWordsIn(
  atoms: readonly Atom[],
  paragraph: XmlElement,
  visibility: Visibility,
): string[] {
  if (!atoms.some((atom) => visibility.whyUnseen(atom, paragraph))) return [];
  const all = atoms.flatMap((atom) => (isMark(atom) ? [] : { ...atom, deletedBy: undefined }));
  const text = all.map((atom) => atom.text).join("");
  return spansOf(all, paragraph, visibility)
    .filter(({ kind }) => kind === "hidden")
    .map(({ start, end }) => text.slice(start, end).trim())
    .filter((words) => /[\p{L}\p{N}]/u.test(words));
}

export const withHiddenWords = <Text extends object>(text: Text, hiddenWords: string[]): Text =>
  hiddenWords.length > 0 ? { ...text, hiddenWords } : text;
