import { measuresOf, type Measures } from "../../core/document/measures.ts";
import { child, descendants, elementsOf, isTrue, textOf, type XmlElement } from "./xml.ts";

export const EMU_A_POINT = 12_700;
const POINTS: Record<string, number | undefined> = {
  pt: 1,
  in: 72,
  cm: 28.35,
  mm: 2.835,
  px: 0.75,
};

/** In points. Each is NaN where it is not given. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const isFramed = ({ name }: XmlElement): boolean =>
  /^(wp:anchor|wp:inline|v:\w+)$/.test(name);

/** A length in VML. NaN if it has no unit. */
export function pointsIn(length = ""): number {
  const [, value, unit = ""] = /^\s*(-?[\d.]+)(\w*)/.exec(length) ?? [];
  return Number(value) === 0 ? 0 : Number(value) * (POINTS[unit] ?? NaN);
}

/** Of a drawing or VML shape. */
export function boxOf(node: XmlElement): Box {
  const styled = (name: string): number =>
    pointsIn(new RegExp(`(?:^|;)\\s*${name}:([^;]*)`).exec(node.attributes.style ?? "")?.[1]);
  const offset = (name: string): number => {
    const position = child(child(node, name), "wp:posOffset");
    return position ? Number(textOf(position)) / EMU_A_POINT : NaN;
  };
  const extent = (name: string): number =>
    Number(child(node, "wp:extent")?.attributes[name]) / EMU_A_POINT;
  const [x, y, width, height] = node.name.startsWith("v:")
    ? [styled("margin-left"), styled("margin-top"), styled("width"), styled("height")]
    : [offset("wp:positionH"), offset("wp:positionV"), extent("cx"), extent("cy")];
  return { x, y, width, height };
}

/**
 * The size of a drawing or VML shape and, if it floats, where.
 *
 * @param isInBody What floats in a header is behind the body's text, whatever it says.
 */
export function frameOf(node: XmlElement, isInBody: boolean): Measures {
  const { x, y, width, height } = boxOf(node);
  // A size that follows the text or the page is worked out afresh on saving. So is a rule's width.
  const follows = (name: string): boolean =>
    descendants(node, name).some((share) => Number(textOf(share)) > 0);
  const grows = descendants(node, "a:spAutoFit").length > 0;
  const size = [
    follows("wp14:pctWidth") || width === 0 ? NaN : width,
    follows("wp14:pctHeight") || grows ? NaN : height,
  ];
  if (node.name.startsWith("v:")) return measuresOf(...size, undefined, x, y);
  const turn = Number(descendants(node, "a:xfrm")[0]?.attributes.rot ?? 0) / 60_000;
  if (node.name === "wp:inline") return measuresOf(...size, "inline", NaN, NaN, turn);

  const positions = ["wp:positionH", "wp:positionV"].map((name) => child(node, name));
  const [across, down] = positions.map((one) => elementsOf(one, "wp:align").map(textOf)[0]);
  const covers = isInBody && child(node, "wp:wrapNone") && !isTrue(node.attributes.behindDoc);
  return measuresOf(
    ...size,
    covers ? "in front" : "floating",
    across ?? x,
    down ?? y,
    turn,
    ...positions.map((one) => one?.attributes.relativeFrom),
  );
}
