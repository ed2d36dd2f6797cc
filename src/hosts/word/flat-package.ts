import { parseXml } from "../ooxml/parse-xml.ts";
import { loadParts, type Parts } from "../ooxml/parts.ts";
import { child, elementsOf, textOf, type XmlElement } from "../ooxml/xml.ts";

/** `getOoxml` gives a whole package as one XML document. */
export function parseFlatPackage(xml: string): Promise<Parts> {
  const parts = new Map(
    elementsOf(parseXml(xml), "pkg:part").map((part) => [part.attributes["pkg:name"], part]),
  );
  const dataOf = (name: string, kind: string): XmlElement | undefined =>
    child(parts.get(`/${name}`), kind);
  return loadParts(
    (name) => Promise.resolve(elementsOf(dataOf(name, "pkg:xmlData"))[0]),
    (name) => {
      const data = dataOf(name, "pkg:binaryData");
      return data && crc32(atob(textOf(data)));
    },
  );
}

/** As a zip records it, so that a picture in Word can be compared with one in a file. */
function crc32(bytes: string): number {
  let sum = -1;
  for (let at = 0; at < bytes.length; at++) {
    sum ^= bytes.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
