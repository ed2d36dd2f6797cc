import type { Element } from "@xmldom/xmldom";
import { annotate, type Critique } from "./annotations.ts";
import { isDeleted, isHidden, shownText } from "./cells.ts";
import { Collection } from "./collection.ts";
import { commentsIn } from "./comments.ts";
import { ancestor, childrenOf, firstChild, make, remove, within } from "./dom.ts";
import { addParagraph } from "./editing.ts";
import { parse } from "./package.ts";
import { Range } from "./range.ts";
import type { TestWord } from "./test-word.ts";
import { trackedChangesIn, trackedChangesInStory } from "./tracked-changes.ts";
import { WordError } from "./word-error.ts";

// Members are named as Microsoft's client library names them on the wire.

export class Paragraph {
  constructor(
    readonly word: TestWord,
    readonly element: Element,
  ) {}

  get Text() {
    if (!this.element.parentNode) throw new WordError("ItemNotFound");
    this.word.textReads++;
    return shownText(within(this.element, "w:r"), this.word.profile);
  }

  GetText({ includeHiddenText = false }) {
    this.word.require(1.7);
    const runs = within(this.element, "w:r").filter(
      (run) => !isDeleted(run) && (includeHiddenText || !isHidden(run)),
    );
    const text = shownText(runs, { ...this.word.profile, marksComments: false });
    return `${text.replaceAll("\x02", "")}\r`;
  }

  get UniqueLocalId() {
    this.word.require(1.6);
    return this.word.idOf(this.element);
  }

  get IsListItem() {
    return firstChild(firstChild(this.element, "w:pPr"), "w:numPr") !== undefined;
  }

  InsertAnnotations({ critiques }: { critiques: Critique[] }) {
    return annotate(this.word, this.element, critiques);
  }

  get TableNestingLevel() {
    let level = 0;
    for (let table = ancestor(this.element, "w:tbl"); table; table = ancestor(table, "w:tbl"))
      level++;
    return level;
  }

  GetRange(location: string) {
    const [start, end] = [0, Infinity].map((offset) => ({ paragraph: this.element, offset }));
    const past = { ...end, pastMark: true };
    const ends = {
      Start: [start, start],
      End: [end, end],
      After: [past, past],
      Content: [start, end],
      Whole: [start, past],
    }[location];
    if (!ends) throw new Error(`The test host does not know Paragraph.getRange("${location}")`);
    return new Range(this.word, ends[0], ends[1]);
  }

  Search(query: string, options: object) {
    return this.GetRange("Content").Search(query, options);
  }

  GetOoxml() {
    const row = this.word.profile.ooxmlGivesRow ? ancestor(this.element, "w:tr") : undefined;
    return row
      ? this.word.ooxmlOf([make(row, "w:tbl", {}, row.cloneNode(true))])
      : this.word.loneOoxmlOf(this.element);
  }

  GetTrackedChanges() {
    return trackedChangesIn(this.word, this.element);
  }

  InsertParagraph(text: string, side: "Before" | "After") {
    return new Paragraph(this.word, addParagraph(this.element, text, side, this.word.beginWrite()));
  }

  Select() {
    this.word.selection = this.GetRange("Whole");
  }
}

export class Body {
  constructor(
    readonly word: TestWord,
    readonly element: Element,
  ) {}

  get Paragraphs() {
    return new Collection(
      this.word.paragraphsOf(this.element).map((paragraph) => new Paragraph(this.word, paragraph)),
    );
  }

  get Footnotes() {
    return this.#notes("footnote");
  }

  get Endnotes() {
    return this.#notes("endnote");
  }

  GetTrackedChanges() {
    return trackedChangesInStory(this.word, this.element);
  }

  GetComments() {
    return commentsIn(this.word);
  }

