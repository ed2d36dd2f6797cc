import type { Backdrop } from "../../../ooxml/backdrops.ts";
import { themeFont } from "../../../ooxml/looks.ts";
import type { ListItem } from "../../../ooxml/numbering.ts";
import type { Styles } from "../../../ooxml/styles.ts";
import {
  child,
  element,
  elementsOf,
  isDrawn,
  isTrue,
  valueOf,
  type XmlElement,
} from "../../../ooxml/xml.ts";
import { without } from "../../properties.ts";
import { isInert, shapeOf, shapesIn, spelt } from "./shape.ts";

// The format that shows, after the styles and defaults under it. Files differ in where they write it.

/** By name. */
export type Properties = ReadonlyMap<string, XmlElement>;

export interface Format {
  readonly properties: Properties;
  /** Equal for formats that look alike. */
  readonly key: string;
}

const FOLLOWED = ["w:pStyle", "w:rStyle", "w:numPr", "w:rPr", "w:sectPr"];
/** A layer sets some of their attributes, or some of their children, and leaves the others. */
export const BY_ATTRIBUTE = ["w:rFonts", "w:spacing", "w:ind"];
export const BY_CHILD = ["w:tabs", "w:pBdr"];
export const slotOf = ({ name, attributes }: XmlElement): string =>
  name + spelt(attributes["w:pos"] ?? "");

const FONTS = {
  ascii: "asciiTheme",
  hAnsi: "hAnsiTheme",
  eastAsia: "eastAsiaTheme",
  cs: "cstheme",
};
/** Setting the first unsets the second. */
export const RIVALS = new Map(
  [["hanging", "firstLine"], ...Object.entries(FONTS)].flatMap(([a = "", b = ""]) => [
    [`w:${a}`, `w:${b}`],
    [`w:${b}`, `w:${a}`],
  ]),
);
export const PLAIN_ATTRIBUTES: Readonly<Record<string, string>> = {
  "w:line": "240",
  "w:lineRule": "auto",
  ...Object.fromEntries(Object.keys(FONTS).map((script) => [`w:${script}`, "Times New Roman"])),
};

/** LibreOffice gives list items this stop, which no tab can reach. */
const isIdleTab = ({ attributes }: XmlElement): boolean =>
  attributes["w:val"] === "num" && attributes["w:pos"] === "0";

/** Automatic spacing outranks the length beside it. */
function withoutOutranked(property: XmlElement): XmlElement {
  if (property.name !== "w:spacing") return property;
  const { attributes } = property;
  const own = Object.entries(attributes).filter(([key]) => !(`${key}Autospacing` in attributes));
  return element(property.name, Object.fromEntries(own));
}

function laidOver(
  under: XmlElement | undefined,
  property: XmlElement,
  theme?: XmlElement,
): XmlElement {
  const { name } = property;
  if (BY_CHILD.includes(name)) {
    const slots = new Map(
      [...elementsOf(under), ...elementsOf(property)].map((one) => [slotOf(one), one]),
    );
    const drawn = [...slots.values()].filter(
      (one) => isDrawn(one) && one.attributes["w:val"] !== "clear" && !isIdleTab(one),
    );
    return element(name, {}, drawn);
  }
  if (!BY_ATTRIBUTE.includes(name)) return property;
  const attributes = new Map(Object.entries(under?.attributes ?? {}));
  const ranked = Object.entries(property.attributes).sort(
    ([a], [b]) => Number(/theme|hanging/i.test(a)) - Number(/theme|hanging/i.test(b)),
  );
  for (const [given, text] of ranked) {
    const font = /theme$/i.test(given) ? themeFont(text, theme) : "";
    const key = font
      ? (RIVALS.get(given) ?? given)
      : given.replace(/^w:start/, "w:left").replace(/^w:end/, "w:right");
    const value = font || spelt(text);
    attributes.delete(RIVALS.get(key) ?? "");
    if (key === "w:hint" || value === (PLAIN_ATTRIBUTES[key] ?? "0")) attributes.delete(key);
    else attributes.set(key, value);
  }
  return element(name, Object.fromEntries(attributes));
}

