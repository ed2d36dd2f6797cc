import type { Element } from "@xmldom/xmldom";
import type { Annotation } from "./annotations.ts";
import { cellsOf, charactersOf, isDeleted } from "./cells.ts";
import { ancestor, childrenOf, copyOf, remove, within } from "./dom.ts";
import { addParagraph, caret, deleteCell, type, type Typist } from "./editing.ts";
import { Paragraph, WordDocument } from "./objects.ts";
import { Package } from "./package.ts";
import { PLATFORMS, type Profile } from "./profiles.ts";
import { doesRealWork, execute, type Batch } from "./protocol.ts";
import { Range } from "./range.ts";
import { WordError } from "./word-error.ts";

export interface Faults {
  apiVersion: number;
  /** Setting the tracking mode succeeds and does nothing. */
  trackingIgnored?: boolean;
  /** Setting the tracking mode throws. */
  trackingLocked?: boolean;
  /** The mode reads as on, but writes are not tracked. */
  trackingLies?: boolean;
  /** Every write throws this code. */
  protectedWith?: string;
  ooxmlFails?: "for-body" | "always";
  commentsRefused?: boolean;
  /** `getFileAsync` fails, as the types say that it does on the web. */
  givesNoFile?: boolean;
  /** This many writes succeed, and the next throws. */
  writesLeft?: number;
}

/** A stand-in for Word that answers the batches of Microsoft's client library from a real .docx. */
export class TestWord {
  readonly user = "Word User";
  readonly file: Package;
  readonly faults: Faults;
  trackingMode = "Off";
  selection: Range;
  syncs = 0;
  wholeReads = 0;
  /** Called before each sync with its number, so that a test can play a co-author. */
  beforeSync: (sync: number) => void = () => undefined;
  /** How many paragraphs' text has been asked for. */
  textReads = 0;
  /** A test sets this. It is cleared if a call takes the focus away. */
  isTypingComment = false;
  /** Not yet raised in the add-in. */
  readonly events: { type: string; uniqueLocalIds: string[] }[] = [];
  readonly annotations = new Map<string, Annotation>();
  highlights: Range[] = [];
  readonly #ids = new Map<Element, string>();
  #openFiles = 0;
  #run = 0;
  readonly #firstLoaded = new Map<number, Map<Element, Element[]>>();
  readonly #references: object[] = [];

  constructor(
    bytes: Uint8Array,
    readonly profile: Profile = PLATFORMS.windows,
    faults: Partial<Faults> = {},
  ) {
    this.file = new Package(bytes);
    this.faults = { apiVersion: 1.9, ...faults };
    this.selection = new Paragraph(this, within(this.file.body, "w:p")[0]!).GetRange("Start");
  }

