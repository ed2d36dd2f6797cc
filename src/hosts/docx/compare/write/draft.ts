import { noteKindOf, notesByKey } from "../../../ooxml/notes.ts";
import { STRICT_WORD_NAMESPACE } from "../../../ooxml/namespaces.ts";
import { rootsOf, type Parts } from "../../../ooxml/parts.ts";
import { remember } from "../../../ooxml/remember.ts";
import { idOf } from "../../../ooxml/threads.ts";
import {
  descendants,
  element,
  elementsOf,
  withChildren,
  type XmlElement,
} from "../../../ooxml/xml.ts";
import { allElements } from "../../all-elements.ts";
import {
  namespaceOf,
  relationshipFamily,
  withEachPart,
  withNewPart,
  withPart,
  type DocxFile,
  type PartKind,
} from "../../docx-file.ts";
import type { Margin, Slot } from "../read/margins.ts";
import type { Source } from "../read/version.ts";

/** A relationship that a part of the redline takes over from a part of one of the versions. */
export interface Borrowed {
  readonly partName: string;
  readonly id: string;
  readonly from: {
    readonly version: "old" | "fresh";
    readonly partName: string;
    readonly id: string;
  };
}

/** The redline's package, while it is being written. */
export interface Draft {
  /** Strict and Transitional files give the same prefixes other meanings. */
  readonly takesObjects: boolean;
  setPart(name: string, root: XmlElement): void;
  changePart(kind: PartKind, change: (root: XmlElement) => XmlElement): void;
  /** A new header or footer: a copy of `model`, or else empty. */
  addMargin(part: Slot["part"], model?: Margin): Margin;
  referenceTo(slot: Slot, id: string): XmlElement;
  /** An empty note for a mark like this one. It is kept once it is passed to `setNote`. */
  newNote(mark: XmlElement): Source;
  setNote(was: XmlElement, now: XmlElement): void;
  /** The id under which a part can name what a part of the later version does. */
  borrow(partName: string, fromPart: string, id: string): string;
  newDrawingId(): string;
  /** Whether the earlier file has a VML shape with this id. */
  hasShape(id: string | undefined): boolean;
  /** Takes note of a name from the later version, whose prefix must be declared. */
  uses(qualifiedName: string): void;
  finish(): { file: DocxFile; borrowed: Borrowed[] };
}

