import type { Element } from "@xmldom/xmldom";
import { cellsOf, isRevised, runStarts, shownText } from "./cells.ts";
import { Collection } from "./collection.ts";
import {
  ancestor,
  childrenOf,
  copyOf,
  firstChild,
  make,
  putBefore,
  remove,
  within,
} from "./dom.ts";
import { caret, deleteCell, deleteMark, type } from "./editing.ts";
import { Font } from "./font.ts";
import { Paragraph } from "./objects.ts";
import { search } from "./search.ts";
import type { TestWord } from "./test-word.ts";

/** A place between cells. On the desktop it clings to a cell; on the web it is only a number. */
export interface Point {
  paragraph: Element;
  offset: number;
  before?: Element;
  after?: Element;
  pastMark?: boolean;
}

export const storyOf = (paragraph: Element) =>
  ancestor(paragraph, "w:body", "w:footnote", "w:endnote", "w:hdr", "w:ftr")!;

export class Range {
  constructor(
    readonly word: TestWord,
    readonly start: Point,
    readonly end: Point,
    readonly isExpanded = false,
  ) {}

  static over(word: TestWord, cells: Element[]) {
    const point = (cell: Element, step: number) => {
      const paragraph = ancestor(cell, "w:p")!;
      return {
        paragraph,
        offset: cellsOf(paragraph).indexOf(cell) + step,
        [step ? "after" : "before"]: cell,
      };
    };
    return new Range(word, point(cells[0]!, 0), point(cells.at(-1)!, 1));
  }

