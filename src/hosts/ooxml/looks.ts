import type { Look } from "../../core/document/appearance.ts";
import { BLACK, WHITE, type Colour } from "../../core/document/legibility.ts";
import type { CellLook } from "./cell-looks.ts";
import { parseColour } from "./colours.ts";
import type { Formatting } from "./formatting.ts";
import { paragraphMeasures } from "./paragraph-measures.ts";
import { remember } from "./remember.ts";
import {
  child,
  descendants,
  elementsOf,
  isDrawn,
  isOn,
  serialize,
  type XmlElement,
} from "./xml.ts";

// Each property is followed through its styles to the value that shows, because programs that save
// a file disagree on where to write it.

const SWITCHED_EFFECTS = ["w:outline", "w:shadow", "w:emboss", "w:imprint"];
/** Each with the value that does nothing. */
const VALUED_EFFECTS = { "w:w": "100", "w:spacing": "0", "w:em": "none" };

/** Finer shades than these cannot be told apart. */
const coarse = (colour: Colour): string => colour.map((value) => value >> 3).join();
const unless = (colour: Colour | undefined, plain: Colour): string =>
  coarse(colour ?? plain) === coarse(plain) ? "" : coarse(colour ?? plain);

/** Those of a paragraph and its runs. */
interface ParagraphLooks {
  ofRun(format: XmlElement | undefined): Look;
  ofMark(cell: CellLook | undefined, place: string | undefined, margins: string | undefined): Look;
}

export interface Looks {
  /** The one object for all looks that are equal to this. */
  shared(look: Look): Look;
  within(paragraph: XmlElement): ParagraphLooks;
}

const known = new WeakMap<Formatting, Looks>();

export const looksUnder = (formatting: Formatting, theme: XmlElement | undefined): Looks =>
  remember(known, formatting, () => createLooks(formatting, theme));

function createLooks(formatting: Formatting, theme: XmlElement | undefined): Looks {
  const all = new Map<string, Look>();
  const shared = (look: Look): Look => remember(all, JSON.stringify(look), () => look);

  function looksIn(paragraph: XmlElement): ParagraphLooks {
    const runs = new Map<XmlElement | undefined, Look>();
    const marks = new Map<string, Look>();
    const workOut = (format: XmlElement | undefined): Look =>
      shared(readRun(format, paragraph, formatting, theme));
    return {
      ofRun: (format) => remember(runs, format, workOut),
      ofMark(cell, place, margins) {
        const inCell = cell && [cell.gridlines, cell.height, ...cell.formats.map(serialize)].join();
        return remember(marks, `${String(inCell)} ${String(place)} ${String(margins)}`, () =>
          shared({ ...readParagraph(paragraph, formatting, cell), cell: place, margins }),
        );
      },
    };
  }

  // A judge of visibility is shared by all paragraphs with one format and backdrop, and so are their looks.
  const byJudge = new Map<object, ParagraphLooks>();
  return {
    shared,
    within: (paragraph) =>
      remember(byJudge, formatting.visibility.within(paragraph), () => looksIn(paragraph)),
  };
}

function readRun(
  format: XmlElement | undefined,
  paragraph: XmlElement,
  { styles, visibility }: Formatting,
  theme: XmlElement | undefined,
): Look {
  // Right-to-left text has its own size, weight and font.
  const isComplex = isOn(styles.ofRun(format, paragraph, "w:rtl"));
  const { tableFormats } = visibility.backdropOf(paragraph);
  const property = (name: string): XmlElement | undefined =>
    styles.ofRun(format, paragraph, name, tableFormats);
  const valueOf = (name: string, plain = ""): string => {
    const value = property(name)?.attributes["w:val"] ?? plain;
    return value === plain ? "" : value;
  };
  const on = (...names: string[]): string => names.filter((name) => isOn(property(name))).join();
  const script = isComplex ? "Cs" : "";
  const unseen = visibility.within(paragraph)(format);
  if (unseen) return unseen === "faint" ? { faint: "on" } : { hidden: "on" };

  const { palette } = visibility;
  const fonts = styles.layersOfRun(format, paragraph, tableFormats).map((layer) => {
    const names = child(layer, "w:rFonts")?.attributes ?? {};
    const themed = names[isComplex ? "w:cstheme" : "w:asciiTheme"];
    return themed ? themeFont(themed, theme) : names[isComplex ? "w:cs" : "w:ascii"];
  });
  return {
    isComplex,
    strike: on("w:strike", "w:dstrike") && "on",
    bold: on(`w:b${script}`) && "on",
    italic: on(`w:i${script}`) && "on",
    underline: valueOf("w:u", "none") && "on",
    capitals: isComplex ? "" : on("w:caps") || on("w:smallCaps"),
    script: valueOf("w:vertAlign", "baseline") || valueOf("w:position", "0"),
    colour: unless(palette.ofText(property("w:color")), BLACK),
    highlight: unless(
      parseColour(valueOf("w:highlight")) ?? palette.ofShading(property("w:shd")),
      WHITE,
    ),
    size: valueOf(`w:sz${script}`),
    font: fonts.find((name) => name !== undefined)?.split(";")[0],
    effect: [
      on(...SWITCHED_EFFECTS),
      isDrawn(property("w:bdr")) ? "boxed" : "",
      ...Object.entries(VALUED_EFFECTS).map(([name, plain]) => valueOf(name, plain)),
    ].join(),
  };
}

export function themeFont(name: string, theme: XmlElement | undefined): string {
  const [fonts] = theme ? descendants(theme, `a:${name.slice(0, "major".length)}Font`) : [];
  const script = name.endsWith("Bidi") ? "a:cs" : name.endsWith("EastAsia") ? "a:ea" : "a:latin";
  return child(fonts, script)?.attributes.typeface ?? "";
}

const ALIGNMENTS: Readonly<Record<string, string>> = { left: "", start: "", end: "right" };

function readParagraph(paragraph: XmlElement, formatting: Formatting, cell?: CellLook): Look {
  const { styles, visibility, lookOf } = formatting;
  const { item } = lookOf(paragraph);
  const level = item?.list.levels[item.depth];
  const format = item?.list.formats[item.depth];
  const template = child(level, "w:lvlText")?.attributes["w:val"];
  const alignment = styles.ofParagraph(paragraph, "w:jc")?.attributes["w:val"] ?? "";
  const shading = visibility.palette.ofShading(styles.ofParagraph(paragraph, "w:shd"));
  return {
    number: format === "bullet" ? format : item && [item.depth, format, template].join(),
    alignment: ALIGNMENTS[alignment] ?? alignment,
    shading: unless(shading ?? visibility.backdropOf(paragraph).colour, WHITE),
    border: elementsOf(styles.ofParagraph(paragraph, "w:pBdr")).some(isDrawn) ? "on" : "",
    ...paragraphMeasures(paragraph, formatting, cell),
    gridlines: cell?.gridlines,
  };
}
