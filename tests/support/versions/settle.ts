import type { Element } from "@xmldom/xmldom";
import { ancestor } from "../../word-host/dom.ts";
import { all, childrenOf, one, Package, parentOf, remove, replace } from "./package.ts";

// Accepting and rejecting by the letter of ECMA-376 §17.13.5, as a second opinion.

const ADDS = /^w:(ins|moveTo|cellIns|customXmlInsRangeStart)$/;
const TAKES = /^w:(del|moveFrom|cellDel|customXmlDelRangeStart)$/;
const NOT_RECORDED = /^w:(ins|del|move\w+|cell(Ins|Del)|rPr|sectPr|(head|foot)erReference)$/;

function settlePart(root: Element, verdict: "accept" | "reject", author?: string) {
  const goes = verdict === "accept" ? TAKES : ADDS;
  const isChosen = (node: Element) =>
    author === undefined ||
    (node.nodeName === "w:tblGridChange"
      ? one(parentOf(parentOf(node)), "w:tblPr", "w:tblPrChange")
      : node
    )?.getAttribute("w:author") === author;
  const chosen = all(root, "*").filter(
    (node) =>
      /^w:(ins|del|move\w+|cell(Ins|Del)|\w+Change|customXml\w+)$/.test(node.nodeName) &&
      isChosen(node),
  );
  const joining: Element[] = [];
  for (const node of chosen) {
    const [name, parent] = [node.nodeName, node.parentNode as Element | null];
    if (!parent) continue;
    if (name.endsWith("Change")) {
      remove(node);
      if (verdict === "accept") continue;
      for (const now of childrenOf(parent)) if (!NOT_RECORDED.test(now.nodeName)) remove(now);
      const first = parent.firstChild;
      for (const was of childrenOf(childrenOf(node)[0])) parent.insertBefore(was, first);
    } else if (name.includes("Range")) {
      const next = childrenOf(parent).at(childrenOf(parent).indexOf(node) + 1);
      const end = one(one(next, "w:sdtContent"), name.replace("Start", "End"));
      if (goes.test(name) && end?.getAttribute("w:id") === node.getAttribute("w:id"))
        replace(next!, childrenOf(one(next, "w:sdtContent")));
      remove(node);
    } else if (!goes.test(name)) replace(node, childrenOf(node));
    else if (parent.nodeName === "w:rPr") joining.push(ancestor(node, "w:p")!);
    else remove(/^w:t[rc]Pr$/.test(parent.nodeName) ? parentOf(parent) : node);
  }
  for (const table of all(root, "w:tbl")) if (all(table, "w:tr").length === 0) remove(table);
  for (const paragraph of joining) join(paragraph);
  for (const [struck, live] of [
    ["w:delText", "w:t"],
    ["w:delInstrText", "w:instrText"],
  ])
    for (const node of all(root, struck).filter((text) => !ancestor(text, "w:del"))) {
      const text = root.ownerDocument!.createElementNS(node.namespaceURI, live);
      if (node.hasAttribute("xml:space")) text.setAttribute("xml:space", "preserve");
      text.textContent = node.textContent;
      replace(node, [text]);
    }
}

/** A paragraph with no mark becomes the start of the next. */
function join(paragraph: Element) {
  let next = paragraph.nextSibling as Element | null;
  while (next && !/^w:(p|tbl|sdt)$/.test(next.nodeName)) next = next.nextSibling as Element | null;
  const content = childrenOf(paragraph).filter(({ nodeName }) => nodeName !== "w:pPr");
  if (next?.nodeName === "w:p") {
    const first = childrenOf(next).find(({ nodeName }) => nodeName !== "w:pPr") ?? null;
    for (const node of content) next.insertBefore(node, first);
    remove(paragraph);
    return;
  }
  const holder = parentOf(paragraph);
  const isLast = !next && holder.nodeName !== "w:sdtContent";
  if (!isLast && all(paragraph, "w:r").length === 0)
    replace(paragraph, [
      ...childrenOf(paragraph, "w:bookmarkStart"),
      ...childrenOf(paragraph, "w:bookmarkEnd"),
    ]);
  else
    for (const mark of childrenOf(one(paragraph, "w:pPr", "w:rPr")))
      if (ADDS.test(mark.nodeName) || TAKES.test(mark.nodeName)) remove(mark);
}

/** With that author's revisions rejected, if one is and all others accepted. */
export function settled(bytes: Uint8Array, rejectedAuthor?: string) {
  const file = new Package(bytes);
  for (const part of file.stories) {
    if (rejectedAuthor !== undefined) settlePart(file.root(part), "reject", rejectedAuthor);
    settlePart(file.root(part), "accept");
  }
  return file;
}
