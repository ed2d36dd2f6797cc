import { revisedIn, type Tracked } from "../../core/document/revised.ts";
import { createSnapshot, type Snapshot, type Warning } from "../../core/document/snapshot.ts";
import type { DocsPart } from "./add-on.ts";
import type { Document, DocumentTab, Suggested, Tab } from "./api-shapes.ts";
import { createNumberer } from "./list-numbers.ts";
import { readStory, type Gathered, type Restructuring, type Stretch } from "./read-story.ts";
import type { Run } from "./runs.ts";
import { pageOf } from "./visibility.ts";

export interface ParsedDocs {
  readonly document: Document;
  readonly tabs: readonly OpenTab[];
  readonly snapshot: Snapshot;
  /** Everything in the document, in the order of its blocks. */
  readonly stretches: readonly Stretch[];
  /** The stretch behind each block. */
  readonly sources: readonly Stretch[];
  readonly restructurings: readonly Restructuring[];
}

type OpenTab = DocumentTab & { readonly tabId: string };

const SETTLED: Suggested = { suggestedInsertionIds: [], suggestedDeletionIds: [] };

const flatten = (tabs: readonly Tab[]): OpenTab[] =>
  tabs.flatMap(({ tabProperties: { tabId }, documentTab, childTabs }) => [
    ...(documentTab ? [{ ...documentTab, tabId }] : []),
    ...flatten(childTabs),
  ]);

/** As in a .docx, the bodies come first, then footnotes in the order of their marks, then margins. */
export function readDocs(document: Document): ParsedDocs {
  const tabs = flatten(document.tabs);
  const gathered: Gathered = { stretches: [], restructurings: [], rows: 0, hasEquation: false };
  const { stretches, restructurings } = gathered;

  function add(tab: OpenTab, part: DocsPart, segmentId: string, fate = SETTLED): void {
    const story = part === "body" ? tab.body : tab[`${part}s`][segmentId];
    const [segment, labelOf] = [{ tabId: tab.tabId, segmentId }, createNumberer(tab.lists)];
    if (story)
      readStory(
        { segment, part, content: story.content, fate, backdrop: pageOf(tab), labelOf },
        gathered,
      );
  }

  for (const tab of tabs) add(tab, "body", "");
  for (const { segment, runs } of [...stretches]) {
    for (const { footnoteId, insertions, deletions } of runs) {
      const tab = footnoteId && tabs.find(({ tabId }) => tabId === segment.tabId);
      const fate = { suggestedInsertionIds: [...insertions], suggestedDeletionIds: [...deletions] };
      if (tab) add(tab, "footnote", footnoteId, fate);
    }
  }
  for (const part of ["header", "footer"] as const) {
    // Google gives a map's keys in no fixed order.
    for (const tab of tabs)
      for (const id of Object.keys(tab[`${part}s`]).sort()) add(tab, part, id);
  }

  const warnings: Warning[] = [];
  if (gathered.hasEquation) warnings.push({ code: "equation" });
  if (tabs.some(hasDrawing)) warnings.push({ code: "embedded-content" });
  const sources = stretches.filter(({ block }) => block);
  const authors = new Map(
    document.suggestions.map(({ suggestionId, headPost }) => [
      suggestionId,
      headPost.author.displayName,
    ]),
  );
  const trackedOf = ({ text, insertions, deletions }: Run): Tracked => {
    const [insertedBy, deletedBy] = [insertions.at(-1), deletions[0]].map(
      (id) => id && (authors.get(id) ?? ""),
    );
    return { text, insertedBy, deletedBy };
  };
  const blocks = sources.flatMap(({ block, runs }) =>
    block ? { ...block, ...revisedIn(runs.map(trackedOf)) } : [],
  );
  const snapshot = createSnapshot(blocks, warnings);
  return { document, tabs, snapshot, stretches, sources, restructurings };
}

/** Docs keeps text boxes in drawings, and the API gives none of their text. */
function hasDrawing({ inlineObjects, positionedObjects }: DocumentTab): boolean {
  return [
    ...Object.values(inlineObjects).map((object) => object.inlineObjectProperties),
    ...Object.values(positionedObjects).map((object) => object.positionedObjectProperties),
  ].some((properties) => properties?.embeddedObject?.embeddedDrawingProperties);
}
