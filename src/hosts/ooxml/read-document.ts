import {
  blockId,
  createSnapshot,
  type Block,
  type Part,
  type Snapshot,
  type Warning,
} from "../../core/document/snapshot.ts";
import type { Source, SourcedBlock } from "./blocks.ts";
import { formattingOf, type Formatting } from "./formatting.ts";
import { marginAt, marginsInUse } from "./margins.ts";
import { noteKey, notesByKey } from "./notes.ts";
import { createCounter } from "./numbering.ts";
import { partOfKind, type Parts } from "./parts.ts";
import { readStory, type Story } from "./story.ts";
import { child, descendants, elementsOf, isTrue, localName, type XmlElement } from "./xml.ts";

/** Which story a block is in, in terms that Word's API can follow too. */
export type Address =
  | { readonly part: "body" | "textbox" }
  | { readonly part: "footnote" | "endnote"; readonly ordinal: number; readonly id: string }
  | { readonly part: "header" | "footer"; readonly section: number; readonly type: string };

export interface AddressedStory extends Story {
  readonly address: Address;
  readonly root: XmlElement;
  /** For a first-page or even-page header or footer that no section switches on. */
  readonly isSwitchedOff: boolean;
}

export interface Entry extends SourcedBlock {
  /** Word stores a text box twice, once for older readers. This is the second copy. */
  readonly twin?: Source;
}

export interface ParsedDocument {
  readonly snapshot: Snapshot;
  /** One for each of the snapshot's blocks. */
  readonly entries: readonly Entry[];
  /** The body comes first. */
  readonly stories: readonly AddressedStory[];
  readonly formatting: Formatting;
}

/** After an edit, which changes no style or list. The blocks that it left alone stay the same objects. */
export const readAgain = (parts: Parts, earlier: ParsedDocument): ParsedDocument =>
  readDocument(parts, earlier.formatting, earlier.entries);

/** @param formatting That of another state or version with the same styles. */
export function readDocument(
  parts: Parts,
  formatting = formattingOf(parts),
  earlier: readonly Entry[] = [],
): ParsedDocument {
  const known = new Map(earlier.map((entry) => [entry.leading, entry]));
  const locked = isProtected(partOfKind(parts, "settings"));
  formatting.visibility.survey(parts);
  const counters = new Map<Part, ReturnType<typeof createCounter>>();
  const stories: AddressedStory[] = [];
  const entries: Entry[] = [];

  function add(root: XmlElement, address: Address, twinRoot?: XmlElement): Story {
    const count = counters.get(address.part) ?? createCounter();
    counters.set(address.part, count);
    const isSwitchedOff = "section" in address && !inUse.has(root);
    const story = {
      ...readStory(root, address.part, formatting, count, known),
      address,
      root,
      isSwitchedOff,
    };
    const twins = twinRoot ? readStory(twinRoot, address.part, formatting, () => "").blocks : [];
    stories.push(story);
    story.blocks.forEach(({ block, paragraphs, openFields, leading, judge }, index) => {
      const twin = twins[index]?.block.text === block.text ? twins[index] : undefined;
      block.id = blockId(entries.length);
      block.readOnly ||= locked;
      if (isSwitchedOff) block.isOffPage = true;
      const was = earlier[entries.length]?.block;
      const kept = was && isSame(was, block) ? was : block;
      entries.push({ block: kept, paragraphs, openFields, leading, judge, twin });
    });
    return story;
  }

  const body = add(child(parts.main, "w:body") ?? parts.main, { part: "body" });
  const inUse = marginsInUse(parts, body.sections);
  for (const [root, address] of [...notesOf(parts, body), ...marginsOf(parts, body)])
    add(root, address);
  // Text boxes join the list as it is walked, so boxes within boxes are reached too.
  for (const { objects } of stories) {
    for (const [box, twin] of objects.flatMap(textBoxesOf)) add(box, { part: "textbox" }, twin);
  }

  const codes = new Set<Warning["code"]>(stories.flatMap((story) => story.warnings));
  if (locked) codes.add("protected");
  const snapshot = createSnapshot(
    entries.map(({ block }) => block),
    [...codes].map((code) => ({ code })),
  );
  return { snapshot, entries, stories, formatting };
}

/** A block that was not read again shares its lists with the one that it was copied from. */
const isSame = (was: Block, now: Block): boolean =>
  was.cell?.row === now.cell?.row &&
  was.cell?.column === now.cell?.column &&
  (Object.keys(now) as (keyof Block)[]).every((key) => key === "cell" || was[key] === now[key]);

/** Notes in the order of their marks. A note whose mark is struck out goes with it. */
function notesOf(parts: Parts, body: Story): (readonly [XmlElement, Address])[] {
  const notes = notesByKey(parts);
  return (["footnote", "endnote"] as const).flatMap((part) => {
    return body.noteReferences
      .filter(({ node }) => node.name === `w:${part}Reference`)
      .flatMap(({ node, deletedBy }, ordinal) => {
        const id = node.attributes["w:id"] ?? "";
        const note = notes.get(noteKey(node));
        if (!note || deletedBy !== undefined) return [];
        notes.delete(noteKey(node));
        return [[note, { part, ordinal, id }] as const];
      });
  });
}

/** Headers and footers, each once, under the first section that uses it. */
function marginsOf(parts: Parts, body: Story): Map<XmlElement, Address> {
  const margins = new Map<XmlElement, Address>();
  for (const part of ["header", "footer"] as const) {
    body.sections.forEach((properties, section) => {
      for (const reference of elementsOf(properties, `w:${part}Reference`)) {
        const [root, type = "default"] = [
          marginAt(parts, reference),
          reference.attributes["w:type"],
        ];
        if (root && !margins.has(root)) margins.set(root, { part, section, type });
      }
    });
  }
  return margins;
}

/** Each text box of a drawing, with the copy that Word keeps for older readers. */
export function textBoxesOf(object: XmlElement): (readonly [XmlElement, XmlElement | undefined])[] {
  const versions = localName(object) === "AlternateContent" ? elementsOf(object) : [object];
  const [boxes = [], twins = []] = versions
    .map((version) => descendants(version, "w:txbxContent"))
    .filter((found) => found.length > 0);
  return boxes.map((box, index) => [box, twins[index]]);
}

/** Protection that only forces tracking is no obstacle. */
function isProtected(settings: XmlElement | undefined): boolean {
  const { "w:edit": allowed = "none", "w:enforcement": enforced = "" } =
    child(settings, "w:documentProtection")?.attributes ?? {};
  return isTrue(enforced) && !["none", "trackedChanges"].includes(allowed);
}
