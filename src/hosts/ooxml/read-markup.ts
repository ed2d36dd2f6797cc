import type { Alteration, Markup, Piece, Revision } from "../../core/document/markup.ts";
import { PARAGRAPH_BREAK } from "../../core/text/characters.ts";
import { atomsOf, DELETIONS, INSERTIONS, isMark, type Atom, type OpenFields } from "./atoms.ts";
import { cellLooksIn, type CellLook } from "./cell-looks.ts";
import { placesIn, type CellPlace } from "./cells.ts";
import { hiddenWordsIn, withHiddenWords } from "./hidden-words.ts";
import { noteKey, noteKindOf, notesByKey } from "./notes.ts";
import { isPacked } from "./packed-runs.ts";
import { partOfKind, type Parts } from "./parts.ts";
import { createAppearanceReader, type Setting } from "./read-appearance.ts";
import { textBoxesOf, type ParsedDocument } from "./read-document.ts";
import { remember } from "./remember.ts";
import { createRegister, type Register } from "./revision-register.ts";
import {
  FORMAT_CHANGE,
  isStructural,
  isUnrevised,
  signsColumns,
  sitesIn,
  type Site,
} from "./revision-sites.ts";
import { isObject, NOTE_REFERENCES } from "./spans.ts";
import { isContainer } from "./story.ts";
import { idOf, remarkOf, threadsOf } from "./threads.ts";
import { child, descendants, elementsOf, withChildren, type XmlElement } from "./xml.ts";

export interface ParsedMarkup {
  readonly markup: Markup;
  /** The XML behind each revision, by its id. */
  readonly sites: Register["sites"];
}

/** The revisions that cover a whole row, note or text box. */
type Cover = Pick<Piece, "inserted" | "deleted">;

const CONTAINER_MARKS: Record<string, readonly [keyof Cover, Alteration["kind"]]> = {
  "w:trPr w:ins": ["inserted", "row-added"],
  "w:trPr w:del": ["deleted", "row-removed"],
  "w:tcPr w:cellIns": ["inserted", "cell"],
  "w:tcPr w:cellDel": ["deleted", "cell"],
};