  #resolve({ paragraph, offset, before, after }: Point) {
    const cell = this.word.profile.rangesMove ? (before ?? after) : undefined;
    const home = cell && ancestor(cell, "w:p");
    if (home) return { paragraph: home, offset: cellsOf(home).indexOf(cell) + (after ? 1 : 0) };
    return { paragraph, offset: Math.min(offset, cellsOf(paragraph).length) };
  }

  paragraphs() {
    const [first, last] = [this.#resolve(this.start).paragraph, this.#resolve(this.end).paragraph];
    if (first === last) return [first];
    const all = within(storyOf(first), "w:p");
    return all.slice(all.indexOf(first), all.indexOf(last) + 1);
  }

  #cells() {
    const [from, to] = [this.#resolve(this.start), this.#resolve(this.end)];
    return this.paragraphs().flatMap((paragraph) =>
      cellsOf(paragraph).slice(
        paragraph === from.paragraph ? from.offset : 0,
        paragraph === to.paragraph ? to.offset : undefined,
      ),
    );
  }

  /** What `select`, `load` and `getOoxml` do to the document. */
  #touch() {
    if (!this.isExpanded || !this.word.profile.expandingRewrites || this.paragraphs().length > 1)
      return;
    const lost = ["w:rtl", "w:bCs", ...(this.end.pastMark ? [] : ["w:vanish", "w:szCs"])];
    for (const cell of this.#cells())
      for (const property of childrenOf(firstChild(cell, "w:rPr")))
        if (lost.includes(property.nodeName)) remove(property);
  }

  GetOoxml() {
    this.#touch();
    const paragraphs = this.paragraphs();
    if (paragraphs.length === 1) return this.word.loneOoxmlOf(paragraphs[0]);
    // A range that leaves a cell takes in whole rows.
    const cell = ancestor(paragraphs[0], "w:tc");
    if (paragraphs.every((one) => ancestor(one, "w:tc") === cell))
      return this.word.ooxmlOf(paragraphs);
    const parts = new Set(paragraphs.map((one) => ancestor(one, "w:tr") ?? one));
    return this.word.ooxmlOf(
      [...parts].map((one) =>
        one.nodeName === "w:tr" ? make(one, "w:tbl", {}, copyOf(one)) : one,
      ),
    );
  }

  get Font() {
    return new Font(this.word, this.#cells());
  }

  get Text() {
    this.#touch();
    const cells = this.#cells();
    if (this.word.profile.textTakesAdjoining && cells.length > 0) {
      const { paragraph, offset } = this.#resolve(this.end);
      const rest = cellsOf(paragraph).slice(offset);
      const plain = rest.findIndex((cell) => !isRevised(cell));
      if (!isRevised(cells.at(-1)!)) cells.push(...(plain < 0 ? rest : rest.slice(0, plain)));
    }
    return shownText(cells, this.word.profile);
  }

  get IsEmpty() {
    this.#touch();
    return this.#cells().length === 0;
  }

  get Paragraphs() {
    return new Collection(
      this.paragraphs().map((paragraph) => new Paragraph(this.word, paragraph)),
    );
  }

  Search(query: string, options: { MatchCase?: boolean }) {
    if (!options.MatchCase || Object.keys(options).length > 1)
      throw new Error("The test host searches only with matchCase alone");
    const cells = this.#cells();
    return new Collection(
      search(cells, query, this.word.profile).map(([from, to]) =>
        Range.over(this.word, cells.slice(from, to)),
      ),
    );
  }

  GetRange(location: string) {
    if (location === "Start") return new Range(this.word, this.start, this.start);
    if (location === "End") return new Range(this.word, this.end, this.end);
    throw new Error(`The test host does not know Range.getRange("${location}")`);
  }

  ExpandTo(other: Range) {
    return new Range(this.word, this.start, other.end, true);
  }

  CompareLocationWith(other: Range) {
    const same = (a: Point, b: Point) =>
      a.paragraph === b.paragraph && this.#resolve(a).offset === this.#resolve(b).offset;
    if (same(this.start, other.start) && same(this.end, other.end)) return "Equal";
    if (storyOf(this.start.paragraph) !== storyOf(other.start.paragraph)) return "Unrelated";
    const isWhole = other.start.offset === 0 && other.end.pastMark;
    if (isWhole && this.paragraphs().every((one) => other.paragraphs().includes(one)))
      return "Inside";
    return this.start.paragraph.compareDocumentPosition(other.start.paragraph) & 4
      ? "Before"
      : "After";
  }

  Delete() {
    const typist = this.word.beginWrite();
    const paragraphs = this.paragraphs();

    this.word.strike(this.#cells(), typist);
    for (const paragraph of paragraphs.slice(0, this.end.pastMark ? undefined : -1).reverse()) {
      const all = within(storyOf(paragraph), "w:p");
      deleteMark(paragraph, all[all.indexOf(paragraph) + 1], typist);
    }
  }

  InsertText(text: string, location: string) {
    if (!["Replace", "Start", "End"].includes(location))
      throw new Error(`The test host does not know insertText at "${location}"`);
    const { profile } = this.word;
    const typist = this.word.beginWrite();
    const cells = this.#cells();
    const atStart =
      location === "Start" || (location === "Replace" && profile.insertsBeforeDeletion);
    const model = (location === "Replace" ? profile.inheritsFrom === "first" : atStart)
      ? cells[0]
      : cells.at(-1);
    const slips =
      profile.misplacesSpace &&
      atStart &&
      location === "Start" &&
      runStarts.has(cells[0]!) &&
      cells[0]!.textContent === " ";

    const marker = caret(
      this.start.paragraph,
      atStart ? cells[0] : cells.at(-1),
      atStart && !slips ? "before" : "after",
    );
    const typed = type(marker, text, profile.insertsPlain ? undefined : model, typist);
    if (location === "Replace") for (const cell of cells) deleteCell(cell, typist);
    return typed.length > 0 ? Range.over(this.word, typed) : this;
  }

  Highlight() {
    this.word.require(1.8);
    this.word.highlights.push(this);
  }

  RemoveHighlight() {
    const cells = this.#cells();
    this.word.highlights = this.word.highlights.filter(
      (one) => !one.#cells().every((cell) => cells.includes(cell)),
    );
  }

  Select() {
    this.#touch();
    this.word.selection = this;
  }

  InsertComment(text: string) {
    const story = storyOf(this.start.paragraph) as Element | undefined;
    const comments = this.word.beginComment(story);
    const id = { "w:id": this.word.nextCommentId() };
    const cells = this.#cells();
    const [from, to] = [
      caret(this.start.paragraph, cells[0], "before"),
      caret(this.end.paragraph, cells.at(-1), "after"),
    ];
    putBefore(from, make(from, "w:commentRangeStart", id));
    putBefore(to, make(to, "w:commentRangeEnd", id));
    putBefore(to, make(to, "w:r", {}, make(to, "w:commentReference", id)));
    [from, to].forEach(remove);
    const content = make(
      comments,
      "w:p",
      {},
      make(comments, "w:r", {}, make(comments, "w:t", {}, text)),
    );
    comments.appendChild(
      make(comments, "w:comment", { ...id, "w:author": this.word.user }, content),
    );
    return { Content: text };
  }
}
