import { elementsOf, localName, withChildren, type XmlElement } from "../ooxml/xml.ts";

const SIDES = "top left start bottom right end insideH insideV tl2br tr2bl".split(" ");

/** The order that the schema gives to the children of each. A star stands for any other. */
const ORDERS: Readonly<Record<string, readonly string[]>> = {
  "w:numbering": ["numPicBullet", "abstractNum", "num", "*"],
  "w:numPr": ["ilvl", "numId", "*"],
  "w:tcMar": SIDES,
  "w:tblCellMar": SIDES,
  "w:tcBorders": SIDES,
  "w:tblBorders": SIDES,
  "w:style":
    "name aliases basedOn next link autoRedefine hidden uiPriority semiHidden unhideWhenUsed qFormat locked personal personalCompose personalReply rsid pPr rPr tblPr trPr tcPr *".split(
      " ",
    ),
  "w:pBdr": ["top", "left", "bottom", "right", "between", "bar"],
  "w:rPr":
    "ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign rtl cs em lang eastAsianLayout specVanish oMath * rPrChange".split(
      " ",
    ),
  "w:pPr":
    "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl divId cnfStyle * rPr sectPr pPrChange".split(
      " ",
    ),
};

function rankIn({ name }: XmlElement, property: XmlElement): number {
  const order = ORDERS[name] ?? [];
  const index = property.name.startsWith("w:") ? order.indexOf(localName(property)) : -1;
  return index < 0 ? order.indexOf("*") : index;
}

export function inOrder(properties: XmlElement): XmlElement {
  return withChildren(
    properties,
    elementsOf(properties).sort((a, b) => rankIn(properties, a) - rankIn(properties, b)),
  );
}

export function without(properties: XmlElement, ...names: string[]): XmlElement {
  return withChildren(
    properties,
    elementsOf(properties).filter(({ name }) => !names.includes(name)),
  );
}

/** Sets one property of a run or paragraph, in its proper place. */
export function withProperty(format: XmlElement, property: XmlElement): XmlElement {
  const others = elementsOf(without(format, property.name));
  const later = others.findIndex((other) => rankIn(format, other) > rankIn(format, property));
  return withChildren(format, others.toSpliced(later < 0 ? others.length : later, 0, property));
}
