import { anyOf, measuresOf, type Measures } from "../../core/document/measures.ts";
import type { Story } from "./story.ts";
import { child, elementsOf, twips, type XmlElement } from "./xml.ts";

/** In points. LibreOffice widens a margin that leaves a header or footer less room than this. */
const LEAST_ROOM = 2.85;

function marginsOf(section: XmlElement): Measures[] {
  const given = child(section, "w:pgMar")?.attributes ?? {};
  const side = (name: string): number => Math.abs(twips(given[`w:${name}`] ?? "")) / 20;
  const pushed = (name: string, by: string): number[] => [
    side(name),
    Math.max(side(name), (side(by) || 0) + LEAST_ROOM),
  ];
  const columns = `${child(section, "w:cols")?.attributes["w:num"] ?? "1"} across`;
  const rest = [side("left"), side("right"), side("gutter") || 0, columns];
  return pushed("top", "header").flatMap((top) =>
    pushed("bottom", "footer").map((bottom) => measuresOf(top, bottom, ...rest)),
  );
}

/** The margins around each paragraph of the body, however its sections' revisions are settled. */
export function pageMarginsIn(body: Story | undefined): Map<XmlElement, Measures> {
  const { paragraphs = [], sections = [] } = body ?? {};
  const possibleIn = (section: XmlElement | undefined): Measures[] =>
    [section, child(child(section, "w:sectPrChange"), "w:sectPr")].flatMap((one) =>
      one ? marginsOf(one) : [],
    );
  const margins = new Map<XmlElement, Measures>();
  let possible = anyOf(...possibleIn(sections.at(-1)));
  for (const paragraph of paragraphs.toReversed()) {
    const properties = child(paragraph, "w:pPr");
    const section = child(properties, "w:sectPr");
    if (section) {
      const mayJoinNext = elementsOf(child(properties, "w:rPr")).some(({ name }) =>
        /^w:(ins|del|move(To|From))$/.test(name),
      );
      possible = anyOf(...possibleIn(section), ...(mayJoinNext ? possible.split("|") : []));
    }
    margins.set(paragraph, possible);
  }
  return margins;
}