function doesNothing(property: XmlElement): boolean {
  const { "w:val": value = "", "w:fill": fill = "auto" } = property.attributes;
  if (property.name === "w:shd") return value === "nil" || (value === "clear" && fill === "auto");
  if (property.name === "w:color") return value === "auto" || value === "000000";
  if (BY_CHILD.includes(property.name)) return property.children.length === 0;
  if (BY_ATTRIBUTE.includes(property.name)) return Object.keys(property.attributes).length === 0;
  return value === "none" || shapeOf(property) === "";
}

/** `layers` come strongest first. */
function layered(
  layers: readonly (XmlElement | undefined)[],
  theme?: XmlElement,
): Map<string, XmlElement> {
  const found = new Map<string, XmlElement>();
  for (const property of layers.toReversed().flatMap((layer) => elementsOf(layer)))
    if (!isInert(property) && !FOLLOWED.includes(property.name))
      found.set(property.name, laidOver(found.get(property.name), property, theme));
  return new Map([...found].filter(([, property]) => !doesNothing(property)));
}

const keyOf = (properties: Iterable<XmlElement>): string =>
  [...properties].map(withoutOutranked).map(shapeOf).sort().join("");

/** These are not in a format's key, since what they do depends on the words. */
const DIRECTIONS = ["w:rtl", "w:cs"];
export const isComplex = ({ properties }: Format): boolean =>
  properties.has("w:rtl") || properties.has("w:cs");

export function runFormat(
  format: XmlElement | undefined,
  paragraph: XmlElement,
  { tableFormats }: Backdrop,
  styles: Styles,
  theme: XmlElement | undefined,
): Format {
  const properties = layered(styles.layersOfRun(format, paragraph, tableFormats), theme);
  const shown = [...properties.values()].filter(({ name }) => !DIRECTIONS.includes(name));
  return { properties, key: keyOf(shown) };
}

/** Word translates the ids of styles, and keeps their names. */
export function styleName(id: string | undefined, styles: Styles): string {
  const [style] = styles.chainOf(id);
  const name = (valueOf(style, "w:name") ?? id ?? "").toLowerCase();
  // Some programs do not mark "Normal" as the default.
  return !style || isTrue(style.attributes["w:default"]) || name === "normal" ? "" : name;
}

/** How the numbers of one level are counted and drawn. */
export function levelKey({ list }: ListItem, depth: number): string {
  const level = list.levels[depth];
  const counted = level && without(level, "w:pPr", "w:rPr", "w:pStyle");
  return shapesIn(counted) + keyOf(layered([child(level, "w:rPr")]).values());
}

export function paragraphFormat(
  paragraph: XmlElement,
  item: ListItem | undefined,
  { tableParagraphFormats = [] }: Backdrop,
  styles: Styles,
): Format {
  const layers = [...styles.layersOf(paragraph)];
  // A level's indents outrank the styles below the layer that names the list.
  const naming = layers.findIndex((layer) => child(layer, "w:numPr"));
  const level = child(item?.list.levels[item.depth], "w:pPr");
  if (level) layers.splice(naming + 1, 0, level);
  const properties = layered([...layers, ...tableParagraphFormats, styles.paragraphDefaults]);
  const number = item ? String(item.depth) + levelKey(item, item.depth) : "";
  const style = styleName(styles.idOf(paragraph), styles);
  // A built-in heading has its outline level by its name, so Google Docs writes none.
  if (/^heading \d$/.test(style)) properties.delete("w:outlineLvl");
  return { properties, key: [style, number, keyOf(properties.values())].join() };
}

export function layoutKey(properties: XmlElement, styles: Styles): string {
  const look = child(properties, "w:tblLook");
  const bands =
    look?.attributes["w:val"]?.toUpperCase().padStart(4, "0") ?? (look && shapeOf(look)) ?? "";
  const style = styleName(valueOf(properties, "w:tblStyle"), styles);
  return style + (style && bands) + shapesIn(without(properties, "w:tblStyle", "w:tblLook"));
}