  answer(batch: Batch) {
    if (doesRealWork(batch)) this.beforeSync(++this.syncs);
    this.#run = batch.run;
    const answer = execute(batch, new WordDocument(this), this.#references, this.profile);
    return { ...answer, events: this.events.splice(0) };
  }

  /** Throws as Word does for a call that it is too old for. */
  require(version: number) {
    if (this.faults.apiVersion < version) throw new WordError("ApiNotFound");
  }

  idOf(paragraph: Element) {
    if (!this.#ids.has(paragraph)) this.#ids.set(paragraph, `paragraph-${this.#ids.size}`);
    return this.profile.lacksSubscription ? null : this.#ids.get(paragraph)!;
  }

  raise(type: "ParagraphAdded" | "ParagraphChanged", paragraph: Element) {
    const id = this.idOf(paragraph);
    if (id) this.events.push({ type, uniqueLocalIds: [id] });
  }

  /** The cells are struck or gone, with an event where this Word raises one. */
  strike(cells: Element[], typist: Typist) {
    const paragraph = cells[0] && ancestor(cells[0], "w:p");
    for (const cell of cells) deleteCell(cell, typist);
    if (paragraph && !(typist.tracked && this.profile.strikesSilently))
      this.raise("ParagraphChanged", paragraph);
  }

  /** A story's paragraphs, as the current `Word.run` sees them. */
  paragraphsOf(story: Element) {
    const all = within(story, "w:p");
    if (!this.profile.keepsOldParagraphs) return all;
    const stories = this.#firstLoaded.get(this.#run) ?? new Map<Element, Element[]>();
    const first = stories.get(story) ?? all;
    this.#firstLoaded.set(this.#run, stories.set(story, first));
    return first.filter((paragraph) => paragraph.parentNode);
  }

  /** What `getOoxml` gives for these paragraphs and tables. */
  ooxmlOf(content: Element[], kinds = ["styles", "numbering"]) {
    if (this.faults.ooxmlFails === "always") throw new WordError("GeneralException");
    if (this.profile.ooxmlTakesFocus) this.isTypingComment = false;
    return this.file.flat(content, kinds);
  }

  /** The same for one paragraph. */
  loneOoxmlOf(paragraph: Element) {
    const copy = copyOf(paragraph);
    if (this.profile.loneXmlIsBare) childrenOf(copy, "w:pPr").forEach(remove);
    return this.ooxmlOf([copy]);
  }

  /** The text of the selected cells by row, if only cells are selected. */
  selectedCells() {
    const cells = new Set(this.selection.paragraphs().map((one) => ancestor(one, "w:tc")));
    if (cells.has(undefined)) return undefined;
    const rows = new Set([...cells].map((cell) => cell!.parentNode!));
    return [...rows].map((row) =>
      childrenOf(row)
        .filter((cell) => cells.has(cell))
        .map((cell) =>
          within(cell, "w:p")
            .map((one) => new Paragraph(this, one).Text)
            .join("\r"),
        ),
    );
  }

  /** Word lets an add-in hold two files at once. */
  openFile() {
    if (this.faults.givesNoFile || this.#openFiles === 2) return undefined;
    this.#openFiles++;
    return [...this.file.save()];
  }

  closeFile() {
    this.#openFiles--;
  }

  beginWrite() {
    const { faults } = this;
    if (faults.protectedWith) throw new WordError(faults.protectedWith);
    if (faults.writesLeft !== undefined && faults.writesLeft-- === 0)
      throw new WordError("GeneralException");
    return {
      name: this.user,
      tracked: this.trackingMode !== "Off" && !faults.trackingLies,
      marksRtl: this.profile.marksRtl,
    };
  }

  nextCommentId() {
    const ids = childrenOf(this.file.comments()).map((one) => Number(one.getAttribute("w:id")));
    return String(Math.max(6999 + ids.length, ...ids) + 1);
  }

  beginComment(story: Element | undefined) {
    if (!story) throw new WordError("ItemNotFound");
    if (this.faults.commentsRefused || ["w:hdr", "w:ftr"].includes(story.nodeName))
      throw new WordError("NotAllowed");
    return this.file.comments();
  }

  /** The nth paragraph of the body or the footnotes that holds these words. */
  #paragraphWith(words: string, nth = 0) {
    const stories = [this.file.body, ...childrenOf(this.file.related("footnotes"))];
    const found = stories
      .flatMap((story) => within(story, "w:p"))
      .filter((one) => this.#liveText(within(one, "w:r")).includes(words))[nth];
    if (!found) throw new Error(`No paragraph holds "${words}"`);
    return found;
  }

  #liveText(runs: Element[]) {
    return runs.map((run) => (isDeleted(run) ? "" : charactersOf(run, this.profile))).join("");
  }

  /** Selects from the paragraph that holds `first` to the one that holds `last`. */
  select(first: string, last = first, nth = 0) {
    const [start, end] = [this.#paragraphWith(first, nth), this.#paragraphWith(last, nth)];
    this.selection = new Range(
      this,
      { paragraph: start, offset: 0 },
      { paragraph: end, offset: Infinity },
    );
  }

  /** A co-author types `text` over some words, by default with tracking off. */
  coAuthorTypes(words: string, text: string, tracked = false) {
    const typist = { name: "Co-author", tracked, marksRtl: true };
    const paragraph = this.#paragraphWith(words);
    const cells = cellsOf(paragraph).filter((cell) => this.#liveText([cell]) !== "");
    const at = this.#liveText(cells).indexOf(words);
    // What the new text repeats at its end is left in place, as a typist would leave it.
    const kept = text.endsWith(words) ? words.length : 0;
    type(
      caret(paragraph, cells[at], "before"),
      text.slice(0, text.length - kept),
      cells[at],
      typist,
    );
    this.strike(cells.slice(at, at + words.length - kept), typist);
    if (text !== "") this.raise("ParagraphChanged", paragraph);
  }

  coAuthorAddsParagraph(before: string, text: string) {
    const added = addParagraph(this.#paragraphWith(before), text, "Before", {
      name: "Co-author",
      tracked: false,
      marksRtl: true,
    });
    this.raise("ParagraphAdded", added);
  }
}
