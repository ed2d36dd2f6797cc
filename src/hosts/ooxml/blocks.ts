import { revisedIn } from "../../core/document/revised.ts";
import { seamsOf } from "../../core/document/seams.ts";
import type { Block, Part } from "../../core/document/snapshot.ts";
import { isMostlyRtl } from "../../core/language/script.ts";
import { isLiveMark, isMark, liveTextOf, type Atom, type OpenFields } from "./atoms.ts";
import { byEmphasis } from "./emphasis.ts";
import type { Formatting } from "./formatting.ts";
import { spansOf } from "./spans.ts";
import type { Judge } from "./visibility.ts";
import type { XmlElement } from "./xml.ts";

/** The XML behind a block: several paragraphs, where pending deletions join them. */
export interface Source {
  readonly paragraphs: readonly XmlElement[];
  readonly openFields: OpenFields;
  /** The one whose number and format the block has. */
  readonly leading: XmlElement;
}

export interface SourcedBlock extends Source {
  readonly block: Block;
  /** What judged its runs, if it owes all else to one paragraph. Such a block need not be read again. */
  readonly judge?: Judge;
}

export interface UnfinishedBlock extends SourcedBlock {
  readonly block: { -readonly [Key in keyof Block]: Block[Key] };
}

/** Cuts a list of atoms after each paragraph mark that is not struck out. */
export function splitAtMarks(atoms: readonly Atom[]): Atom[][] {
  const groups: Atom[][] = [[]];
  for (const atom of atoms) {
    groups.at(-1)?.push(atom);
    if (isLiveMark(atom)) groups.push([]);
  }
  return groups.filter((group) => group.some((atom) => liveTextOf(atom) !== ""));
}

/** The block that one group of atoms makes. What depends on its neighbours is left for the caller. */
export function blockOf(
  atoms: readonly Atom[],
  openFields: OpenFields,
  part: Part,
  { visibility, lookOf }: Formatting,
  judge?: Judge,
): UnfinishedBlock {
  const paragraphs: XmlElement[] = [];
  let text = "";
  let lastWithText = -1;
  for (const atom of atoms) {
    if (isMark(atom)) paragraphs.push(atom.node);
    else if (liveTextOf(atom) !== "") {
      text += atom.text;
      lastWithText = paragraphs.length;
    }
  }
  const leading = paragraphs.at(lastWithText);
  if (!leading) throw new Error("A block's atoms must end with a paragraph mark");

  const { isBidi, style, item } = lookOf(leading);
  const block: UnfinishedBlock["block"] = {
    id: "",
    part,
    label: "",
    depth: item?.depth,
    text,
    direction: isBidi || isMostlyRtl(text) ? "rtl" : "ltr",
    style,
    joinsNext: true,
    cell: undefined,
    readOnly: false,
    spans: spansOf(atoms, leading, visibility),
  };
  // Spreading these into the block is slow, and a long contract has thousands.
  const { seams } = seamsOf(byEmphasis(atoms));
  if (seams) block.seams = seams;
  const { revised } = revisedIn(atoms);
  if (revised) block.revised = revised;
  // Copied, since a list that was pushed to keeps room for more.
  return { block, paragraphs: paragraphs.slice(), openFields, leading, judge };
}

/** The blocks that stand where `old` stood, now that their paragraphs hold these atoms. */
export function rereadBlocks(
  atoms: readonly Atom[],
  openFields: OpenFields,
  old: readonly Block[],
  formatting: Formatting,
): SourcedBlock[] {
  const groups = splitAtMarks(atoms);
  return groups.map((group, index) => {
    const fields = groups[index - 1]?.at(-1)?.fields ?? openFields;
    const { block, ...source } = blockOf(group, fields, old[0]?.part ?? "body", formatting);
    const was =
      old.length === groups.length ? old[index] : old.find(({ text }) => text === block.text);
    const joinsNext = index < groups.length - 1 || (old.at(-1)?.joinsNext ?? false);
    const style = (was ?? old[0])?.style ?? block.style;
    const label = was?.label ?? "";
    return { ...source, block: { ...block, label, style, joinsNext, cell: old[0]?.cell } };
  });
}
