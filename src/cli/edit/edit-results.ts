import { blockId } from "../../core/document/snapshot.ts";
import { wordingOf, type Verdict } from "../../core/edit/verify.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";

/** Only verified wording is shown: a refused edit's text may be invented. */
export function detailsOf(verdict: Verdict): Record<string, string> {
  if (verdict.status === "refused") return {};
  const { place, original, added } = verdict.edit;
  return {
    block: blockId(place.index),
    quote: original.replaceAll(PARAGRAPH_BREAK, "\n"),
    replacement: [wordingOf(verdict.edit), ...added.map(({ text }) => text)].join("\n"),
  };
}
