import { isMarginReference, referencesInUse } from "../../ooxml/margins.ts";
import type { Parts } from "../../ooxml/parts.ts";
import {
  child,
  elementsOf,
  isOn,
  rewrite,
  withChildren,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { allElements } from "../all-elements.ts";

/** The body without its references to headers and footers that are switched off. */
export function withoutIdleHeaders(parts: Parts): XmlElement {
  const { main } = parts;
  const all = allElements(main);
  const former = new Set(
    all.flatMap((node) => (node.name === "w:sectPrChange" ? elementsOf(node) : [])),
  );
  const sections = all.filter((node) => node.name === "w:sectPr" && !former.has(node));
  const hasTitlePage = (section: XmlElement): boolean =>
    allElements(section).some((node) => node.name === "w:titlePg" && isOn(node));
  // Settling a tracked section break joins two sections, so any first page may come into use.
  const mayJoin = all.some(
    (node) =>
      child(node, "w:sectPr") &&
      elementsOf(child(node, "w:rPr")).some((one) => "w:author" in one.attributes),
  );

  const used = referencesInUse(parts, sections, (section) =>
    (mayJoin ? sections : [section]).some(hasTitlePage),
  );
  return rewrite(main, (node) =>
    node.name === "w:sectPr"
      ? withChildren(
          node,
          elementsOf(node).filter((one) => !isMarginReference(one) || used.has(one)),
        )
      : node,
  );
}
