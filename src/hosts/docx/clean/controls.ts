import {
  child,
  element,
  elementsOf,
  isOn,
  valueOf,
  withChildren,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { without } from "../properties.ts";
import { wordsIn, type Tell } from "./ledger.ts";
import { transformNamed } from "./transform.ts";

const LISTS = /^w:(dropDownList|comboBox)$/;
/** Word finds its own tables of contents, page numbers and the like by these. */
const GALLERY =
  /^(Table of Contents|Page Numbers( \([A-Z][a-z]+( of Page)?\))?|Watermarks|Cover Pages|Bibliographies|Quick Parts|Equations)$/;

const labelOf = ({ attributes }: XmlElement): string =>
  attributes["w:displayText"] ?? attributes["w:value"] ?? attributes["w:val"] ?? "";

/** The choices of a list that still asks its reader to choose. They stay. */
export function openChoicesOf(control: XmlElement): string[] {
  const properties = child(control, "w:sdtPr");
  return isOn(child(properties, "w:showingPlcHdr"))
    ? elementsOf(properties).flatMap((list) =>
        LISTS.test(list.name) ? elementsOf(list).map(labelOf) : [],
      )
    : [];
}

/** Content controls and form fields with only the choice that each shows. */
export function withoutOtherChoices(root: XmlElement, tell: Tell): XmlElement {
  function narrowed(control: XmlElement): XmlElement {
    const shown = wordsIn(child(control, "w:sdtContent") ?? control);
    const isOpen = openChoicesOf(control).length > 0;
    const items = (list: XmlElement): XmlElement[] =>
      [...new Set(elementsOf(list).map(labelOf))].flatMap((label) => {
        if (isOpen || label.trim() === shown)
          return element("w:listItem", { "w:displayText": label, "w:value": label });
        tell("unused", label);
        return [];
      });
    return withChildren(
      control,
      elementsOf(control).map((part) =>
        part.name === "w:sdtPr"
          ? transformNamed(part, LISTS, (list) => withChildren(list, items(list)))
          : part,
      ),
    );
  }

  return transformNamed(root, /^w:(sdt|docPartGallery|textInput|ffData|ddList)$/, (node) => {
    if (node.name === "w:sdt") return narrowed(node);
    if (node.name === "w:docPartGallery") {
      if (GALLERY.test(labelOf(node))) return node;
      tell("label", labelOf(node));
      return [];
    }
    if (node.name === "w:textInput" || node.name === "w:ffData") {
      const name = node.name === "w:ffData" ? "w:name" : "w:default";
      if (valueOf(node, name)) tell("label", valueOf(node, name));
      return without(node, name);
    }
    const entries = elementsOf(node, "w:listEntry");
    const chosen =
      entries[Number(valueOf(node, "w:result") ?? valueOf(node, "w:default") ?? 0)] ?? entries[0];
    for (const entry of entries) if (entry !== chosen) tell("unused", labelOf(entry));
    return withChildren(node, chosen ? [chosen] : []);
  });
}
