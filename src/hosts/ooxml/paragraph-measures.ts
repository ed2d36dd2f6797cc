import { anyOf, measuresOf, type Measures } from "../../core/document/measures.ts";
import type { CellLook } from "./cell-looks.ts";
import type { Formatting } from "./formatting.ts";
import { child, elementsOf, isTrue, twips, valueOf, type XmlElement } from "./xml.ts";

/** Lists of paragraph properties, the strongest first. */
type Layers = readonly (XmlElement | undefined)[];

/** In points. Automatic spacing is none between the items of a list, and at the edge of a cell. */
const AUTOMATIC_GAPS = [14, 0];
const SINGLE_LINE = "240";
/** In points. What LibreOffice writes for a list level that has no indent. */
const suppliedIndent = (depth: number): number => 36 + 18 * depth;

/** Each attribute is inherited by itself. Gives the strongest that is any of these, and its value. */
function given(layers: Layers, property: string, ...names: string[]): [string?, string?] {
  for (const layer of layers) {
    for (const { attributes } of elementsOf(layer, property).toReversed()) {
      const name = names.find((one) => one in attributes);
      if (name) return [name, attributes[name]];
    }
  }
  return [];
}

const points = (layers: Layers, property: string, ...names: string[]): number =>
  twips(given(layers, property, ...names)[1]) / 20;

export const lineRuleOf = (layers: Layers): { line: number; rule: string } => ({
  line: twips(given(layers, "w:spacing", "w:line")[1] ?? SINGLE_LINE) / 20,
  rule: given(layers, "w:spacing", "w:lineRule")[1] ?? "auto",
});

export const gapsOf = (layers: Layers, side: "before" | "after"): number[] =>
  isTrue(given(layers, "w:spacing", `w:${side}Autospacing`)[1])
    ? AUTOMATIC_GAPS
    : [points(layers, "w:spacing", `w:${side}`)];

export function indentsOf(layers: Layers): [near: number, firstLine: number, far: number] {
  const [opening, length] = given(layers, "w:ind", "w:hanging", "w:firstLine");
  return [
    points(layers, "w:ind", "w:left", "w:start"),
    twips(length) / (opening === "w:hanging" ? -20 : 20),
    points(layers, "w:ind", "w:right", "w:end"),
  ];
}

export function layersAround(
  paragraph: XmlElement,
  { styles, lookOf }: Formatting,
  tableFormats: Layers = [],
): { all: Layers; level: XmlElement | undefined } {
  const { item } = lookOf(paragraph);
  const level = child(item?.list.levels[item.depth], "w:pPr");
  // A list's indent outranks those of the styles that the paragraph has the list from.
  const own: Layers = styles.layersOf(paragraph);
  const listed = own.findIndex((layer) => child(layer, "w:numPr")) + 1;
  return {
    all: [...own.toSpliced(listed, 0, level), ...tableFormats, styles.paragraphDefaults],
    level,
  };
}

export function paragraphMeasures(
  paragraph: XmlElement,
  formatting: Formatting,
  cell?: CellLook,
): Record<"spacing" | "indent", Measures> {
  const { all, level } = layersAround(paragraph, formatting, cell?.formats);
  const { line, rule } = lineRuleOf(all);
  const spacings = gapsOf(all, "before").flatMap((before) =>
    gapsOf(all, "after").map((after) => measuresOf(before, after, line, rule, cell?.height)),
  );

  // Programs differ on where the rest comes from, when only some of a list's indents are overridden.
  const [near, firstLine, far] = indentsOf(all);
  const strongest = all.find((layer) => child(layer, "w:ind"));
  const possible = [[near, firstLine, far]];
  if (level && strongest && strongest !== level) {
    possible.push(indentsOf(all.filter((layer) => layer !== level)));
    if (near === 0 && given([strongest], "w:ind", "w:left", "w:start").length === 0)
      possible.push([
        suppliedIndent(formatting.lookOf(paragraph).item?.depth ?? 0),
        firstLine,
        far,
      ]);
  }
  // They differ too on whether taking a paragraph out of its list takes the inherited indents away.
  const unlisted = all.findIndex((layer) => valueOf(child(layer, "w:numPr"), "w:numId") === "0");
  if (unlisted >= 0) possible.push(indentsOf(all.slice(0, unlisted + 1)));
  return {
    spacing: anyOf(...spacings),
    indent: anyOf(...possible.map((indents) => measuresOf(...indents))),
  };
}
