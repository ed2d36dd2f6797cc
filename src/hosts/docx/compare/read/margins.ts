import { isMarginReference } from "../../../ooxml/margins.ts";
import { partOfKind, type Parts } from "../../../ooxml/parts.ts";
import { attribute, child, elementsOf, isOn, type XmlElement } from "../../../ooxml/xml.ts";
import type { Source } from "./version.ts";

/** One of the six headers and footers that a section can have. */
export interface Slot {
  readonly part: "header" | "footer";
  readonly type: "default" | "first" | "even";
}

export const SLOTS: readonly Slot[] = (["header", "footer"] as const).flatMap((part) =>
  (["default", "first", "even"] as const).map((type) => ({ part, type })),
);

export interface Margin extends Source {
  /** Of the relationship that leads to it. */
  readonly id: string;
}

export const referenceIn = (section: XmlElement, { part, type }: Slot): XmlElement | undefined =>
  elementsOf(section)
    .filter(isMarginReference)
    .findLast(
      ({ name, attributes }) => name.includes(part) && (attributes["w:type"] ?? "default") === type,
    );

/** What each section has in a slot. One that names none has that of the section before. */
export function marginsIn(
  parts: Parts,
  sections: readonly XmlElement[],
  slot: Slot,
): (Margin | undefined)[] {
  let inForce: Margin | undefined;
  return sections.map((section) => {
    const reference = referenceIn(section, slot);
    const link =
      reference && parts.relationships.find(({ id }) => id === attribute(reference, "id"));
    const root = link && parts.related.get(link.target);
    if (reference) inForce = root && { root, partName: link.target, id: link.id };
    return inForce;
  });
}

export const isSwitchedOn = (parts: Parts, section: XmlElement, { type }: Slot): boolean =>
  type === "default" ||
  isOn(
    type === "first"
      ? child(section, "w:titlePg")
      : child(partOfKind(parts, "settings"), "w:evenAndOddHeaders"),
  );
