import { parseXml } from "../ooxml/parse-xml.ts";
import { loadParts, type Parts } from "../ooxml/parts.ts";
import { child, elementsOf } from "../ooxml/xml.ts";

/** `getOoxml` gives a whole package as one XML document. */
export function parseFlatPackage(xml: string): Promise<Parts> {
  const roots = new Map(
    elementsOf(parseXml(xml), "pkg:part").map((part) => [
      part.attributes["pkg:name"],
      elementsOf(child(part, "pkg:xmlData"))[0],
    ]),
  );
  return loadParts((name) => Promise.resolve(roots.get(`/${name}`)));
}
