import {
  appendStyled,
  normalAddress,
  type Appearance,
  type Inset,
  type Look,
  type Ordinal,
  type Styled,
} from "../../core/document/appearance.ts";
import type { Piece } from "../../core/document/markup.ts";
import { isMark, isReading, type Atom } from "./atoms.ts";
import type { CellLook } from "./cell-looks.ts";
import type { CellPlace } from "./cells.ts";
import { insetOf, pageOf, type Shown, type TargetOf } from "./insets.ts";
import { looksUnder } from "./looks.ts";
import { createCounter } from "./numbering.ts";
import { isPacked } from "./packed-runs.ts";
import { pageMarginsIn } from "./page-margins.ts";
import type { Parts } from "./parts.ts";
import type { ParsedDocument } from "./read-document.ts";
import { remember } from "./remember.ts";
import { attribute, child, valueOf, type XmlElement } from "./xml.ts";

type Cover = Pick<Piece, "inserted" | "deleted">;

/** Where a paragraph stands. */
export interface Setting {
  readonly partName: string;
  readonly cell?: CellPlace;
  readonly cellLook?: CellLook;
}

/** Is told of everything that adds to the text of the pieces, in their order. */
export interface AppearanceReader {
  readAtom(atom: Atom, paragraph: XmlElement, setting: Setting, cover: Cover): void;
  readSection(section: XmlElement, cover: Cover): void;
  finish(): Appearance;
}

export function createAppearanceReader(parts: Parts, reading: ParsedDocument): AppearanceReader {
  const { formatting } = reading;
  const margins = pageMarginsIn(reading.stories[0]);
  const styled: Styled[] = [];
  const insets: Inset[] = [];
  const looks = looksUnder(formatting, parts.theme);

  function addInset(shown: Shown | undefined, { inserted, deleted }: Cover): void {
    const at = styled.at(-1)?.end ?? 0;
    if (shown) insets.push({ ...shown, at, isInserted: !!inserted, isDeleted: !!deleted });
  }

  return {
    readSection(section, cover) {
      addInset(pageOf(section), cover);
    },

    readAtom(atom, paragraph, { partName, cell, cellLook }, cover) {
      const { node, text } = atom;
      const targetOf: TargetOf = (id = "") => parts.targets?.get(partName)?.get(id)?.() ?? "";
      if ((text === "" || isReading(atom)) && !formatting.visibility.whyUnseen(atom, paragraph))
        addInset(insetOf(node, targetOf, margins.has(paragraph)), cover);
      if (text === "") return;
      const properties = child(paragraph, "w:pPr");
      const change = child(properties, "w:pPrChange");
      if (isMark(atom)) {
        const section = child(properties, "w:sectPr");
        if (section) addInset(pageOf(section), cover);
        const look = looks.within(paragraph).ofMark(cellLook, cell?.place, margins.get(paragraph));
        const numbering = child(properties, "w:numPr");
        const revised = stampOf([
          change,
          child(numbering, "w:ins"),
          child(numbering, "w:numberingChange"),
          ...(cell?.revisions ?? []),
        ]);
        appendStyled(styled, 1, look, revised);
        return;
      }

      const isRestyled =
        valueOf(child(change, "w:pPr"), "w:pStyle") !== valueOf(properties, "w:pStyle");
      const inherited = [
        isRestyled ? change : undefined,
        cell?.revisions.find(({ name }) => name === "w:tblPrChange"),
      ];
      const stamp = stampOf(inherited);
      const target = leadsTo(atom, targetOf);
      const own = looks.within(paragraph);
      const addRun = (format: XmlElement | undefined, length = 0): void => {
        const look = target ? looks.shared({ ...own.ofRun(format), ...target }) : own.ofRun(format);
        const ofRun = child(format, "w:rPrChange");
        appendStyled(styled, length, look, ofRun ? stampOf([ofRun, ...inherited]) : stamp);
      };
      if (!isPacked(node)) addRun(atom.format, text.length);
      else
        node.formats.forEach((format, at) => {
          addRun(format, node.lengths[at]);
        });
    },

    finish: () => ({
      reader: "ooxml",
      styled,
      insets,
      ordinals: ordinalsOf(reading),
    }),
  };
}

function stampOf(revisions: readonly (XmlElement | undefined)[]): string | undefined {
  if (!revisions.some(Boolean)) return undefined;
  const stamps = revisions.flatMap((one) =>
    one ? `${one.attributes["w:author"] ?? ""}@${one.attributes["w:date"] ?? ""}` : [],
  );
  return [...new Set(stamps)].join();
}

/** The link or field around an atom. A link is the same whether it is an element or a field. */
function leadsTo({ wrappers, fields }: Atom, targetOf: TargetOf): Look | undefined {
  if (wrappers.length + fields.length === 0) return undefined;
  const codes = [
    ...fields.map(({ field }) => field.instruction),
    ...wrappers.flatMap(({ attributes }) => attributes["w:instr"] ?? []),
  ].map((code) => code.trim());
  // Programs rebuild a table of contents, with new bookmarks.
  if (codes.some((code) => /^TOC\b/i.test(code))) return { field: "TOC" };

  const element = wrappers.findLast(({ name }) => name === "w:hyperlink");
  let address = element && targetOf(attribute(element, "id"));
  let anchor = element?.attributes["w:anchor"];
  const others: string[] = [];
  for (const code of codes) {
    const words = (code.replace(/\\[*@#]\s*("[^"]*"|\S+)/g, "").match(/"[^"]*"|\S+/g) ?? []).map(
      (word) => word.replaceAll('"', ""),
    );
    const [name = "", first = ""] = words;
    if (name.toUpperCase() === "HYPERLINK") {
      address = first.startsWith("\\") ? "" : first;
      anchor = words.includes("\\l") ? words[words.indexOf("\\l") + 1] : undefined;
    } else if (!/^FORM/i.test(name))
      others.push([name.toUpperCase(), ...words.slice(1).filter(isArgument)].join(" "));
  }
  if (address) {
    const link = anchor ? `${address}#${anchor}` : address;
    return { link: normalAddress(link), field: others.join() };
  }
  return { field: [...others, ...(anchor ? [anchor] : [])].join() };
}

const isArgument = (word: string): boolean => !word.startsWith("\\");

function ordinalsOf({ entries, formatting }: ParsedDocument): Ordinal[] {
  const counters = new Map<string, ReturnType<typeof createCounter>>();
  return entries.flatMap(({ block: { label, part }, leading }, block) => {
    const { item } = formatting.lookOf(leading);
    if (!item || !label || item.list.formats[item.depth] === "bullet") return [];
    const list = { ...item.list, formats: [] };
    const inDigits = remember(counters, part, createCounter)({ ...item, list });
    const series = [part, list.definition.attributes["w:abstractNumId"], item.depth].join();
    return { block, series, count: Number(inDigits.match(/\d+/g)?.at(-1) ?? 0) };
  });
}