export function createDraft(original: DocxFile, fresh: Parts): Draft {
  let file = original;
  const borrowed: Borrowed[] = [];
  const ids = new Map<string, string>();
  const prefixes = new Set<string>();
  const notes = new Map<XmlElement, XmlElement>();
  const newNotes: XmlElement[] = [];
  const targets = new Map(
    [...(file.parts.targets ?? [])].map(([name, own]) => [name, new Map(own)]),
  );
  let drawingIds: Set<string | undefined> | undefined;
  let shapeIds: Set<string | undefined> | undefined;
  let lastNoteId = [...notesByKey(file.parts).values()].reduce(
    (most, note) => Math.max(most, Number(idOf(note)) || 0),
    1,
  );

  function lend(partName: string, id: string, from: Borrowed["from"]): void {
    const target = (from.version === "old" ? original.parts : fresh).targets
      ?.get(from.partName)
      ?.get(from.id);
    if (target) remember(targets, partName, () => new Map()).set(id, target);
    borrowed.push({ partName, id, from });
  }

  function declared(root: XmlElement): XmlElement {
    const lacking = [...prefixes].filter((prefix) => !(`xmlns:${prefix}` in root.attributes));
    if (root.source !== undefined || lacking.length === 0) return root;
    const attributes = { ...root.attributes };
    for (const prefix of lacking) {
      const known = rootsOf(fresh).find((one) => `xmlns:${prefix}` in one.attributes)?.attributes;
      if (!known) continue;
      attributes[`xmlns:${prefix}`] = known[`xmlns:${prefix}`] ?? "";
      if (!known["mc:Ignorable"]?.split(" ").includes(prefix)) continue;
      attributes["xmlns:mc"] ??= known["xmlns:mc"] ?? "";
      attributes["mc:Ignorable"] = `${attributes["mc:Ignorable"] ?? ""} ${prefix}`.trim();
    }
    return element(root.name, attributes, root.children);
  }

  const draft: Draft = {
    takesObjects:
      (namespaceOf(file) === STRICT_WORD_NAMESPACE) ===
      (fresh.main.attributes["xmlns:w"] === STRICT_WORD_NAMESPACE),
    setPart(name, root) {
      const { parts } = file;
      const change =
        name === parts.mainName
          ? { main: root }
          : { related: new Map(parts.related).set(name, root) };
      file = { ...file, parts: { ...parts, ...change } };
    },
    changePart(kind, change) {
      file = withPart(file, kind, change);
    },
    addMargin(part, model) {
      const root =
        model?.root ??
        element(part === "header" ? "w:hdr" : "w:ftr", { "xmlns:w": namespaceOf(file) });
      const added = withNewPart(file, part, root);
      file = added.file;
      const { id, target: partName } = added.relationship;
      for (const own of (model && original.parts.targets?.get(model.partName)?.keys()) ?? [])
        lend(partName, own, { version: "old", partName: model?.partName ?? "", id: own });
      return { id, partName, root: withChildren(root, root.children) };
    },
    referenceTo({ part, type }, id) {
      const namespace =
        "xmlns:r" in file.parts.main.attributes
          ? undefined
          : { "xmlns:r": `${relationshipFamily(file)}/relationships` };
      return element(`w:${part}Reference`, { ...namespace, "w:type": type, "r:id": id });
    },
    newNote(mark) {
      const kind = `${noteKindOf(mark)}s` as const;
      draft.changePart(kind, (root) => root);
      const root = element(`w:${noteKindOf(mark)}`, { "w:id": String(++lastNoteId) });
      newNotes.push(root);
      return {
        root,
        partName: file.parts.relationships.find((one) => one.kind === kind)?.target ?? "",
      };
    },
    setNote(was, now) {
      if (was !== now) notes.set(was, now);
    },
    borrow: (partName, fromPart, id) =>
      remember(ids, [partName, fromPart, id].join(), () => {
        let count = borrowed.length;
        while (targets.get(partName)?.has(`rIdCompared${String(++count)}`));
        const own = `rIdCompared${String(count)}`;
        lend(partName, own, { version: "fresh", partName: fromPart, id });
        return own;
      }),
    newDrawingId() {
      drawingIds ??= new Set(
        rootsOf(original.parts)
          .flatMap((root) => descendants(root, "wp:docPr"))
          .map(({ attributes }) => attributes.id),
      );
      let id = drawingIds.size;
      while (drawingIds.has(String(++id)));
      drawingIds.add(String(id));
      return String(id);
    },
    hasShape(id) {
      shapeIds ??= new Set(
        rootsOf(original.parts)
          .flatMap((root) => allElements(root))
          .flatMap(({ name, attributes }) => (name.startsWith("v:") ? (attributes.id ?? []) : [])),
      );
      return shapeIds.has(id);
    },
    uses(name) {
      const prefix = name.slice(0, Math.max(name.indexOf(":"), 0));
      if (!/^(w|xml|xmlns|)$/.test(prefix)) prefixes.add(prefix);
    },
    finish() {
      for (const kind of ["footnote", "endnote"] as const)
        if ([...notes.keys()].some(({ name }) => name === `w:${kind}`))
          draft.changePart(`${kind}s`, (root) => {
            const all = [
              ...elementsOf(root),
              ...newNotes.filter(({ name }) => name === `w:${kind}`),
            ];
            return withChildren(
              root,
              all.map((note) => notes.get(note) ?? note),
            );
          });
      const done = withEachPart(file, declared);
      return { file: { ...done, parts: { ...done.parts, targets } }, borrowed };
    },
  };
  return draft;
}