/** The appearance is most of the work, and only the search for untracked changes needs it. */
export function readMarkup(
  parts: Parts,
  reading: ParsedDocument,
  { readsAppearance = true } = {},
): ParsedMarkup {
  const { snapshot, entries, stories } = reading;
  const { visibility } = reading.formatting;
  const blockOf = new Map<XmlElement, number>();
  entries.forEach(({ paragraphs }, index) => {
    for (const paragraph of paragraphs) blockOf.set(paragraph, index);
  });
  const register = createRegister();
  const pieces: (Piece & { text: string })[] = [];
  const alterations: Alteration[] = [];
  const anchors = new Map<string, number>();
  const notes: (readonly [XmlElement, Cover])[] = [];
  const boxes: (readonly [XmlElement, XmlElement | undefined, Cover, Setting])[] = [];
  const appearance = readsAppearance ? createAppearanceReader(parts, reading) : undefined;
  const places = new Map<XmlElement, CellPlace>();
  const cellLooks = new Map<XmlElement, CellLook>();
  let block = -1;
  let fields: OpenFields = [];

  function add(text: string, { inserted, deleted }: Cover, isDetached: boolean): void {
    const last = pieces.at(-1);
    const continues =
      last?.block === block &&
      last.inserted === inserted &&
      last.deleted === deleted &&
      last.text !== PARAGRAPH_BREAK &&
      text !== PARAGRAPH_BREAK;
    if (continues) last.text += text;
    else if (isDetached) pieces.push({ text, block, inserted, deleted, isDetached });
    else pieces.push({ text, block, inserted, deleted });
  }

  function alter(
    kind: Alteration["kind"],
    revision: Revision | undefined,
    at = block,
    more: Pick<Alteration, "within" | "isStructural"> = {},
  ): void {
    if (revision && alterations.at(-1)?.revision !== revision)
      alterations.push({ kind, revision, block: Math.max(at, 0), ...more });
  }

  /** Whatever `sites` hold that is not a revision of text. */
  function readOthers(
    sites: readonly Site[],
    cover: Cover,
    at?: number,
    covers?: ReadonlyMap<XmlElement, Cover[]>,
  ): void {
    let last: Revision | undefined;
    for (const site of sites) {
      if (register.has(site) || site.node.name.startsWith("w:move")) continue;
      const isFormat = FORMAT_CHANGE.test(site.node.name) || /^w:(r|num)Pr$/.test(site.parent.name);
      // A change of a table's grid has no author, and belongs to the change of format before it.
      const outer = site.node.name === "w:tblGridChange" ? last : undefined;
      const revision = register.revisionAt(site, outer ?? cover.inserted ?? cover.deleted);
      last = revision;
      const isOfCells = site.node.name === "w:cellMerge" || signsColumns(site);
      const kind = isOfCells ? "cell" : isFormat ? "format" : "object";
      const within = covers?.get(site.node);
      if (revision !== (cover.inserted ?? cover.deleted))
        alter(kind, revision, at, {
          ...(within && { within }),
          ...(isStructural(site) && { isStructural: true }),
        });
    }
  }

  function readParagraph(paragraph: XmlElement, cover: Cover, setting: Setting): void {
    const own = blockOf.get(paragraph);
    block = own ?? block;
    const sites = sitesIn(paragraph);
    register.noteMoves(sites);
    const mark = child(child(paragraph, "w:pPr"), "w:rPr");
    const coverOf = (atom: Atom): Cover => {
      const find = (kinds: string[], outer: Revision | undefined): Revision | undefined => {
        const found = (isMark(atom) ? elementsOf(mark) : atom.wrappers)
          .filter(({ name }) => kinds.includes(name))
          .map((node) => register.revisionAt({ node, parent: paragraph, owner: paragraph }, outer));
        return found.at(-1) ?? outer;
      };
      return {
        inserted: find(INSERTIONS, cover.inserted),
        deleted: find(DELETIONS, cover.deleted),
      };
    };

    const hides = visibility.within(paragraph);
    const worded = new Map<number, Atom[]>();
    /** For each change of format, the revisions around the runs that have it. */
    const covers = new Map<XmlElement, Cover[]>();
    const inOrder = atomsOf([paragraph], fields, ({ formats }) => !formats.some(hides));
    const hasUnseen = inOrder.some((atom) => visibility.whyUnseen(atom, paragraph));
    for (const atom of inOrder) {
      const { node, text } = atom;
      const around = sites.length > 0 ? coverOf(atom) : cover;
      appearance?.readAtom(atom, paragraph, setting, around);
      if (sites.length > 0)
        for (const format of isPacked(node) ? node.formats : [atom.format]) {
          const change = child(format, "w:rPrChange");
          if (change) remember(covers, change, () => []).push(around);
        }
      if (isMark(atom)) fields = atom.fields;
      // A revision of a field's code has no text, but must go with those beside it.
      if (text !== "" || around.inserted !== cover.inserted || around.deleted !== cover.deleted)
        add(text, around, own === undefined);
      if (hasUnseen && text !== "" && !isMark(atom)) {
        const atoms = worded.get(pieces.length - 1) ?? [];
        worded.set(pieces.length - 1, atoms);
        atoms.push(atom);
      }
      if (isPacked(node) || isMark(atom)) continue;
      if (node.name.startsWith("w:comment") && !anchors.has(idOf(node)))
        anchors.set(idOf(node), block);
      else if (NOTE_REFERENCES.includes(node.name) || isObject(atom) || node.name === "w:sym") {
        if (NOTE_REFERENCES.includes(node.name)) notes.push([node, around]);
        else
          boxes.push(
            ...textBoxesOf(node).map(([box, twin]) => [box, twin, around, setting] as const),
          );
        if (around.inserted !== cover.inserted) alter("object", around.inserted);
        if (around.deleted !== cover.deleted) alter("object", around.deleted);
      }
    }
    for (const [at, atoms] of worded) {
      const piece = pieces[at];
      if (piece) pieces[at] = withHiddenWords(piece, hiddenWordsIn(atoms, paragraph, visibility));
    }
    // A mark that ends a cell, or stands before a table, stays even when it is struck out.
    if (
      own !== undefined &&
      pieces.at(-1)?.deleted &&
      entries[own]?.paragraphs.at(-1) === paragraph
    ) {
      add(PARAGRAPH_BREAK, {}, false);
      for (const end of inOrder.slice(-1)) appearance?.readAtom(end, paragraph, setting, cover);
    }
    readOthers(sites, cover, block, covers);
  }

  function coverOfContainer(node: XmlElement, outer: Cover): Cover {
    const cover = { ...outer };
    const properties = elementsOf(node).filter(
      (one) => /^w:(t\w+Pr(Ex)?|tblGrid)$/.test(one.name) && !isUnrevised(one),
    );
    const own = INSERTIONS.includes(node.name) || DELETIONS.includes(node.name);
    if (own) {
      const side = INSERTIONS.includes(node.name) ? "inserted" : "deleted";
      cover[side] = register.revisionAt({ node, parent: node, owner: node }, outer[side]);
    }
    const sites = properties.flatMap((one) => sitesIn(one, node));
    for (const site of sites) {
      const [side, kind] = CONTAINER_MARKS[`${site.parent.name} ${site.node.name}`] ?? [];
      if (!side || !kind) continue;
      cover[side] = register.revisionAt(site, outer[side]);
      alter(kind, cover[side], side === "inserted" ? block + 1 : block);
    }
    readOthers(sites, cover, Math.min(block + 1, entries.length - 1));
    return cover;
  }

  function read(parent: XmlElement, cover: Cover, outer: Setting): void {
    if (appearance && parent.name === "w:tbl") {
      for (const [cell, place] of placesIn(parent)) places.set(cell, place);
      for (const [cell, look] of cellLooksIn(parent, reading.formatting)) cellLooks.set(cell, look);
    }
    const setting =
      parent.name === "w:tc"
        ? { ...outer, cell: places.get(parent), cellLook: cellLooks.get(parent) }
        : outer;
    for (const node of elementsOf(parent)) {
      if (node.name === "w:p") readParagraph(node, cover, setting);
      else if (isContainer(node)) read(node, coverOfContainer(node, cover), setting);
      else if (node.name === "w:commentRangeStart") anchors.set(idOf(node), block + 1);
      else if (node.name === "w:sectPr" || node.name.endsWith("RangeStart")) {
        if (node.name === "w:sectPr") appearance?.readSection(node, cover);
        const sites = sitesIn(withChildren(parent, [node]));
        register.noteMoves(sites);
        readOthers(sites, cover);
      }
    }
  }

  function readStory(root: XmlElement | undefined, partName = "", cover: Cover = {}): void {
    fields = [];
    if (root) read(root, cover, { partName });
  }

  // The same order as the snapshot's, with the notes and boxes that it leaves out as struck.
  const names = new Map<XmlElement | undefined, string>(
    [...parts.related].map(([name, root]) => [root, name]),
  );
  readStory(stories[0]?.root, parts.mainName);
  const unread = notesByKey(parts);
  for (const kind of ["footnote", "endnote"])
    for (const [reference, cover] of notes.filter(([one]) => noteKindOf(one) === kind)) {
      readStory(unread.get(noteKey(reference)), names.get(partOfKind(parts, `${kind}s`)), cover);
      unread.delete(noteKey(reference));
    }
  for (const { root, address } of stories)
    if ("section" in address) readStory(root, names.get(root));
  for (const [box, twin, cover, { partName }] of boxes) {
    readStory(box, partName, cover);
    if (twin) register.noteTwins(sitesIn(box), sitesIn(twin));
  }

  const threads = [...threadsOf(parts)].map(([id, { comments, isResolved }]) => ({
    id,
    block: Math.max(Math.min(anchors.get(id) ?? 0, entries.length - 1), 0),
    isResolved,
    remarks: comments.map((comment) =>
      withHiddenWords(
        remarkOf(comment),
        descendants(comment, "w:p").flatMap((one) =>
          hiddenWordsIn(atomsOf([one]), one, visibility),
        ),
      ),
    ),
  }));
  return {
    markup: { snapshot, pieces, alterations, threads, appearance: appearance?.finish() },
    sites: register.sites,
  };
}
