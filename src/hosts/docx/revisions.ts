import { rootsOf, type Parts } from "../ooxml/parts.ts";
import { copyOf, element, elementsOf, withChildren, type XmlElement } from "../ooxml/xml.ts";

/** Signs our revisions and comments, and gives each an id that nothing else in the file has. */
export interface Signer {
  readonly author: string;
  sign(name: string): XmlElement;
  nextId(): string;
  /**
   * For a revision that opens a paragraph; it is dated two minutes earlier. LibreOffice 7.4 takes two
   * revisions by one author within a minute, either side of a paragraph mark, for one that includes the
   * mark, and joins the paragraphs when it is resolved.
   */
  opening(): Signer;
}

/** Word reads ids as signed 32-bit numbers, so counting on from the highest could overflow. */
export function createSigner(author: string, parts: Parts): Signer {
  const now = Date.now();
  const used = new Set<number>();
  const seenFormats = new Set<XmlElement>();
  const collect = (parent: XmlElement): void => {
    if (parent.name.endsWith("Pr")) {
      if (seenFormats.has(parent)) return;
      seenFormats.add(parent);
    }
    const id = parent.attributes["w:id"];
    if (id !== undefined) used.add(Number(id));
    for (const node of parent.children) if (typeof node === "object") collect(node);
  };
  rootsOf(parts).forEach(collect);

  let last = 0;
  const nextId = (): string => {
    while (used.has(++last));
    return String(last);
  };
  const signerAt = (time: number): Signer => {
    const stamp = new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
    return {
      author,
      nextId,
      sign: (name) => element(name, { "w:id": nextId(), "w:author": author, "w:date": stamp }),
      opening: () => signerAt(now - 120_000),
    };
  };
  return signerAt(now);
}

/** Cutting a run or a revision in two copies its id. The later copies get new ones. */
export function withUniqueIds(paragraphs: readonly XmlElement[], signer: Signer): XmlElement[] {
  const seen = new Set<string>();
  const renew = (node: XmlElement): XmlElement => {
    const { "w:id": id, "w:author": author } = node.attributes;
    const repeated = id !== undefined && author !== undefined && seen.has(id);
    if (id !== undefined && author !== undefined) seen.add(id);
    // A text box's paragraphs are edited apart, and are found again by identity.
    const isOpaque = node.name === "w:txbxContent" || elementsOf(node).length === 0;
    const children = isOpaque
      ? node.children
      : node.children.map((inner) => (typeof inner === "string" ? inner : renew(inner)));
    if (repeated)
      return element(node.name, { ...node.attributes, "w:id": signer.nextId() }, children);
    return children.every((inner, index) => inner === node.children[index])
      ? node
      : withChildren(node, children);
  };
  // Replacements go by identity, so even a paragraph that stays must be a new object.
  return paragraphs.map((paragraph) => copyOf(renew(paragraph)));
}
