import { recordsRevision } from "../../../ooxml/revision-sites.ts";
import { elementsOf, type XmlElement } from "../../../ooxml/xml.ts";

// XML spelt so that two ways of writing one thing are equal. Only what is named here is left out.

/** These change nothing on the page, or are Word's own notes of what it last worked out. */
const INERT =
  /^w:(lang|noProof|webHidden|cnfStyle|divId|formProt|printerSettings|(head|foot)erReference|tbl(Caption|Description))$|^w14:ligatures$/;
/** These say only where a line may break, and each program that saves a file sets them its own way. */
const LINE_BREAKING = /^w:(suppressAutoHyphens|overflowPunct|autoSpaceD[EN]|adjustRightInd)$/;
const INERT_ATTRIBUTE = /^xml|^w:(rsid|hint$|code$)/;
/** Another program's own note, in a namespace that Word passes over. */
export const isForeign = (attribute: string): boolean =>
  /^(?!(w\w*|a\d*|[morv]):)\w+:/.test(attribute);

/** What a property is worth where nothing sets it, unless that is "off". */
export const PLAIN_VALUES: Readonly<Record<string, string>> = {
  "w:color": "auto",
  "w:u": "none",
  "w:highlight": "none",
  "w:em": "none",
  "w:effect": "none",
  "w:bdr": "none",
  "w:shd": "clear",
  "w:vertAlign": "baseline",
  "w:w": "100",
  "w:sz": "20",
  "w:szCs": "20",
  "w:jc": "left",
  "w:outlineLvl": "9",
  "w:textAlignment": "auto",
  "w:textDirection": "lrTb",
  "w:type": "nextPage",
  "w:gridSpan": "1",
  "w:defaultTabStop": "720",
  "w:widowControl": "1",
  "w:snapToGrid": "1",
  "w:kinsoku": "1",
  "w:wordWrap": "1",
};

const SYNONYMS = new Map([
  ["true", "1"],
  ["on", "1"],
  ["false", "0"],
  ["off", "0"],
  ["nil", "none"],
  ["start", "left"],
  ["end", "right"],
  ["continue", "1"],
]);
/** Google Docs writes whole numbers as "360.0". */
export const whole = (value: string): string =>
  /^-?\d+\.\d+$/.test(value) ? String(Math.round(Number(value))) : value;
export const spelt = (value: string): string =>
  SYNONYMS.get(value) ??
  (/^[\da-f]{2}([\da-f]{4})?$/.test(value) ? value.toUpperCase() : whole(value));

export const isInert = (property: XmlElement): boolean =>
  INERT.test(property.name) || LINE_BREAKING.test(property.name) || recordsRevision(property);

const PLAIN_ATTRIBUTE =
  /^w:(orient=portrait|gutter=0|num=1|hRule=atLeast|leader=none|equalWidth=1)$/;

/** One property, or nothing if it is a switch that is off. */
export function shapeOf(property: XmlElement): string {
  const { name, attributes } = property;
  if (isInert(property)) return "";
  // A border that is not drawn has no width or colour, but still switches off the table's.
  const isUndrawn = "w:sz" in attributes && spelt(attributes["w:val"] ?? "") === "none";
  const own = Object.entries(isUndrawn ? { "w:val": "none" } : attributes)
    .filter(([key]) => !INERT_ATTRIBUTE.test(key) && !isForeign(key))
    .map(([key, value]) => `${key}=${spelt(value)}`)
    .filter((pair) => !PLAIN_ATTRIBUTE.test(pair))
    .sort()
    .join(" ");
  const inner = shapesIn(property);
  const value = own === "" && inner === "" ? "w:val=1" : own;
  return value === `w:val=${PLAIN_VALUES[name] ?? "0"}` ? "" : `${name}(${value}${inner})`;
}

export function shapesIn(properties: XmlElement | undefined): string {
  const isEmptyList = ({ name, attributes, children }: XmlElement): boolean =>
    /(Pr|NumType|Borders|Mar)$/.test(name) &&
    children.length + Object.keys(attributes).length === 0;
  return elementsOf(properties)
    .filter((one) => !isEmptyList(one))
    .map(shapeOf)
    .sort()
    .join("");
}
