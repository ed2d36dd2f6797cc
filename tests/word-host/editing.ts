import type { Element } from "@xmldom/xmldom";
import { adopt, cellsOf, isDeleted } from "./cells.ts";
import {
  ancestor,
  childrenOf,
  copyOf,
  firstChild,
  make,
  putAfter,
  putBefore,
  remove,
} from "./dom.ts";

/** Who is typing, and whether it is tracked. */
export interface Typist {
  name: string;
  tracked: boolean;
  marksRtl: boolean;
}

const REVISIONS = ["w:ins", "w:del", "w:moveTo", "w:moveFrom"];
export const stamp = (near: Element, name: string, typist: Typist, ...content: Element[]) =>
  make(
    near,
    name,
    { "w:id": "0", "w:author": typist.name, "w:date": "2026-01-01T00:00:00Z" },
    ...content,
  );

export function deleteCell(cell: Element, typist: Typist) {
  if (isDeleted(cell)) return;
  const insertion = ancestor(cell, "w:ins");
  if (!typist.tracked || insertion?.getAttribute("w:author") === typist.name) {
    remove(cell);
    if (insertion && childrenOf(insertion).length === 0) remove(insertion);
    return;
  }
  for (const [live, struck] of [
    ["w:t", "w:delText"],
    ["w:instrText", "w:delInstrText"],
  ] as const) {
    const item = firstChild(cell, live);
    if (item)
      cell.replaceChild(
        make(cell, struck, { "xml:space": "preserve" }, item.textContent ?? ""),
        item,
      );
  }
  putBefore(cell, stamp(cell, "w:del", typist)).appendChild(cell);
}

function markFormat(paragraph: Element) {
  const properties =
    firstChild(paragraph, "w:pPr") ??
    (paragraph.insertBefore(make(paragraph, "w:pPr"), paragraph.firstChild) as Element);
  const later = firstChild(properties, "w:sectPr") ?? firstChild(properties, "w:pPrChange") ?? null;
  return (
    firstChild(properties, "w:rPr") ??
    (properties.insertBefore(make(paragraph, "w:rPr"), later) as Element)
  );
}

const contentOf = (paragraph: Element) =>
  childrenOf(paragraph).filter((node) => node.nodeName !== "w:pPr");

export function deleteMark(paragraph: Element, next: Element | undefined, typist: Typist) {
  const format = markFormat(paragraph);
  const insertion = firstChild(format, "w:ins");
  if (firstChild(format, "w:del")) return;
  if (typist.tracked && insertion?.getAttribute("w:author") !== typist.name) {
    format.insertBefore(
      stamp(paragraph, "w:del", typist),
      insertion ? insertion.nextSibling : format.firstChild,
    );
  } else if (next) {
    cellsOf(next);
    paragraph.replaceChild(markFormat(next).parentNode!, format.parentNode!);
    for (const node of contentOf(next)) paragraph.appendChild(node);
    remove(next);
  }
}

/** An empty paragraph formatted like `model`, with a mark that the typist has inserted. */
function paragraphLike(model: Element, typist: Typist) {
  const old = firstChild(model, "w:pPr");
  const paragraph = adopt(make(model, "w:p", {}, ...(old ? [copyOf(old)] : [])));
  for (const name of [
    ...REVISIONS,
    "w:sectPr",
    "w:pPrChange",
    "w:rPrChange",
    "w:numberingChange",
  ]) {
    for (const node of [...paragraph.getElementsByTagName(name)]) remove(node);
  }
  const format = markFormat(paragraph);
  if (typist.tracked) format.insertBefore(stamp(model, "w:ins", typist), format.firstChild);
  return paragraph;
}

/** Lifts a node one level, cutting its parent in two around it. */
function lift(node: Element) {
  const parent = node.parentNode as Element;
  const tail = copyOf(parent, false);
  while (node.nextSibling) tail.appendChild(node.nextSibling);
  putAfter(parent, node);
  if (childrenOf(tail).length > 0) putAfter(node, tail);
  if (childrenOf(parent).length === 0) remove(parent);
}

/** An empty element that holds a place beside a cell, outside any revision, or at a paragraph's end. */
export function caret(paragraph: Element, cell: Element | undefined, side: "before" | "after") {
  const marker = make(paragraph, "w:caret");
  if (cell) (side === "before" ? putBefore : putAfter)(cell, marker);
  else paragraph.appendChild(marker);
  while (REVISIONS.includes(marker.parentNode!.nodeName)) lift(marker);
  return marker;
}

function newCell(character: string, model: Element | undefined, near: Element, typist: Typist) {
  const inherited = firstChild(model, "w:rPr");
  const format = inherited ? copyOf(inherited) : make(near, "w:rPr");
  childrenOf(format, "w:rPrChange").forEach(remove);
  if (typist.marksRtl && /\p{sc=Arabic}/u.test(character) && !firstChild(format, "w:rtl")) {
    const later = childrenOf(format).find((node) =>
      /^(w:(cs|em|lang|specVanish)$|w14:)/.test(node.nodeName),
    );
    format.insertBefore(make(near, "w:rtl"), later ?? null);
  }
  const item =
    character === "\t"
      ? make(near, "w:tab")
      : make(near, "w:t", { "xml:space": "preserve" }, character);
  return make(near, "w:r", {}, format, item);
}

/** Types at a caret and takes the caret away. A line feed acts as Enter does. */
export function type(
  marker: Element,
  text: string,
  model: Element | undefined,
  typist: Typist,
): Element[] {
  const cells: Element[] = [];
  for (const character of text) {
    if (character === "\n") {
      while (marker.parentNode!.nodeName !== "w:p") lift(marker);
      const paragraph = marker.parentNode as Element;
      const head = putBefore(paragraph, paragraphLike(paragraph, typist));
      for (const node of contentOf(paragraph).slice(0, contentOf(paragraph).indexOf(marker)))
        head.appendChild(node);
    } else {
      const cell = newCell(character, model, marker, typist);
      putBefore(marker, typist.tracked ? stamp(marker, "w:ins", typist, cell) : cell);
      cells.push(cell);
    }
  }
  remove(marker);
  return cells;
}

export function addParagraph(
  beside: Element,
  text: string,
  side: "Before" | "After",
  typist: Typist,
) {
  const cells = cellsOf(beside).filter((cell) => firstChild(cell, "w:t"));
  const paragraph = paragraphLike(beside, typist);
  (side === "Before" ? putBefore : putAfter)(beside, paragraph);
  if (side === "After") {
    // As when Enter is pressed at the end of a paragraph, the old mark ends up last.
    const [old, fresh] = [markFormat(beside).parentNode!, markFormat(paragraph).parentNode!];
    paragraph.appendChild(old);
    beside.insertBefore(fresh, beside.firstChild);
  }
  type(
    caret(paragraph, undefined, "after"),
    text,
    side === "Before" ? cells[0] : cells.at(-1),
    typist,
  );
  return paragraph;
}
