import type { Element } from "@xmldom/xmldom";
import { Collection } from "./collection.ts";
import { ancestor, childrenOf, firstChild, make, putBefore, remove, within } from "./dom.ts";
import { Range } from "./range.ts";
import type { TestWord } from "./test-word.ts";
import { WordError } from "./word-error.ts";

const TYPES: Record<string, string | undefined> = {
  "w:ins": "Added",
  "w:moveTo": "Added",
  "w:del": "Deleted",
  "w:moveFrom": "Deleted",
  "w:rPrChange": "Formatted",
  "w:pPrChange": "Formatted",
};

const isMark = (node: Element) =>
  node.parentNode?.nodeName === "w:rPr" && !node.nodeName.endsWith("Change");

class TrackedChange {
  constructor(
    readonly word: TestWord,
    readonly nodes: Element[],
  ) {}

  get Author() {
    return this.nodes[0].getAttribute("w:author");
  }

  get Type() {
    return TYPES[this.nodes[0].nodeName];
  }

  get Text() {
    if (this.Type === "Deleted" && this.word.profile.fumblesChanges) return "";
    return this.nodes.map((node) => (isMark(node) ? "\r" : node.textContent)).join("");
  }

  GetRange() {
    const paragraph = ancestor(this.nodes[0], "w:p")!;
    // Only its paragraph is imitated, since cutting that into cells would change its revisions.
    return new Range(this.word, { paragraph, offset: 0 }, { paragraph, offset: 0 });
  }

  Accept() {
    this.#settle("Deleted");
  }

  /** Takes the revision's mark away and, if it is of the kind that goes, its content. */
  #settle(going: "Added" | "Deleted") {
    this.word.beginWrite();
    const goes = this.Type === going;
    for (const node of this.nodes) {
      const paragraph = isMark(node)
        ? (node.parentNode!.parentNode!.parentNode as Element)
        : undefined;
      if (!goes && this.Type === "Deleted") revive(node);
      if (!goes && this.Type !== "Formatted")
        for (const inner of childrenOf(node)) putBefore(node, inner);
      const { parentNode: holder } = node;
      remove(node);
      if (holder?.nodeName === "w:ins" && childrenOf(holder).length === 0) remove(holder);
      if (paragraph && goes) joinToNext(paragraph);
    }
  }

  Reject() {
    if (this.Type !== "Formatted") return this.#settle("Added");
    this.word.beginWrite();
    for (const node of this.nodes) {
      const properties = node.parentNode!;
      childrenOf(properties)
        .filter(({ nodeName }) => nodeName !== "w:rPr")
        .forEach(remove);
      for (const old of childrenOf(childrenOf(node)[0])) properties.appendChild(old);
    }
  }
}

function revive(deletion: Element) {
  for (const [struck, live] of [
    ["w:delText", "w:t"],
    ["w:delInstrText", "w:instrText"],
  ])
    for (const item of within(deletion, struck))
      item.parentNode!.replaceChild(
        make(item, live, { "xml:space": "preserve" }, item.textContent ?? ""),
        item,
      );
}

function joinToNext(paragraph: Element) {
  const next = childrenOf(paragraph.parentNode!).at(
    childrenOf(paragraph.parentNode!).indexOf(paragraph) + 1,
  );
  if (next?.nodeName !== "w:p") return;
  const start = childrenOf(next).find(({ nodeName }) => nodeName !== "w:pPr") ?? null;
  for (const node of childrenOf(paragraph))
    if (node.nodeName !== "w:pPr") next.insertBefore(node, start);
  remove(paragraph);
}

function revisionsIn(paragraph: Element) {
  const all = [...paragraph.getElementsByTagName("*")].filter(({ nodeName }) => TYPES[nodeName]);
  return [...all.filter((node) => !isMark(node)), ...all.filter(isMark)];
}

/** The deletions that have an insertion by their author beside them, be they typed, imported or an add-in's. */
function replacedIn(paragraph: Element) {
  const runs = within(paragraph, "w:r").filter((run) => run.textContent !== "");
  const struck = runs.map((run) => ancestor(run, "w:del"));
  const authorOf = (node: Element | undefined) => node?.getAttribute("w:author");
  return struck.filter((deletion, at): deletion is Element =>
    [-1, 1].some((step) => {
      let next = at;
      while (deletion && authorOf(struck[next]) === authorOf(deletion)) next += step;
      return (
        next !== at &&
        next in runs &&
        authorOf(ancestor(runs[next], "w:ins")) === authorOf(deletion)
      );
    }),
  );
}

/** A paragraph's list goes on lacking a deletion after its other half is settled. */
const everReplaced = new WeakSet<Element>();

function failIfUnable({ profile, faults, file }: TestWord) {
  if (faults.apiVersion < 1.6) throw new WordError("ApiNotFound");
  if (profile.fumblesChanges && within(file.body, "w:moveTo").length > 0)
    throw new WordError("GeneralException");
}

export function trackedChangesInStory(word: TestWord, story: Element) {
  failIfUnable(word);
  return new Collection(
    within(story, "w:p").flatMap((paragraph) => {
      const hidden = word.profile.hidesReplaced === "in-body-too" ? replacedIn(paragraph) : [];
      return changesOf(
        word,
        paragraph,
        revisionsIn(paragraph).filter((node) => !hidden.includes(node)),
      );
    }),
  );
}

export function trackedChangesIn(word: TestWord, paragraph: Element) {
  failIfUnable(word);
  const { profile } = word;
  if (profile.hidesReplaced !== "nowhere")
    for (const node of replacedIn(paragraph)) everReplaced.add(node);
  const nodes = revisionsIn(paragraph).filter((node) => !everReplaced.has(node));
  // A change that opens the next paragraph adjoins this one (#5334).
  const next = profile.textTakesAdjoining ? (paragraph.nextSibling as Element | null) : null;
  const opening = childrenOf(next ?? undefined).find((node) => node !== firstChild(next!, "w:pPr"));
  if (opening && TYPES[opening.nodeName]) nodes.push(opening);
  return new Collection(changesOf(word, paragraph, nodes));
}

function changesOf(word: TestWord, paragraph: Element, nodes: Element[]) {
  const { profile } = word;
  const changes: TrackedChange[] = [];
  for (const node of nodes) {
    const last = changes.at(-1);
    const previous = last?.nodes.at(-1);
    const touches = isMark(node)
      ? previous === paragraph.lastChild
      : previous === node.previousSibling;
    const joins =
      profile.joinsChanges &&
      touches &&
      previous?.nodeName === node.nodeName &&
      last?.Author === node.getAttribute("w:author");
    if (joins) last.nodes.push(node);
    else changes.push(new TrackedChange(word, [node]));
  }
  return changes;
}
