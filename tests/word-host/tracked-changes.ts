import type { Element } from "@xmldom/xmldom";
import { Collection } from "./collection.ts";
import { childrenOf, firstChild, make, putBefore, remove, within } from "./dom.ts";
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

export function trackedChangesIn(word: TestWord, paragraph: Element) {
  const { profile, faults, file } = word;
  if (faults.apiVersion < 1.6) throw new WordError("ApiNotFound");
  if (profile.fumblesChanges && within(file.body, "w:moveTo").length > 0)
    throw new WordError("GeneralException");

  const nodes = revisionsIn(paragraph);
  // A change that opens the next paragraph adjoins this one (#5334).
  const next = profile.textTakesAdjoining ? (paragraph.nextSibling as Element | null) : null;
  const opening = childrenOf(next ?? undefined).find((node) => node !== firstChild(next!, "w:pPr"));
  if (opening && TYPES[opening.nodeName]) nodes.push(opening);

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
  const isReplaced = ({ Type }: TrackedChange, at: number) =>
    Type === "Deleted" && [changes[at - 1], changes[at + 1]].some((one) => one?.Type === "Added");
  return new Collection(changes.filter((one, at) => !faults.hidesReplaced || !isReplaced(one, at)));
}
