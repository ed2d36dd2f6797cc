import { blockId } from "../../core/document/snapshot.ts";
import { wordingOf, type VerifiedEdit } from "../../core/edit/verify.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";

/** Only verified wording is shown: a refused edit's text may be invented. */
export function detailsOf(edit: VerifiedEdit): Record<string, string> {
  const { place, original, added } = edit;
  return {
    block: blockId(place.index),
    quote: original.replaceAll(PARAGRAPH_BREAK, "\n"),
    replacement: [wordingOf(edit), ...added.map(({ text }) => text)].join("\n"),
  };
}
