import { atomsOf, type Atom } from "../ooxml/atoms.ts";
import { formattingOf, type Formatting } from "../ooxml/formatting.ts";
import { confirmsWrite } from "../ooxml/read-back.ts";
import type { Address } from "../ooxml/read-document.ts";
import { descendants } from "../ooxml/xml.ts";
import { parseFlatPackage } from "./flat-package.ts";
import { trySync } from "./office.ts";
import { possibleKeys, textKey } from "./word-text.ts";

const MARGIN_TYPES: Record<string, "FirstPage" | "EvenPages"> = {
  first: "FirstPage",
  even: "EvenPages",
};

export async function bodyAt(
  context: Word.RequestContext,
  address: Address,
): Promise<Word.Body | undefined> {
  const { document } = context;
  if ("ordinal" in address) {
    const all = address.part === "footnote" ? document.body.footnotes : document.body.endnotes;
    const notes = all.load("type");
    await context.sync();
    return notes.items[address.ordinal]?.body;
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

/**
 * A few paragraphs of a story with their text, and none of the rest. On the web, those added since
 * this `Word.run` first loaded any are missed (office-js #3284).
 */
export async function loadParagraphs(
  context: Word.RequestContext,
  address: Address,
  first: number,
  count: number,
): Promise<Word.Paragraph[]> {
  const all = (await bodyAt(context, address))?.paragraphs;
  if (!all) return [];
  const opening = all.getFirst().load("text");
  all.load({ text: true, $skip: first, $top: count });
  await context.sync();
  // No source says that every Word honours `$skip` and `$top`.
  const hasSkipped = first === 0 || all.items[0]?.text !== opening.text;
  if (hasSkipped) return all.items.slice(0, count);
  all.load({ text: true, $top: first + count });
  await context.sync();
  return all.items.slice(first, first + count);
}

/** Some paragraphs, and those on either side where the story has them. */
export interface Stretch {
  readonly address: Address;
  readonly paragraphs: readonly Word.Paragraph[];
  readonly above: Word.Paragraph | undefined;
  readonly below: Word.Paragraph | undefined;
}

export async function loadStretch(
  context: Word.RequestContext,
  address: Address,
  first: number,
  count: number,
): Promise<Stretch> {
  const lead = Math.min(first, 1);
  const loaded = await loadParagraphs(context, address, first - lead, lead + count + 1);
  return {
    address,
    paragraphs: loaded.slice(lead, lead + count),
    above: lead > 0 ? loaded[0] : undefined,
    below: loaded[lead + count],
  };
}

/** On the web, selecting or reading a range that was expanded within one paragraph strips its right-to-left marks. */
export function rangeOver(paragraphs: readonly Word.Paragraph[]): Word.Range | undefined {
  const [whole, last] = [paragraphs[0]?.getRange("Whole"), paragraphs.slice(1).at(-1)];
  return last ? whole?.expandTo(last.getRange("Whole")) : whole;
}

export interface Inspection {
  /** The atoms of each paragraph, up to the first that cannot be told from others in its row. */
  readonly atoms: readonly (readonly Atom[])[];
  readonly formatting: Formatting;
  /** Where the first stands among the paragraphs of its table row. */
  readonly position: number;
}

/**
 * Reads the paragraphs' XML, in one sync with whatever else is queued. Undefined if Word fails.
 * An `earlier` reading of the same paragraphs helps to tell them from others in their row.
 */
export async function inspect(
  context: Word.RequestContext,
  paragraphs: readonly Word.Paragraph[],
  earlier?: Inspection,
): Promise<Inspection | undefined> {
  const results = paragraphs.map((paragraph) => paragraph.load("text").getOoxml());
  if (await trySync(context)) return undefined;
  const packages = await Promise.all(results.map(({ value }) => parseFlatPackage(value)));
  const atoms: Atom[][] = [];
  let expected = earlier?.position;
  for (const [index, { main }] of packages.entries()) {
    const all = descendants(main, "w:p").map((paragraph) => atomsOf([paragraph]));
    // Word pads a paragraph's XML with an empty one, and in a table may give the whole row.
    const position =
      descendants(main, "w:tr").length === 0
        ? 0
        : findInRow(all, paragraphs[index]?.text ?? "", expected);
    const found = all[position];
    if (!found) break;
    atoms.push(found);
    expected = position + 1;
  }
  const [first] = packages;
  return (
    first && { atoms, formatting: formattingOf(first), position: (expected ?? 0) - atoms.length }
  );
}

function findInRow(row: readonly Atom[][], text: string, expected: number | undefined): number {
  const matching = row.flatMap((atoms, position) =>
    possibleKeys(atoms).includes(textKey(text)) ? position : [],
  );
  if (expected !== undefined && matching.includes(expected)) return expected;
  const [first = -1] = matching;
  const areAlike = matching.every((position) =>
    confirmsWrite(row[first] ?? [], row[position] ?? [], []),
  );
  return areAlike ? first : -1;
}
