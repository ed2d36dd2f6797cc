import { atomsOf, type Atom } from "../ooxml/atoms.ts";
import type { Formatting } from "../ooxml/blocks.ts";
import { formattingOf, type Address } from "../ooxml/read-document.ts";
import { descendants, element, type XmlElement } from "../ooxml/xml.ts";
import { parseFlatPackage } from "./flat-package.ts";
import { trySync } from "./office.ts";
import { possibleKeys, textKey } from "./word-text.ts";

const MARGIN_TYPES: Record<string, "FirstPage" | "EvenPages"> = {
  first: "FirstPage",
  even: "EvenPages",
};

async function bodyAt(
  context: Word.RequestContext,
  address: Address,
): Promise<Word.Body | undefined> {
  const { document } = context;
  if ("ordinal" in address) {
    const all = address.part === "footnote" ? document.body.footnotes : document.body.endnotes;
    const notes = all.load({ type: true, $skip: address.ordinal, $top: 1 });
    await context.sync();
    return notes.items[0]?.body;
  }
  if ("section" in address) {
    const sections = document.sections.load("items");
    await context.sync();
    const [section, type] = [
      sections.items[address.section],
      MARGIN_TYPES[address.type] ?? "Primary",
    ] as const;
    return address.part === "header" ? section?.getHeader(type) : section?.getFooter(type);
  }
  return document.body;
}

/** A few paragraphs of a story with their text, and none of the rest. */
export async function loadParagraphs(
  context: Word.RequestContext,
  address: Address,
  first: number,
  count: number,
): Promise<Word.Paragraph[]> {
  const paragraphs = (await bodyAt(context, address))?.paragraphs.load({
    text: true,
    $skip: first,
    $top: count,
  });
  await context.sync();
  return paragraphs?.items ?? [];
}

export interface Inspection {
  /** The atoms of each paragraph. */
  readonly atoms: readonly (readonly Atom[])[];
  readonly formatting: Formatting;
}

/** Reads the paragraphs' XML, in one sync with whatever else is queued. Undefined if Word fails. */
export async function inspect(
  context: Word.RequestContext,
  paragraphs: readonly Word.Paragraph[],
): Promise<Inspection | undefined> {
  const results = paragraphs.map((paragraph) => paragraph.load("text").getOoxml());
  if (await trySync(context)) return undefined;
  const packages = await Promise.all(results.map(({ value }) => parseFlatPackage(value)));
  const found = packages.flatMap(
    ({ main }, index) => pickParagraph(main, paragraphs[index]?.text ?? "") ?? [],
  );
  const [first] = packages;
  if (!first || found.length < paragraphs.length) return undefined;
  return { atoms: found.map((paragraph) => atomsOf([paragraph])), formatting: formattingOf(first) };
}

/** Word pads a paragraph's XML with an empty one, and in a table may give the whole row. */
function pickParagraph(main: XmlElement, text: string): XmlElement | undefined {
  const all = descendants(main, "w:p");
  const filled = all.filter((paragraph) => possibleKeys(atomsOf([paragraph]))[0] !== "");
  if (filled.length === 0) return all[0] ?? element("w:p");
  const matching = filled.filter((paragraph) =>
    possibleKeys(atomsOf([paragraph])).includes(textKey(text)),
  );
  if (matching.length === 1) return matching[0];
  return filled.length === 1 && textKey(text) !== "" ? filled[0] : undefined;
}
