import { attribute, type XmlElement } from "../../../ooxml/xml.ts";
import { targetOf, type Reader } from "./version.ts";

/** A field's instruction, or a link put as one. */
export interface Code {
  readonly instruction: string;
  /** Equal for codes that do the same, if their bookmarks stand in the same place. */
  readonly key: string;
  readonly bookmark?: string;
  /** It repeats the words in the bookmark, and does not just give their number or page. */
  readonly isQuoting: boolean;
  readonly isLink: boolean;
}

const WORD = /"(?:\\.|[^"\\])*"|[^\s"]+/g;

function bookmarkAt(words: readonly string[]): number {
  const [name = "", first] = words;
  if (/^(PAGE|NOTE)?REF$/.test(name)) return 1;
  return name === "HYPERLINK" && first === "\\l" ? 2 : -1;
}

const wordsIn = (instruction: string): string[] =>
  (instruction.match(WORD) ?? []).map((word, at) =>
    at === 0 ? word.toUpperCase() : word.replace(/^"|"$/g, "").replaceAll("\\\\", "\\"),
  );

/** A place in a web page is written after `#` or with a switch, and a space as itself or escaped. */
function withWholeAddress(words: readonly string[]): readonly string[] {
  const [name, address = "", flag, place, ...rest] = words;
  if (name !== "HYPERLINK" || address.startsWith("\\")) return words;
  const joined = flag === "\\l" ? [name, `${address}#${place ?? ""}`, ...rest] : words;
  return joined.map((word) => word.replaceAll("%20", " "));
}

export function codeOf(instruction: string): Code {
  const words = withWholeAddress(wordsIn(instruction));
  const at = bookmarkAt(words);
  const key = words.filter((_, index) => index !== at).join(" ");
  return {
    instruction,
    key: key.replace(/ \\\* ?MERGEFORMAT/gi, ""),
    bookmark: words[at]?.toLowerCase(),
    isQuoting: words[0] === "REF" && !/\\[nprw]\b/i.test(key),
    isLink: words[0] === "HYPERLINK",
  };
}

export function withBookmark({ instruction }: Code, name: string): string {
  const at = bookmarkAt(wordsIn(instruction));
  let index = 0;
  return instruction.replace(WORD, (word) =>
    index++ !== at ? word : word.startsWith('"') ? `"${name}"` : name,
  );
}

const quoted = (text: string): string =>
  `"${text.replaceAll("\\", "\\\\").replaceAll('"', "%22")}"`;

/** Of a `w:hyperlink` or `w:fldSimple`. Anything else has none. */
export function codeAround(wrapper: XmlElement, reader: Reader): Code | undefined {
  const { "w:instr": instruction = "", "w:anchor": anchor, "w:tooltip": tip } = wrapper.attributes;
  if (wrapper.name === "w:fldSimple") return codeOf(instruction);
  if (wrapper.name !== "w:hyperlink") return undefined;
  const address = targetOf(reader, attribute(wrapper, "id"));
  const words = [
    address && quoted(address),
    anchor && `\\l ${quoted(anchor)}`,
    tip && `\\o ${quoted(tip)}`,
  ];
  return codeOf(` HYPERLINK ${words.filter(Boolean).join(" ")} `);
}

export const countsPages = (instruction = ""): boolean =>
  /^\s*(PAGE|NUMPAGES|SECTIONPAGES|PAGEREF)\b/i.test(instruction);
