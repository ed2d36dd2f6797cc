import { noteKindOf } from "../../../ooxml/notes.ts";
import { isPacked, unpack } from "../../../ooxml/packed-runs.ts";
import { textBoxesOf } from "../../../ooxml/read-document.ts";
import { NOTE_REFERENCES } from "../../../ooxml/spans.ts";
import { isHiddenShape } from "../../../ooxml/switched-off.ts";
import { idOf } from "../../../ooxml/threads.ts";
import { element, replaceElements, type XmlElement, type XmlNode } from "../../../ooxml/xml.ts";
import { allElements } from "../../all-elements.ts";
import { namesRelationship } from "../../package.ts";
import type { Scene } from "../scene.ts";

// Notes, pictures, equations and text boxes, and the stories that they lead to.

/** With no `fresh` it is being struck, and so is its note. Gives the element to write. */
export function withStoriesTracked(
  old: XmlElement,
  fresh: XmlElement | undefined,
  scene: Scene,
): XmlElement {
  if (NOTE_REFERENCES.includes(old.name)) {
    const note = scene.old.version.noteAt(old);
    if (note)
      scene.draft.setNote(
        note.root,
        scene.trackStory(noteKindOf(old), note, fresh && scene.fresh.version.noteAt(fresh)),
      );
    return old;
  }
  const wanted = fresh ? textBoxesOf(fresh) : [];
  const replacements = new Map<XmlElement, XmlElement[]>();
  textBoxesOf(old).forEach((copies, at) => {
    const model = wanted[at]?.[0];
    copies.forEach((root, copy) => {
      if (!root || !model) return;
      const made = scene.trackStory(
        "textbox",
        { root, partName: scene.old.partName },
        { root: model, partName: scene.fresh.partName },
        copy > 0,
      );
      if (made !== root) replacements.set(root, [made]);
    });
  });
  return replacements.size > 0 ? replaceElements(old, replacements) : old;
}

/** Their other ends, or what they name, would not come with them. */
const LEFT_BEHIND = /^w:(\w+(Start|End)|commentReference|proofErr)$/;
/** A diagram's drawing hangs from the part that holds it, under an id that its data names. */
const CANNOT_COME = /^(dgm:relIds|w:subDoc)$/;

/** One of the later version's objects, fit to stand in the earlier file; or nothing, if it cannot. */
export function carried(object: XmlElement, scene: Scene): XmlElement | undefined {
  const { draft, adopter, old, fresh } = scene;
  if (NOTE_REFERENCES.includes(object.name)) {
    const note = draft.newNote(object);
    const made = scene.trackStory(noteKindOf(object), note, fresh.version.noteAt(object));
    draft.setNote(
      note.root,
      made.children.length > 0 ? made : element(made.name, made.attributes, [element("w:p")]),
    );
    return element(object.name, { ...object.attributes, "w:id": idOf(note.root) });
  }
  const all = allElements(object);
  if (
    all.some(
      ({ name }) => CANNOT_COME.test(name) || (!draft.takesObjects && !name.startsWith("w:")),
    )
  )
    return undefined;
  const twins = new Set(textBoxesOf(object).map(([, twin]) => twin));
  const renamed = new Map(
    all
      .filter(({ name, attributes }) => name.startsWith("v:") && draft.hasShape(attributes.id))
      .map(({ attributes: { id = "" } }) => [id, `${id}_${draft.newDrawingId()}`]),
  );

  function copy(node: XmlElement): XmlElement[] {
    const { name } = node;
    if (LEFT_BEHIND.test(name) || isHiddenShape(node)) return [];
    if (isPacked(node)) return unpack(node).flatMap(copy);
    if (name === "w:rPr") return [adopter.adopt(node)];
    if (name === "w:txbxContent") {
      const made = scene.trackStory(
        "textbox",
        { root: element(name), partName: old.partName },
        { root: node, partName: fresh.partName },
        twins.has(node),
      );
      return [made.children.length > 0 ? made : element(name, {}, [element("w:p")])];
    }
    const attributes = Object.entries(node.attributes).map(([key, value]): [string, string] => {
      draft.uses(key);
      if (key === "Requires") for (const prefix of value.split(" ")) draft.uses(`${prefix}:`);
      if (name === "wp:docPr" && key === "id") return [key, draft.newDrawingId()];
      if (/^(id|type|ShapeID|w:shapeid)$/.test(key))
        return [key, value.replace(/[^#]+/, (id) => renamed.get(id) ?? id)];
      const isRelated = namesRelationship(key) && value !== "";
      return [key, isRelated ? draft.borrow(old.partName, fresh.partName, value) : value];
    });
    draft.uses(name);
    const children = node.children.flatMap((one): XmlNode | XmlNode[] =>
      typeof one === "string" ? one : copy(one),
    );
    return [element(name, Object.fromEntries(attributes), children)];
  }
  return copy(object)[0];
}
