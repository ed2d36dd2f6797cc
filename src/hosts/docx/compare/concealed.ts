import { atomsOf } from "../../ooxml/atoms.ts";
import { partOfKind } from "../../ooxml/parts.ts";
import { textBoxesOf, type AddressedStory } from "../../ooxml/read-document.ts";
import { NOTE_REFERENCES } from "../../ooxml/spans.ts";
import { idOf } from "../../ooxml/threads.ts";
import { child, descendants, elementsOf, isOn, type XmlElement } from "../../ooxml/xml.ts";
import type { Opened } from "./workbench.ts";

/**
 * The paragraphs that no page shows, whatever their own format: those of a hidden row, of a header
 * that is switched off, and of a note or text box whose anchor is hidden.
 */
export function concealedIn(version: Opened): Set<XmlElement> {
  const { entries, stories, formatting } = version.reading;
  const concealed = new Set<XmlElement>();
  const conceal = (holder: XmlElement | undefined): void => {
    for (const paragraph of holder ? descendants(holder, "w:p") : []) concealed.add(paragraph);
  };
  const concealRows = (holder: XmlElement): void => {
    for (const row of descendants(holder, "w:tr"))
      if (isOn(child(child(row, "w:trPr"), "w:hidden"))) conceal(row);
      else concealRows(row);
  };
  for (const story of stories)
    if (isSwitchedOff(story, version)) conceal(story.root);
    else concealRows(story.root);

  // An anchor's entry comes before those of its note or box.
  for (const { block, paragraphs, openFields, leading } of entries) {
    if (!block.spans.some(({ kind }) => kind === "note" || kind === "object")) continue;
    for (const atom of atomsOf(paragraphs, openFields, () => true)) {
      if (!concealed.has(leading) && !formatting.visibility.whyUnseen(atom, leading)) continue;
      const { node } = atom;
      const isNote = ({ address }: AddressedStory): boolean =>
        "id" in address && node.name === `w:${address.part}Reference` && address.id === idOf(node);
      if (NOTE_REFERENCES.includes(node.name)) conceal(stories.find(isNote)?.root);
      else textBoxesOf(node).flat().forEach(conceal);
    }
  }
  return concealed;
}

/** A section that names no header of some type shows the one before it (ECMA-376 §17.10.5). */
export function isSwitchedOff({ address }: AddressedStory, { file, reading }: Opened): boolean {
  if (!("section" in address) || address.type === "default") return false;
  if (address.type === "even")
    return !isOn(child(partOfKind(file.parts, "settings"), "w:evenAndOddHeaders"));
  const sections = reading.stories[0]?.sections.slice(address.section) ?? [];
  const replacedAt = sections.findIndex(
    (section, at) =>
      at > 0 &&
      elementsOf(section, `w:${address.part}Reference`).some(
        ({ attributes }) => attributes["w:type"] === "first",
      ),
  );
  return !sections
    .slice(0, replacedAt < 0 ? undefined : replacedAt)
    .some((section) => isOn(child(section, "w:titlePg")));
}
