import { atomsOf, isComputed, isMark, type Atom, type Field } from "../../ooxml/atoms.ts";
import { noteKindOf } from "../../ooxml/notes.ts";
import { isObject, NOTE_REFERENCES } from "../../ooxml/spans.ts";
import {
  child,
  element,
  localName,
  textOf,
  withChildren,
  type XmlElement,
} from "../../ooxml/xml.ts";
import { newRuns } from "../new-runs.ts";
import type { Signer } from "../revisions.ts";
import type { CompareContext } from "./context.ts";
import { plainly, type ComparedAtom, type Paragraph } from "./items.ts";

const CARRIED = /^w:(tab|ptab|br|cr|sym|noBreakHyphen|softHyphen|(foot|end)noteRef)$/;
const BOOKMARK = /^\s*(?:PAGE|NOTE)?REF\s+"?([^\s"]+)/i;

/** A paragraph like `model` that can stand in the old file, with no content. */
export function adoptedParagraph(model: XmlElement, { adopt }: CompareContext): XmlElement {
  const properties = child(model, "w:pPr");
  return element("w:p", {}, properties ? [adopt(properties)] : []);
}

/** Atoms of the new file as a tracked insertion in the old. What cannot come with them is listed. */
export function carry(
  chosen: readonly ComparedAtom[],
  from: Paragraph,
  signer: Signer,
  context: CompareContext,
): Atom[] {
  const { fresh, adopt, unshown } = context;
  const [paragraph] = from.nodes;
  const runContext = {
    paragraph: adoptedParagraph(paragraph, context),
    styles: context.old.formatting.styles,
  };
  const left = new Set<"picture" | "link" | "field">();

  // Only a whole field can come, and one whose bookmark is missing would turn into an error.
  const ends = chosen.filter(
    ({ node, unseen }) => !unseen && /^(begin|end)$/.test(node.attributes["w:fldCharType"] ?? ""),
  );
  const comes = (field: Field): boolean => {
    const bookmark = BOOKMARK.exec(field.instruction)?.[1];
    return (
      ends.filter(({ fields }) => fields.at(-1)?.field === field).length === 2 &&
      (bookmark === undefined || context.old.hasBookmark(bookmark))
    );
  };

  function runsFor(atom: ComparedAtom): XmlElement[] {
    const { node, fields, wrappers } = atom;
    const text = atom.text || (node.name === "w:t" ? textOf(node) : "");
    const format = atom.format && adopt(atom.format);
    const run = (item: XmlElement): XmlElement[] => [
      element("w:r", {}, format ? [format, item] : [item]),
    ];
    if (/^w:(fldChar|instrText)$/.test(node.name)) {
      if (fields.length > 0 && fields.every(({ field }) => comes(field)))
        return run(
          element(node.name, node.attributes, node.name === "w:fldChar" ? [] : node.children),
        );
      if (!atom.unseen) left.add(fields.every(({ field }) => isComputed(field)) ? "field" : "link");
      return [];
    }
    if (atom.unseen) return [];
    if (NOTE_REFERENCES.includes(node.name)) {
      const [id, part] = [context.nextNoteId(), noteKindOf(node)] as const;
      context.stories.push({ part, fresh: fresh.noteAt(node) ?? element("w:footnote"), id });
      return run(element(node.name, { ...node.attributes, "w:id": id }));
    }
    if (isObject({ ...atom, text: "" })) {
      const isEquation = localName(node).startsWith("oMath");
      if (isEquation) return [withNamespacesOf(fresh.parts.main, node)];
      left.add("picture");
      return [];
    }
    if (text === "" && !CARRIED.test(node.name)) return [];
    if (wrappers.some(({ name }) => name === "w:hyperlink")) left.add("link");
    if (wrappers.some(({ name }) => name === "w:fldSimple")) left.add("field");
    if (node.name !== "w:t") return run(adopt(node));
    return newRuns(text, { ...atom, format }, runContext);
  }

  const runs = chosen.filter((atom) => !isMark(atom)).flatMap(runsFor);
  unshown.push(...[...left].map((kind) => ({ kind, text: plainly(from.text) })));
  if (runs.length === 0) return [];
  return atomsOf([element("w:p", {}, [withChildren(signer.sign("w:ins"), runs)])]).slice(0, -1);
}

function withNamespacesOf(root: XmlElement, node: XmlElement): XmlElement {
  const declared = Object.entries(root.attributes).filter(([name]) => name.startsWith("xmlns:"));
  return element(node.name, { ...Object.fromEntries(declared), ...node.attributes }, node.children);
}
