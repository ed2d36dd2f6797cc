import { spellingKey } from "../../core/text/plain.ts";
import { parseXml } from "../ooxml/parse-xml.ts";
import { partOfKind, rootsOf } from "../ooxml/parts.ts";
import { remarkOf } from "../ooxml/threads.ts";
import { elementsOf, type XmlElement } from "../ooxml/xml.ts";
import { openDocx } from "./docx-file.ts";

export type BeyondText = "comments" | "properties" | "pictures";

const everythingIn = (node: XmlElement, own: (node: XmlElement) => unknown[]): unknown[] => [
  ...own(node),
  ...elementsOf(node).flatMap((inner) => everythingIn(inner, own)),
];

/** Where a .docx has a name that no tracked change can reach. */
export async function nameBeyondText(bytes: Uint8Array, name: string): Promise<BeyondText[]> {
  const { archive, parts } = await openDocx(bytes);
  const properties = await Promise.all(
    archive.names
      .filter((part) => /^docProps\/.*\.xml$/i.test(part))
      .map(async (part) => parseXml((await archive.read(part)) ?? "")),
  );
  const texts: Record<BeyondText, unknown[]> = {
    comments: elementsOf(partOfKind(parts, "comments")).map((one) => remarkOf(one).text),
    properties: properties.flatMap((root) => everythingIn(root, ({ children }) => [...children])),
    // Alternative text, and the words of a watermark.
    pictures: rootsOf(parts).flatMap((root) =>
      everythingIn(root, ({ attributes: { descr, title, alt, string } }) => [
        descr,
        title,
        alt,
        string,
      ]),
    ),
  };
  return (["comments", "properties", "pictures"] as const).filter((place) =>
    texts[place].some(
      (text) => typeof text === "string" && spellingKey(text).includes(spellingKey(name)),
    ),
  );
}
