import { answerIn, symbolOf } from "../../../ooxml/readings.ts";
import { NOTE_REFERENCES } from "../../../ooxml/spans.ts";
import {
  child,
  descendants,
  elementsOf,
  isOn,
  localName,
  textOf,
  type XmlElement,
} from "../../../ooxml/xml.ts";
import { namesRelationship } from "../../package.ts";
import { without } from "../../properties.ts";
import { isForeign, shapesIn, spelt } from "./shape.ts";
import { targetOf, type Reader } from "./version.ts";

// What tells one picture, equation, form field or control from another.

const INKLESS =
  /^(w:(\w+(Start|End)|proofErr|lang|noProof)|mc:Fallback|v:shapetype|\w+:(extLst|cNv\w+Pr)|wp:effectExtent)$/;
/** Names, and numbers that each save gives anew. */
const LABEL =
  /^xml|^w:rsid|^(id|name|descr|title|alt|relativeHeight|cstate|type|ShapeID|ObjectID)$|:(anchorId|editId|gfxdata|spid|title)$/;

/** All of it, less the paragraphs of its text boxes. */
function wholeKey(node: XmlElement, reader: Reader): string {
  if (INKLESS.test(node.name)) return "";
  if (node.name === "w:txbxContent") return node.name;
  if (node.name.startsWith("#")) return node.source ?? "";
  const attributes = Object.entries(node.attributes)
    .filter(([name]) => !LABEL.test(name) && !isForeign(name))
    .map(
      ([name, value]) =>
        `${name}=${namesRelationship(name) ? targetOf(reader, value) : spelt(value)}`,
    );
  const inner = elementsOf(node);
  const content =
    inner.length > 0 ? inner.map((one) => wholeKey(one, reader)).join("") : textOf(node);
  const said = attributes.sort().join(" ") + content;
  return said === "" && node.name.endsWith("Pr") ? "" : `${node.name}(${said})`;
}

/** Of whatever has ink and is not text. */
export function objectKey(node: XmlElement, reader: Reader): string {
  if (NOTE_REFERENCES.includes(node.name)) return node.name;
  if (node.name === "w:sym") return symbolOf(node);
  return wholeKey(node, reader);
}

/** A text box grows with its words, so two are versions of each other whatever their size. */
export function pairingKey(node: XmlElement, reader: Reader): string {
  const shown = localName(node) === "AlternateContent" ? (elementsOf(node)[0] ?? node) : node;
  const boxes = descendants(shown, "w:txbxContent").length;
  return boxes > 0 ? `${String(boxes)} boxes` : objectKey(node, reader);
}

/** Of the character that begins a field: its tick, or its choices and the one chosen. */
export function formKey(begin: XmlElement): string {
  const entries = descendants(begin, "w:listEntry").map(({ attributes }) => attributes["w:val"]);
  return [answerIn(child(begin, "w:ffData")), ...entries].join();
}

export const hasTags = ({ name }: XmlElement): boolean =>
  name === "w:sdt" || name === "w:customXml";

/** One whose tags are struck already is not. */
export const isControl = (node: XmlElement): boolean =>
  hasTags(node) &&
  elementsOf(child(node, "w:sdtContent") ?? node).find(({ name }) => !name.endsWith("Pr"))?.name !==
    "w:customXmlDelRangeEnd";

/** What ties a control to other parts of its own file. */
export const CONTROL_TIES = ["w:id", "w:placeholder", "w:dataBinding", "w15:dataBinding"];

export function controlKey(control: XmlElement): string {
  const properties = child(control, "w:sdtPr");
  if (!properties) return control.attributes["w:element"] ?? "";
  return shapesIn(without(properties, ...CONTROL_TIES, "w:rPr"));
}

/** Word refills it from the file's data on opening, which would undo a change to its words. */
export const isBound = (control: XmlElement): boolean =>
  elementsOf(child(control, "w:sdtPr")).some(
    (one) => localName(one) === "dataBinding" && isOn(one),
  );
