import {
  child,
  elementsOf,
  isOn,
  rewrite,
  withChildren,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { allElements } from "../all-elements.ts";

const REFERENCE = /^w:(header|footer)Reference$/;

/**
 * The body without its references to headers and footers that are switched off. A section that names
 * none of some type shows the one before it (ECMA-376 §17.10.5).
 */
export function withoutIdleHeaders(main: XmlElement, settings: XmlElement | undefined): XmlElement {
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

  const inForce = new Map<string, XmlElement>();
  const used = new Set<XmlElement>();
  for (const section of sections) {
    for (const node of elementsOf(section))
      if (REFERENCE.test(node.name))
        inForce.set(node.name + (node.attributes["w:type"] ?? ""), node);
    for (const reference of inForce.values()) {
      const type = reference.attributes["w:type"];
      const isShown =
        type === "first"
          ? (mayJoin ? sections : [section]).some(hasTitlePage)
          : type !== "even" || isOn(child(settings, "w:evenAndOddHeaders"));
      if (isShown) used.add(reference);
    }
  }
  return rewrite(main, (node) =>
    node.name === "w:sectPr"
      ? withChildren(
          node,
          elementsOf(node).filter((one) => !REFERENCE.test(one.name) || used.has(one)),
        )
      : node,
  );
}
