import { foldKey } from "../../core/text/fold.ts";
import { isMark, isReading, liveTextOf, type Atom } from "../ooxml/atoms.ts";

// eslint-disable-next-line no-control-regex -- Word's `.text` marks notes, comments and cells with these
const MARKERS = /[\0-\x08\x0E-\x1D\uFFFC\uFFFD]/g;

/** Word's `.text`, spelt as the XML spells it. No-break spaces differ by platform, so they go. */
export function plainText(text: string): string {
  return text
    .replace(MARKERS, "")
    .replace(/[\v\f]/g, "\n")
    .replaceAll("\x1E", "\u2011")
    .replaceAll("\x1F", "\u00AD")
    .replace(/[\u00A0\u202F]/g, " ");
}

export function textKey(text: string): string {
  return foldKey(plainText(text));
}

/** What `.text` may give for a paragraph: whether it shows deletions depends on platform and view, and no source says whether it shows ticks. */
export function possibleKeys(atoms: readonly Atom[]): string[] {
  const content = atoms.filter((atom) => !isMark(atom));
  const versions = content.some(isReading)
    ? [content.filter((atom) => !isReading(atom)), content]
    : [content];
  return versions
    .flatMap((own) => [own.map((atom) => atom.text), own.map(liveTextOf)])
    .map((pieces) => textKey(pieces.join("")));
}
