import { atomsOf } from "../../ooxml/atoms.ts";
import type { Formatting } from "../../ooxml/formatting.ts";
import { isMarginReference, marginAt } from "../../ooxml/margins.ts";
import { partOfKind, type Parts } from "../../ooxml/parts.ts";
import { isContainer } from "../../ooxml/story.ts";
import { child, elementsOf, isOn, twips, valueOf, type XmlElement } from "../../ooxml/xml.ts";
import { elementsNamed, holds } from "./inventory.ts";
import { wordsIn, HAS_WORDS, type Leave } from "./ledger.ts";
import { LETTER } from "./shapes.ts";
import { typeset } from "./typeset.ts";

// A header that is switched on may still have no page. It is listed and not removed, since the
// count of pages is an estimate, and the document may yet grow.

/** A page is taken to hold this much more than it seems to, so that none is counted that is not there. */
const SLACK = 1.2;
const PAGE_FIELD = /^\s*(PAGE|NUMPAGES|SECTIONPAGES)\b/i;
const USUAL_MARGIN = "1440";

interface Section {
  readonly properties: XmlElement;
  readonly nodes: readonly XmlElement[];
}

function sectionsOf(main: XmlElement): Section[] {
  const sections: Section[] = [];
  let nodes: XmlElement[] = [];
  const read = (node: XmlElement): void => {
    if (node.name !== "w:tbl" && isContainer(node)) {
      elementsOf(node).forEach(read);
      return;
    }
    nodes.push(node);
    const properties = node.name === "w:sectPr" ? node : child(child(node, "w:pPr"), "w:sectPr");
    if (!properties) return;
    sections.push({ properties, nodes });
    nodes = [];
  };
  elementsOf(child(main, "w:body")).forEach(read);
  return sections;
}

/** How many times a section surely runs on to a new page. Two is enough to show every header. */
function pageTurnsIn({ properties, nodes }: Section, formatting: Formatting): number {
  const length = (holder: string, name: string): number =>
    Math.abs(
      twips(
        child(properties, holder)?.attributes[name] ?? (holder === "w:pgMar" ? USUAL_MARGIN : "0"),
      ),
    ) / 20;
  const within = (side: string, usual: number, ...margins: string[]): number =>
    margins.reduce((left, name) => left - length("w:pgMar", name), length("w:pgSz", side) || usual);
  const width = within("w:w", LETTER.width, "w:left", "w:right");
  const height = within("w:h", LETTER.height, "w:top", "w:bottom") * SLACK;
  let [turns, used] = [0, 0];
  for (const node of nodes) {
    for (const line of typeset([node], width, formatting)) {
      if (line.startsPage && used > 0) [turns, used] = [turns + 1, 0];
      for (used += line.gap + line.height; used > height && turns < 2; used -= height) turns++;
    }
    if (turns >= 2) return 2;
  }
  return turns;
}

/** The headers and footers that some page surely has. */
function marginsOnPages(parts: Parts, formatting: Formatting): Set<XmlElement | undefined> {
  const hasEven = isOn(child(partOfKind(parts, "settings"), "w:evenAndOddHeaders"));
  const inForce = new Map<string, XmlElement>();
  const shown = new Set<XmlElement | undefined>();
  sectionsOf(parts.main).forEach((section, index) => {
    const { properties } = section;
    for (const reference of elementsOf(properties).filter(isMarginReference))
      inForce.set(`${reference.name} ${reference.attributes["w:type"] ?? "default"}`, reference);

    const kind = valueOf(properties, "w:type") ?? "nextPage";
    const startsPage = index === 0 || kind.endsWith("Page");
    const restart = child(properties, "w:pgNumType")?.attributes["w:start"];
    // Only whether the first page is odd or even matters, and that may not be known.
    const number = Number(restart ?? (index === 0 ? 1 : { oddPage: 1, evenPage: 2 }[kind]));
    const hasTitle = isOn(child(properties, "w:titlePg"));
    const marginsAfter = (turns: number): (XmlElement | undefined)[] => {
      const offsets = [0, 1, 2].slice(startsPage && !hasTitle ? 0 : 1, turns + 1);
      const types = offsets.flatMap((offset) => {
        if (!hasEven) return "default";
        return offsets.length > 1
          ? ["default", "even"]
          : (["even", "default"][(number + offset) % 2] ?? []);
      });
      if (startsPage && hasTitle) types.push("first");
      return [...inForce.values()]
        .filter(({ attributes }) => types.includes(attributes["w:type"] ?? "default"))
        .map((reference) => marginAt(parts, reference));
    };
    for (const margin of marginsAfter(0)) shown.add(margin);
    // The text is set only if its length could add any.
    if (marginsAfter(2).every((margin) => shown.has(margin))) return;
    for (const margin of marginsAfter(pageTurnsIn(section, formatting))) shown.add(margin);
  });
  return shown;
}

/** Lists the words of headers and footers that may have no page, unless they can be read elsewhere. */
export function pagelessLister(
  parts: Parts,
  formatting: Formatting,
): (margin: XmlElement, leave: Leave) => void {
  let onPages: Set<XmlElement | undefined> | undefined;
  let legible: string | undefined;
  return (margin, leave) => {
    onPages ??= marginsOnPages(parts, formatting);
    if (onPages.has(margin)) return;
    legible ??= [parts.main, ...onPages].flatMap((one) => (one ? wordsIn(one) : [])).join(" ");
    for (const paragraph of elementsNamed(margin, /^w:p$/)) {
      const typed = atomsOf([paragraph])
        .map(({ run, text, fields }) =>
          run && !fields.some(({ field }) => PAGE_FIELD.test(field.instruction)) ? text : "\t",
        )
        .join("")
        .split(/[\t\n]/)
        .map((words) => words.replace(/\s+/g, " ").trim());
      if (typed.some((words) => HAS_WORDS.test(words) && !legible?.includes(words)))
        leave("unseen", wordsIn(paragraph));
    }
    if (holds(margin, /:(blip|imagedata)$/)) leave("unseen", "…");
  };
}
