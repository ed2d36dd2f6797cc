import { partsOfKinds, type Parts } from "./parts.ts";
import { idOf } from "./threads.ts";
import { elementsOf, type XmlElement } from "./xml.ts";

/** Equal for a footnote or endnote and its marks. */
export const noteKey = (node: XmlElement): string =>
  node.name.replace("Reference", "") + idOf(node);

export const noteKindOf = ({ name }: XmlElement): "footnote" | "endnote" =>
  name.startsWith("w:footnote") ? "footnote" : "endnote";

/** It only parts the notes from the text, and has no mark. */
export const isSeparator = ({ attributes }: XmlElement): boolean =>
  (attributes["w:type"] ?? "normal") !== "normal";

export const notesByKey = (parts: Parts): Map<string, XmlElement> =>
  new Map(
    partsOfKinds(parts, "footnotes", "endnotes")
      .flatMap((root) => elementsOf(root))
      .map((note) => [noteKey(note), note]),
  );
