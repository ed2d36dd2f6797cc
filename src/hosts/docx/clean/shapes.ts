import { boxOf, EMU_A_POINT, isFramed, type Box } from "../../ooxml/frames.ts";
import { isHiddenShape } from "../../ooxml/switched-off.ts";
import { child, descendants, elementsOf, withChildren, type XmlElement } from "../../ooxml/xml.ts";
import { distinctElements, elementsNamed } from "./inventory.ts";
import { wordsIn, type Tell } from "./ledger.ts";
import { isKnownPrefix } from "./namespaces.ts";
import { transform } from "./transform.ts";

const SHAPE = /^(v:(?!shapetype)|w:drawing)/;

/**
 * A part without the text boxes, shapes and pictures that are switched off, and without any stand-in
 * for older programs that says something else than what Word shows.
 */
export function withoutHiddenShapes(root: XmlElement, tell: Tell): XmlElement {
  const mayHide = (node: XmlElement): boolean =>
    isHiddenShape(node) || node.name === "w:object" || node.name === "mc:AlternateContent";
  if (!distinctElements(root).some(mayHide)) return root;
  return transform(root, (node) => {
    if (isHiddenShape(node)) {
      tell("hidden", wordsIn(node));
      return [];
    }
    if (node.name === "w:object" && !elementsOf(node).some(({ name }) => SHAPE.test(name)))
      return [];
    if (node.name !== "mc:AlternateContent") return node;

    const [first] = elementsOf(node);
    const required = first?.attributes.Requires?.split(" ") ?? [];
    // Where we cannot tell which of them Word would take, all stay.
    if (!first || !required.every(isKnownPrefix) || descendants(first, "w16se:symEx").length > 0)
      return node;
    const isGone =
      elementsOf(first).length === 0 && required.some((prefix) => prefix.startsWith("wp"));
    const differing = elementsOf(node).filter(
      (twin) => ![wordsIn(first), ""].includes(wordsIn(twin)),
    );
    for (const twin of differing) tell("hidden", wordsIn(twin));
    return isGone
      ? []
      : withChildren(
          node,
          elementsOf(node).filter((twin) => !differing.includes(twin)),
        );
  });
}

export const LETTER = { width: 612, height: 792 };
/** In points. A box smaller than this shows no letter. */
const SMALLEST = 5;
/** In points. No margin or indent brings a box back from this far to the left. */
const WIDEST_MARGIN = 144;

/** In points. */
export interface PageSize {
  readonly width: number;
  readonly height: number;
}

export function largestPageOf(main: XmlElement): PageSize {
  const sizes = elementsNamed(main, /^w:pgSz$/);
  const longest = (side: string, usual: number): number =>
    sizes.reduce(
      (most, { attributes }) => Math.max(most, Number(attributes[side]) / 20 || 0),
      usual,
    );
  return { width: longest("w:w", LETTER.width), height: longest("w:h", LETTER.height) };
}

export const isOffPage = ({ x, y, width }: Omit<Box, "height">, page: PageSize): boolean =>
  x > page.width || x + width < -WIDEST_MARGIN || Math.abs(y) > page.height;

/** Whether this is a drawing or VML shape that lies off the page, or is too small to show its words. */
export function isOutOfSight(node: XmlElement, page: PageSize): boolean {
  if (!isFramed(node)) return false;
  const { x, y, width, height } = boxOf(node);
  const isTiny = Math.min(width, height) < SMALLEST && wordsIn(node) !== "";
  return isTiny || isOffPage({ x, y, width }, page);
}

/** Whether this floats in front of the text and is not see-through, as a box drawn over a figure does. */
export function mayCoverText(node: XmlElement): boolean {
  const { behindDoc = "0", style = "", filled = "t" } = node.attributes;
  if (/^v:(rect|roundrect|oval|shape)$/.test(node.name)) {
    const wrap = child(node, "w10:wrap")?.attributes.type ?? "none";
    const isOpaque = !filled.startsWith("f") || child(node, "v:imagedata") !== undefined;
    return (
      /position:\s*absolute/.test(style) &&
      !/z-index:\s*-/.test(style) &&
      wrap === "none" &&
      isOpaque
    );
  }
  if (
    node.name !== "wp:anchor" ||
    !["0", "false"].includes(behindDoc) ||
    !child(node, "wp:wrapNone")
  )
    return false;
  if (Number(child(node, "wp:extent")?.attributes.cy) < SMALLEST * EMU_A_POINT) return false;
  const shapes = descendants(node, "wps:spPr");
  return (
    descendants(node, "a:blip").length > 0 || shapes.some((shape) => !child(shape, "a:noFill"))
  );
}
