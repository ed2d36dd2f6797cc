import type { Look } from "../../core/document/appearance.ts";
import { BLACK, WHITE, type Colour } from "../../core/document/legibility.ts";
import { parseColour } from "./colours.ts";
import type { Formatting } from "./formatting.ts";
import { child, descendants, elementsOf, isOn, twips, type XmlElement } from "./xml.ts";

// Each property is followed through its styles to the value that shows, because programs that save
// a file disagree on where to write it.

const SWITCHED_EFFECTS = ["w:outline", "w:shadow", "w:emboss", "w:imprint"];
/** Each with the value that does nothing. */
const VALUED_EFFECTS = { "w:w": "100", "w:spacing": "0", "w:em": "none" };
/** Smaller steps of indent are rounding. In twentieths of a point. */
const INDENT_STEP = 20;

/** Finer shades than these cannot be told apart. */
const coarse = (colour: Colour): string => colour.map((value) => value >> 3).join();
const unless = (colour: Colour | undefined, plain: Colour): string =>
  coarse(colour ?? plain) === coarse(plain) ? "" : coarse(colour ?? plain);
const isDrawn = (line: XmlElement | undefined): boolean =>
  !["none", "nil"].includes(line?.attributes["w:val"] ?? "none");

/** @param isComplex Right-to-left text has its own size, weight and font. */
export function runLook(
  format: XmlElement | undefined,
  paragraph: XmlElement,
  isComplex: boolean,
  { styles, visibility }: Formatting,
  theme: XmlElement | undefined,
): Look {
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

function themeFont(name: string, theme: XmlElement | undefined): string {
  const [fonts] = theme ? descendants(theme, `a:${name.slice(0, "major".length)}Font`) : [];
  return child(fonts, name.endsWith("Bidi") ? "a:cs" : "a:latin")?.attributes.typeface ?? "";
}

const ALIGNMENTS: Readonly<Record<string, string>> = { left: "", start: "", end: "right" };

export function paragraphLook(
  paragraph: XmlElement,
  { styles, visibility, lookOf }: Formatting,
): Look {
  const { item } = lookOf(paragraph);
  const level = item?.list.levels[item.depth];
  const format = item?.list.formats[item.depth];
  const template = child(level, "w:lvlText")?.attributes["w:val"];
  const alignment = styles.ofParagraph(paragraph, "w:jc")?.attributes["w:val"] ?? "";
  const shading = visibility.palette.ofShading(styles.ofParagraph(paragraph, "w:shd"));

  // A list's indent outranks those of the styles that the paragraph has the list from.
  const layers = styles.layersOf(paragraph);
  const listed = layers.findIndex((layer) => child(layer, "w:numPr")) + 1;
  const indent = [...layers.slice(0, listed), child(level, "w:pPr"), ...layers.slice(listed)]
    .map((layer) => child(layer, "w:ind")?.attributes ?? {})
    .map((sides) => sides["w:left"] ?? sides["w:start"])
    .find(Boolean);
  return {
    number: format === "bullet" ? format : item && [item.depth, format, template].join(),
    alignment: ALIGNMENTS[alignment] ?? alignment,
    indent: String(Math.round(twips(indent) / INDENT_STEP)),
    shading: unless(shading ?? visibility.backdropOf(paragraph).colour, WHITE),
    border: elementsOf(styles.ofParagraph(paragraph, "w:pBdr")).some(isDrawn) ? "on" : "",
  };
}
