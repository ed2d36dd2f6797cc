import { elementsOf, localName, withChildren, type XmlElement } from "../ooxml/xml.ts";

/** The order that the schema gives to run properties (ECMA-376 §17.3.2.27). */
const RUN_PROPERTY_ORDER =
  "ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign rtl cs em lang eastAsianLayout specVanish oMath".split(
    " ",
  );

/** And to paragraph properties (ECMA-376 §17.3.1.26). */
const PARAGRAPH_PROPERTY_ORDER =
  "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl divId cnfStyle rPr sectPr pPrChange".split(
    " ",
  );

export function without(properties: XmlElement, ...names: string[]): XmlElement {
  return withChildren(
    properties,
    elementsOf(properties).filter(({ name }) => !names.includes(name)),
  );
}

const settingIn =
  (order: readonly string[]) =>
  (properties: XmlElement, property: XmlElement): XmlElement => {
    const rank = (one: XmlElement): number => {
      const index = one.name.startsWith("w:") ? order.indexOf(localName(one)) : -1;
      return index < 0 ? order.length : index;
    };
    const others = elementsOf(without(properties, property.name));
    const later = others.findIndex((other) => rank(other) > rank(property));
    return withChildren(
      properties,
      others.toSpliced(later < 0 ? others.length : later, 0, property),
    );
  };

/** Each sets one property, in its proper place. */
export const withRunProperty = settingIn(RUN_PROPERTY_ORDER);
export const withParagraphProperty = settingIn(PARAGRAPH_PROPERTY_ORDER);
