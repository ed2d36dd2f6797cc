import { DELETIONS, INSERTIONS } from "../../ooxml/atoms.ts";
import { partOfKind, type Parts } from "../../ooxml/parts.ts";
import type { ParsedDocument } from "../../ooxml/read-document.ts";
import { element, elementsOf, isOn, valueOf, type XmlElement } from "../../ooxml/xml.ts";
import type { Adopt, Opened } from "./context.ts";

const STYLE_REFERENCES = ["w:pStyle", "w:rStyle", "w:tblStyle"];
/** The schema gives these "on" and "off" alone, though Google Docs writes "0" and "1". */
const TABLE_SWITCHES = /^w:(cantSplit|tblHeader|bidiVisual|noWrap|hideMark|tcFitText)$/;
const LEFT_BEHIND = [...INSERTIONS, ...DELETIONS, "w:sectPr", "w:divId"];

export function createAdopter(old: Opened, fresh: Opened): Adopt {
  const [oldStyles, freshStyles] = [stylesOf(old.file.parts), stylesOf(fresh.file.parts)];
  const byName = new Map([...oldStyles].map(([id, name]) => [name, id]));
  const adopted = new Map<XmlElement, XmlElement>();
  let lists: Map<string, string> | undefined;

  function adoptProperty(property: XmlElement): XmlElement[] {
    const { name, attributes } = property;
    const value = attributes["w:val"] ?? "";
    if (!name.startsWith("w:") || LEFT_BEHIND.includes(name)) return [];
    if (STYLE_REFERENCES.includes(name)) {
      const id = byName.get(freshStyles.get(value) ?? "") ?? value;
      return oldStyles.has(id) ? [element(name, { "w:val": id })] : [];
    }
    if (name === "w:numId") {
      const id = (lists ??= listsInCommon(old.reading, fresh.reading)).get(value) ?? value;
      const exists = elementsOf(partOfKind(old.file.parts, "numbering"), "w:num").some(
        (list) => list.attributes["w:numId"] === id,
      );
      return [element(name, { "w:val": exists ? id : "0" })];
    }
    if (TABLE_SWITCHES.test(name)) return isOn(property) ? [element(name)] : [];
    return [adopt(property)];
  }

  function adopt(properties: XmlElement): XmlElement {
    const known = adopted.get(properties);
    if (known) return known;
    // Other namespaces may be undeclared here. Google Docs writes whole numbers as "360.0".
    const attributes = Object.entries(properties.attributes)
      .filter(([name]) => name.startsWith("w:"))
      .map(([name, value]): [string, string] => [
        name,
        /^-?\d+\.\d+$/.test(value) ? String(Math.round(Number(value))) : value,
      ]);
    const inner = elementsOf(properties).flatMap(adoptProperty);
    const made = element(properties.name, Object.fromEntries(attributes), inner);
    adopted.set(properties, made);
    return made;
  }
  return adopt;
}

/** Each style's name, by its id. Word translates the ids, and keeps the names. */
function stylesOf(parts: Parts): Map<string, string> {
  return new Map(
    elementsOf(partOfKind(parts, "styles"), "w:style").map((style) => {
      const id = style.attributes["w:styleId"] ?? "";
      return [id, valueOf(style, "w:name") ?? id];
    }),
  );
}

/** The old file's id for each list of the new, known by the paragraphs that both have. */
function listsInCommon(old: ParsedDocument, fresh: ParsedDocument): Map<string, string> {
  const listed = ({ entries, formatting }: ParsedDocument): (readonly [string, string])[] =>
    entries.flatMap(({ block, leading }) => {
      const { item } = formatting.lookOf(leading);
      return item && block.text.trim() ? [[block.text, item.listId] as const] : [];
    });
  const byText = new Map(listed(old));
  const votes = new Map<string, Map<string, number>>();
  for (const [text, id] of listed(fresh)) {
    const oldId = byText.get(text);
    const tally = votes.get(id) ?? new Map<string, number>();
    if (oldId !== undefined) votes.set(id, tally.set(oldId, (tally.get(oldId) ?? 0) + 1));
  }
  return new Map(
    [...votes].map(([id, tally]) => [id, [...tally].sort((a, b) => b[1] - a[1])[0]?.[0] ?? id]),
  );
}
