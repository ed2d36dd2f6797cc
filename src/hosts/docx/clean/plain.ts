import { isPacked } from "../../ooxml/packed-runs.ts";
import { elementsOf, serialize, type XmlElement } from "../../ooxml/xml.ts";

// Nine tenths of a contract is runs of bare text and the same few formats. Such runs stay packed, and
// each such format is one shared element, which a step that finds nothing in it looks at only once.

/** The properties that say how something looks, and mean the same wherever they stand. */
const LOOKS = new Set(
  `rPr rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof
   snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u bdr shd vertAlign rtl
   cs em lang pPr pStyle keepNext keepLines pageBreakBefore widowControl numPr ilvl numId pBdr tabs tab
   suppressLineNumbers suppressAutoHyphens kinsoku wordWrap overflowPunct autoSpaceDE autoSpaceDN bidi
   adjustRightInd ind contextualSpacing mirrorIndents jc textAlignment outlineLvl cnfStyle top left
   start bottom right end between bar insideH insideV tcPr tcW gridSpan vMerge tcBorders noWrap tcMar
   vAlign hideMark trPr gridBefore gridAfter wBefore wAfter cantSplit trHeight tblHeader`
    .split(/\s+/)
    .map((name) => `w:${name}`),
).add("w14:ligatures");

export const isLook = (name: string): boolean => LOOKS.has(name);

const saysOnlyLooks = (node: XmlElement): boolean =>
  isLook(node.name) && elementsOf(node).every(saysOnlyLooks);

/** A format that may stand in many places, unless it holds more than looks. */
export function sharedFormat(format: XmlElement): XmlElement | undefined {
  const { name, attributes, children } = format;
  const shared = { name, attributes, children, source: serialize(format), isShared: true };
  return saysOnlyLooks(format) ? shared : undefined;
}

export const isShared = (node: XmlElement): boolean => "isShared" in node;

/** It holds no paragraph, shape, field, mark or revision. */
export const isPlain = (node: XmlElement): boolean => isPacked(node) || isShared(node);

/** It holds at most plain runs, formats and the marks of Word's proofing. Most paragraphs do. */
export const isFlat = ({ children }: XmlElement): boolean =>
  children.every(
    (one) =>
      typeof one === "string" ||
      isPlain(one) ||
      (one.name === "w:proofErr" && one.children.length === 0),
  );
