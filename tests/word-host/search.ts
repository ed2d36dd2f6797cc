import type { Element } from "@xmldom/xmldom";
import { charactersOf, isDeleted, isHidden } from "./cells.ts";
import { ancestor, firstChild } from "./dom.ts";
import type { Profile } from "./profiles.ts";
import { WordError } from "./word-error.ts";

const CODES: Record<string, string> = {
  "^": "^",
  t: "\t",
  l: "\v",
  s: "\u00A0",
  "~": "\x1E",
  "-": "\x1F",
};
const WALL = "\uFFFF";

const fold = (text: string) =>
  text
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[\u064B-\u0652]|\u0640|\u200C/g, "")
    .replaceAll("\u00A0", " ")
    .replaceAll("\u06CC", "\u064A")
    .replaceAll("\u06A9", "\u0643");

/** The first cell of each hit, and the one after its last. */
export function search(cells: Element[], query: string, profile: Profile): [number, number][] {
  if (query === "" || (profile.limitsSearch && query.length > 255))
    throw new WordError("SearchStringInvalidOrTooLong");
  const spell = profile.searchFolds ? fold : (text: string) => text;
  const wanted = spell(
    query.replace(/\^(.?)/g, (_, code: string) => {
      if (!(code in CODES)) throw new Error(`The test host does not know the search code ^${code}`);
      return CODES[code]!;
    }),
  );
  if (wanted === "" || (wanted.includes("\v") && !profile.findsLineBreaks)) return [];

  let text = "";
  const owners: number[] = [];
  cells.forEach((cell, index) => {
    const entersLink =
      index > 0 && ancestor(cell, "w:hyperlink") !== ancestor(cells[index - 1]!, "w:hyperlink");
    const wall =
      !profile.searchCrossesFields && (entersLink || firstChild(cell, "w:fldChar")) ? WALL : "";
    let seen = wall + spell(charactersOf(cell, profile));
    if (isDeleted(cell) && profile.searchInDeleted !== "matches")
      seen = profile.searchInDeleted === "blocks" ? WALL : "";
    else if (isHidden(cell) && !profile.searchSeesHidden) seen = "";
    text += seen;
    owners.push(...Array<number>(seen.length).fill(index));
  });

  const hits: [number, number][] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
    hits.push([owners[at]!, owners[at + wanted.length - 1]! + 1]);
  }
  return hits;
}
