import type { Comparison } from "../../../core/document/comparison.ts";
import { groupBy } from "../../../core/group-by.ts";
import { noteKey, notesByKey } from "../../ooxml/notes.ts";
import type { AddressedStory } from "../../ooxml/read-document.ts";
import { idOf } from "../../ooxml/threads.ts";
import { attribute, descendants, element, elementsOf, type XmlElement } from "../../ooxml/xml.ts";
import { withAppended, withReplacements, type DocxFile } from "../docx-file.ts";
import { createSigner } from "../revisions.ts";
import { createAdopter } from "./adopt.ts";
import type { CompareContext, Opened, StoryPair, Version } from "./context.ts";
import { addedFlow, compareFlows, type Tell } from "./flows.ts";
import { itemsOf, plainly } from "./items.ts";

/** `old` with what differs in `fresh` tracked. Pending revisions count as accepted, and `old` keeps its own. */
export function trackDifferences(
  old: Opened,
  fresh: Opened,
  author: string,
): Comparison & { readonly file: DocxFile } {
  const { parts } = old.file;
  const noteIds = [...notesByKey(parts).values()].map((note) => Number(idOf(note)));
  let lastNoteId = noteIds.reduce((most, id) => (id > most ? id : most), 1);
  const context: CompareContext = {
    old: versionOf(old),
    fresh: versionOf(fresh),
    signer: createSigner(author, parts),
    adopt: createAdopter(old, fresh),
    replacements: new Map(),
    changes: [],
    unshown: [],
    stories: storiesToCompare(old, fresh),
    nextNoteId: () => String(++lastNoteId),
  };

  const notes: XmlElement[] = [];
  for (const { part, old: was, fresh: now, id, isCopy } of context.stories) {
    const tell: Tell = (kind, before, after) => {
      if (!isCopy)
        context.changes.push({ kind, part, before: plainly(before), after: plainly(after) });
    };
    const items = now ? itemsOf(now, context.fresh) : [];
    if (was) compareFlows(itemsOf(was, context.old), items, context, tell);
    else if (id !== undefined) {
      notes.push(element(`w:${part}`, { "w:id": id }, addedFlow(items, context)));
      for (const { text } of items) tell("added", "", text);
    }
  }
  const file = (["footnote", "endnote"] as const).reduce(
    (done, kind) =>
      withAppended(
        done,
        `${kind}s`,
        notes.filter(({ name }) => name === `w:${kind}`),
      ),
    withReplacements(old.file, context.replacements),
  );
  return { file, changes: context.changes, unshown: context.unshown };
}

/** The bodies, and each header or footer with the one of its type in the same order. */
function storiesToCompare(old: Opened, fresh: Opened): StoryPair[] {
  const keyOf = ({ address }: AddressedStory): string =>
    "type" in address ? `${address.part} ${address.type}` : address.part;
  const shownIn = (version: Opened): AddressedStory[] =>
    version.reading.stories.filter((story) => !story.isSwitchedOff);
  const unmatched = groupBy(shownIn(fresh), keyOf);
  return shownIn(old)
    .filter(({ address }) => address.part === "body" || "section" in address)
    .map((story) => ({
      part: story.address.part,
      old: story.root,
      fresh: unmatched.get(keyOf(story))?.shift()?.root,
    }));
}

function versionOf(opened: Opened): Version {
  const { parts, mainRelationships } = opened.file;
  const notes = notesByKey(parts);
  const targets = new Map(
    elementsOf(mainRelationships).map(({ attributes }) => [attributes.Id, attributes.Target]),
  );
  let [bookmarks, links]: [Set<string | undefined>?, Set<XmlElement>?] = [];
  return {
    parts,
    formatting: opened.reading.formatting,
    noteAt: (reference) => notes.get(noteKey(reference)),
    targetOf: (link) =>
      (links ??= new Set(descendants(parts.main, "w:hyperlink"))).has(link)
        ? (targets.get(attribute(link, "id")) ?? "")
        : "",
    hasBookmark: (name) =>
      (bookmarks ??= new Set(
        descendants(parts.main, "w:bookmarkStart").map(({ attributes }) => attributes["w:name"]),
      )).has(name),
  };
}
