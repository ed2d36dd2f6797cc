import type { Element } from "@xmldom/xmldom";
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
import type { Profile } from "./profiles.ts";

// The test host edits in the plainest way there is: every character gets a run of its own, a cell.

const exploded = new WeakSet<Element>();
/** The cells that began a run in the file. */
export const runStarts = new WeakSet<Element>();

const itemsOf = (run: Element) => childrenOf(run).filter((item) => item.nodeName !== "w:rPr");
const isText = (item: Element) => ["w:t", "w:delText"].includes(item.nodeName);

function textIn(item: Element) {
  const text = item.textContent ?? "";
  return item.getAttribute("xml:space") === "preserve"
    ? text
    : text.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "");
}

export function cellsOf(paragraph: Element): Element[] {
  if (!exploded.has(paragraph)) {
    exploded.add(paragraph);
    for (const run of within(paragraph, "w:r")) {
      const items = itemsOf(run).flatMap((item) =>
        isText(item)
          ? Array.from(textIn(item), (character) =>
              make(run, item.nodeName, { "xml:space": "preserve" }, character),
            )
          : [item],
      );
      items.forEach((item, index) => {
        const cell = copyOf(run, false);
        const format = firstChild(run, "w:rPr");
        if (format) cell.appendChild(copyOf(format));
        cell.appendChild(item);
        putBefore(run, cell);
        if (index === 0) runStarts.add(cell);
      });
      remove(run);
    }
  }
  return within(paragraph, "w:r");
}

export function adopt(paragraph: Element) {
  exploded.add(paragraph);
  return paragraph;
}

export const isDeleted = (cell: Element) => ancestor(cell, "w:del", "w:moveFrom") !== undefined;
export const isRevised = (cell: Element) =>
  isDeleted(cell) || ancestor(cell, "w:ins", "w:moveTo") !== undefined;

export function isHidden(cell: Element) {
  const vanish = firstChild(firstChild(cell, "w:rPr"), "w:vanish");
  return vanish !== undefined && !["0", "false"].includes(vanish.getAttribute("w:val") ?? "");
}

const SPECIAL: Record<string, string> = {
  "w:tab": "\t",
  "w:ptab": "\t",
  "w:br": "\v",
  "w:cr": "\v",
  "w:noBreakHyphen": "\x1E",
  "w:softHyphen": "\x1F",
  "w:sym": "(",
  "w:footnoteReference": "\x02",
  "w:endnoteReference": "\x02",
  "w:footnoteRef": "\x02",
  "w:endnoteRef": "\x02",
};

/** The characters that a run holds, with Word's stand-ins for what is not text. */
export function charactersOf(run: Element, profile: Profile) {
  return itemsOf(run)
    .map((item) => {
      if (item.nodeName === "w:commentReference") return profile.marksComments ? "\x05" : "";
      return isText(item) ? textIn(item) : (SPECIAL[item.nodeName] ?? "");
    })
    .join("");
}

/** What `.text` gives. */
export function shownText(runs: Element[], profile: Profile) {
  return runs
    .filter((run) => profile.textShowsDeleted || !isDeleted(run))
    .map((run) => charactersOf(run, profile))
    .join("")
    .replaceAll("\u00A0", profile.noBreakSpace);
}
