import { isMarginReference, referencesInUse } from "../../ooxml/margins.ts";
import type { Parts } from "../../ooxml/parts.ts";
import { child, elementsOf, isOn, withChanged, type XmlElement } from "../../ooxml/xml.ts";
import { distinctElements, elementsNamed } from "./inventory.ts";
import { transformNamed } from "./transform.ts";

/** The body without its references to headers and footers that are switched off. */
export function withoutIdleHeaders(parts: Parts): XmlElement {
  const { main } = parts;
  const former = new Set(elementsNamed(main, /^w:sectPrChange$/).flatMap((one) => elementsOf(one)));
  const sections = elementsNamed(main, /^w:sectPr$/).filter((one) => !former.has(one));
  const hasTitlePage = (section: XmlElement): boolean =>
    elementsNamed(section, /^w:titlePg$/).some(isOn);
  // Settling a tracked section break joins two sections, so any first page may come into use.
  const mayJoin = distinctElements(main).some(
    (node) =>
      child(node, "w:sectPr") &&
      elementsOf(child(node, "w:rPr")).some((one) => "w:author" in one.attributes),
  );

  const anyHasTitlePage = mayJoin && sections.some(hasTitlePage);
  const used = referencesInUse(parts, sections, (one) => anyHasTitlePage || hasTitlePage(one));
  const trimmed = (section: XmlElement): XmlElement =>
    withChanged(
      section,
      elementsOf(section).filter((one) => !isMarginReference(one) || used.has(one)),
    );
  return [...sections, ...former].some((one) => trimmed(one) !== one)
    ? transformNamed(main, /^w:sectPr$/, trimmed)
    : main;
}
