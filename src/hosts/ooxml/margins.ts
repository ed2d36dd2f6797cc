import { partOfKind, type Parts } from "./parts.ts";
import { attribute, child, elementsOf, isOn, type XmlElement } from "./xml.ts";

export const isMarginReference = ({ name }: XmlElement): boolean =>
  name === "w:headerReference" || name === "w:footerReference";

export function marginAt(parts: Parts, reference: XmlElement): XmlElement | undefined {
  const named = attribute(reference, "id");
  const relationship = parts.relationships.find(({ id }) => id === named);
  return relationship && parts.related.get(relationship.target);
}

/**
 * The references to headers and footers that some section switches on.
 * A section that names none of some type has that of the section before (ECMA-376 §17.10.5).
 */
export function referencesInUse(
  parts: Parts,
  sections: readonly XmlElement[],
  hasTitlePage = (section: XmlElement): boolean => isOn(child(section, "w:titlePg")),
): Set<XmlElement> {
  const hasEven = isOn(child(partOfKind(parts, "settings"), "w:evenAndOddHeaders"));
  const inForce = new Map<string, XmlElement>();
  const used = new Set<XmlElement>();
  for (const section of sections) {
    for (const reference of elementsOf(section).filter(isMarginReference))
      inForce.set(reference.name + (reference.attributes["w:type"] ?? ""), reference);
    for (const reference of inForce.values()) {
      const type = reference.attributes["w:type"];
      if (type === "first" ? hasTitlePage(section) : type !== "even" || hasEven)
        used.add(reference);
    }
  }
  return used;
}

/** The headers and footers that are switched on. */
export const marginsInUse = (
  parts: Parts,
  sections: readonly XmlElement[],
): Set<XmlElement | undefined> =>
  new Set([...referencesInUse(parts, sections)].map((one) => marginAt(parts, one)));
