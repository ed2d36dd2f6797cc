import { elementsOf, localName, withChildren, type XmlElement } from "../ooxml/xml.ts";

/** The order that the schema gives to run properties (ECMA-376 §17.3.2.27). */
const RUN_PROPERTY_ORDER =
  "ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign rtl cs em lang eastAsianLayout specVanish oMath".split(
    " ",
  );

function rank(property: XmlElement): number {
  const index = property.name.startsWith("w:")
    ? RUN_PROPERTY_ORDER.indexOf(localName(property))
    : -1;
  return index < 0 ? RUN_PROPERTY_ORDER.length : index;
}

export function without(properties: XmlElement, ...names: string[]): XmlElement {
  return withChildren(
    properties,
    elementsOf(properties).filter(({ name }) => !names.includes(name)),
  );
}

/** Sets one run property, in its proper place. */
export function withRunProperty(format: XmlElement, property: XmlElement): XmlElement {
  const others = elementsOf(without(format, property.name));
  const later = others.findIndex((other) => rank(other) > rank(property));
  return withChildren(format, others.toSpliced(later < 0 ? others.length : later, 0, property));
}
