import type { Span } from "../../core/document/snapshot.ts";
import { isComputed, isMark, isRevision, type Atom, type Field } from "./atoms.ts";
import { isPacked } from "./packed-runs.ts";
import type { Styles } from "./styles.ts";
import type { Visibility } from "./visibility.ts";
import { child, elementsOf, isOn, localName, valueOf, type XmlElement } from "./xml.ts";

export const NOTE_REFERENCES = ["w:footnoteReference", "w:endnoteReference"];
const OBJECTS = new Set([
  "drawing",
  "pict",
  "object",
  "AlternateContent",
  "oMath",
  "oMathPara",
  "ruby",
]);
/** Word refills these controls from their data or list, so typed text would not last. */
const FILLED_BY_WORD = new Set(["dataBinding", "dropDownList", "checkbox", "showingPlcHdr"]);

export function isObject({ node, text }: Atom): boolean {
  return text === "" && OBJECTS.has(localName(node));
}

export function isLockedControl(node: XmlElement): boolean {
  const properties = node.name === "w:sdt" ? child(node, "w:sdtPr") : undefined;
  return (
    /contentLocked$/i.test(valueOf(properties, "w:lock") ?? "") ||
    elementsOf(properties).some(
      (property) => FILLED_BY_WORD.has(localName(property)) && isOn(property),
    )
  );
}

/** Marked as hidden text. Runs are left packed only when none of them is. */
export function isHidden(atom: Atom, paragraph: XmlElement, styles: Styles): boolean {
  return !isPacked(atom.node) && isOn(styles.ofRun(atom.format, paragraph, "w:vanish"));
}

type Growing = Span & { end: number };

/** What the atoms of one block hold besides plain text. */
export function spansOf(
  atoms: readonly Atom[],
  paragraph: XmlElement,
  visibility: Visibility,
): Span[] {
  const spans: Growing[] = [];
  // Most paragraphs need neither.
  let byOwner: Map<object, Growing> | undefined;
  let begunHere: Set<Field | undefined> | undefined;
  let start = 0;
  let end = 0;
  let hiddenRun: object | undefined;

  const extend = (owner: object, kind: Span["kind"]): void => {
    const known = (byOwner ??= new Map<object, Growing>()).get(owner);
    if (known) known.end = end;
    else {
      const span = { kind, start, end };
      spans.push(span);
      byOwner.set(owner, span);
    }
  };

  for (const atom of atoms) {
    if (atom.node.name === "w:fldChar" && atom.node.attributes["w:fldCharType"] === "begin")
      (begunHere ??= new Set()).add(atom.fields.at(-1)?.field);
    if (atom.deletedBy !== undefined || isMark(atom)) continue;
    start = end;
    end += atom.text.length;
    if (atom.text === "") {
      if (NOTE_REFERENCES.includes(atom.node.name)) extend(atom, "note");
      else if (isObject(atom)) extend(atom, "object");
      continue;
    }
    if (visibility.whyUnseen(atom, paragraph)) extend((hiddenRun ??= atom), "hidden");
    // A white space between white words is part of them.
    else if (hiddenRun && (isPacked(atom.node) || !visibility.within(paragraph)(atom.format)))
      hiddenRun = undefined;
    if (atom.node.name === "w:ruby") extend(atom, "field");
    for (const { field } of atom.fields) {
      // A field that reaches beyond this paragraph cannot be struck out whole from within it.
      const isWhole = field.closed && begunHere?.has(field);
      extend(field, !isComputed(field) ? "wrapper" : isWhole ? "field" : "locked");
    }
    for (const wrapper of atom.wrappers) {
      // The format has no way to mark a simple field as deleted.
      const locked = wrapper.name === "w:fldSimple" || isLockedControl(wrapper);
      if (!isRevision(wrapper)) extend(wrapper, locked ? "locked" : "wrapper");
    }
  }
  return spans;
}