  #notes(kind: string) {
    if (this.word.faults.apiVersion < 1.5) throw new WordError("ApiNotFound");
    const notes = childrenOf(this.word.file.related(`${kind}s`));
    return new Collection(
      within(this.element, `w:${kind}Reference`).map((reference) => {
        const note = notes.find(
          (one) => one.getAttribute("w:id") === reference.getAttribute("w:id"),
        )!;
        return { Type: kind, Body: new Body(this.word, note) };
      }),
    );
  }

  GetOoxml() {
    if (this.word.faults.ooxmlFails) throw new WordError("GeneralException");
    if (this.element !== this.word.file.body) {
      const [first, ...rest] = within(this.element, "w:p");
      return rest.length > 0
        ? this.word.ooxmlOf(childrenOf(this.element))
        : this.word.loneOoxmlOf(first);
    }
    this.word.wholeReads++;
    return this.word.ooxmlOf(childrenOf(this.element), [
      "styles",
      "numbering",
      "footnotes",
      "endnotes",
      "header",
      "footer",
      "comments",
      "commentsExtended",
    ]);
  }

  InsertOoxml(xml: string, location: string) {
    if (location !== "Replace" || this.word.beginWrite().tracked)
      throw new Error("The test host inserts OOXML only untracked, over the whole body");
    const section = firstChild(this.element, "w:sectPr") ?? null;
    childrenOf(this.element)
      .filter((node) => node !== section)
      .forEach(remove);
    for (const node of childrenOf(parse(xml).getElementsByTagName("w:body")[0])) {
      this.element.insertBefore(this.element.ownerDocument!.importNode(node, true), section);
    }
    return {};
  }
}

export class WordDocument {
  constructor(readonly word: TestWord) {}

  get Body() {
    return new Body(this.word, this.word.file.body);
  }

  get Sections() {
    const { word } = this;
    const margin = (section: Element, kind: string) => (type: string) => {
      const wanted = { Primary: "default", FirstPage: "first", EvenPages: "even" }[type];
      const reference = childrenOf(section, `w:${kind}Reference`).find(
        (one) => one.getAttribute("w:type") === wanted,
      );
      if (!reference) throw new Error("Asking Word for a missing header would create one");
      return new Body(
        word,
        word.file.root(
          word.file.relationships.find(({ id }) => id === reference.getAttribute("r:id"))!.name,
        ),
      );
    };
    return new Collection(
      within(word.file.body, "w:sectPr").map((section) => ({
        GetHeader: margin(section, "header"),
        GetFooter: margin(section, "footer"),
      })),
    );
  }

  get ChangeTrackingMode() {
    if (this.word.faults.apiVersion < 1.4) throw new WordError("ApiNotFound");
    return this.word.trackingMode;
  }

  set ChangeTrackingMode(mode: string) {
    const { faults } = this.word;
    if (faults.apiVersion < 1.4) throw new WordError("ApiNotFound");
    if (faults.trackingLocked) throw new WordError("AccessDenied");
    // "TrackMineOnly" does nothing on some builds (#6450).
    if (!faults.trackingIgnored && mode !== "TrackMineOnly") this.word.trackingMode = mode;
  }

  GetParagraphByUniqueLocalId(id: string) {
    const found = within(this.word.file.body, "w:p").find((one) => this.word.idOf(one) === id);
    if (!found) throw new WordError("ItemNotFound");
    return new Paragraph(this.word, found);
  }

  GetAnnotationById(id: string) {
    const found = this.word.annotations.get(id);
    if (!found) throw new WordError("ItemNotFound");
    return found;
  }

  GetSelection() {
    const { selection, profile } = this.word;
    const [first, last] = [selection.start, selection.end].map(({ paragraph }) =>
      ancestor(paragraph, "w:tr"),
    );
    if (!profile.selectsLastRow || !last || first === last || first?.parentNode !== last.parentNode)
      return selection;
    return new Range(this.word, { paragraph: within(last, "w:p")[0], offset: 0 }, selection.end);
  }
}
