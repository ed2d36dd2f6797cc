import { around } from "../../../core/document/tables/lines.ts";
import type { Area, Grey } from "./grey.ts";

/** A connected component, or dark pixels that touch: a digit, a dot, a joined-up word. */
export interface Component extends Area {
  readonly ink: number;
}

interface Stroke {
  readonly left: number;
  readonly right: number;
  readonly y: number;
  joins?: Stroke;
}

function rootOf(stroke: Stroke): Stroke {
  let root = stroke;
  while (root.joins) root = root.joins;
  if (root !== stroke) stroke.joins = root;
  return root;
}

export function componentsIn({ width, height, data }: Grey, darkerThan: number): Component[] {
  const strokes: Stroke[] = [];
  for (let y = 0, above = 0; y < height; y++) {
    const rowStart = strokes.length;
    for (let x = 0; x < width; x++) {
      const left = x;
      while (x < width && (data[y * width + x] ?? 0) < darkerThan) x++;
      if (x === left) continue;
      const stroke: Stroke = { left, right: x, y };
      while (above < rowStart && (strokes[above]?.right ?? 0) < left) above++;
      for (let at = above, other; at < rowStart && (other = strokes[at]) && other.left <= x; at++) {
        const [mine, theirs] = [rootOf(stroke), rootOf(other)];
        if (mine !== theirs) mine.joins = theirs;
      }
      strokes.push(stroke);
    }
    above = rowStart;
  }
  const components = new Map<Stroke, Component>();
  for (const stroke of strokes) {
    const { left, right, y } = stroke;
    const [root, own] = [rootOf(stroke), { left, right, top: y, bottom: y + 1, ink: right - left }];
    const known = components.get(root);
    components.set(root, known ? { ...around(known, [own]), ink: known.ink + own.ink } : own);
  }
  return [...components.values()];
}
