import type { Area } from "./printed.ts";

export type Matrix = [number, number, number, number, number, number];

/** One piece of a path, on the page. */
export interface Shape {
  readonly area: Area;
  readonly sides: readonly Area[];
  readonly isRectangle: boolean;
}

/** How many numbers follow each of pdf.js's steps: move, line, curve, quadratic curve and close. */
const OPERANDS = [2, 2, 6, 4, 0];
const [MOVE, CLOSE] = [0, 4];
const THICKEST_RULE = 3.1;

/** Around points given as x, y, x, y. */
export function boundsOf(points: ArrayLike<number>, [a, b, c, d, e, f]: Matrix): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < points.length; at += 2) {
    const [u = 0, v = 0] = [points[at], points[at + 1]];
    const [x, y] = [a * u + c * v + e, b * u + d * v + f];
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, top, right, bottom };
}

export const within = (area: Area, clip: Area): Area => ({
  left: Math.max(area.left, clip.left),
  top: Math.max(area.top, clip.top),
  right: Math.min(area.right, clip.right),
  bottom: Math.min(area.bottom, clip.bottom),
});

export const isThin = ({ left, top, right, bottom }: Area): boolean =>
  Math.min(right - left, bottom - top) <= THICKEST_RULE;

export function shapesOf(path: ArrayLike<number>, matrix: Matrix): Shape[] {
  const outlines: number[][] = [];
  for (let at = 0; at < path.length;) {
    const step = path[at] ?? CLOSE;
    at += 1 + (OPERANDS[step] ?? 0);
    if (step === MOVE) outlines.push([]);
    const open = outlines.at(-1);
    open?.push(...(step === CLOSE ? open.slice(0, 2) : [path[at - 2] ?? 0, path[at - 1] ?? 0]));
  }
  return outlines
    .filter((points) => points.length >= 4)
    .map((points) => {
      const sides = Array.from({ length: points.length / 2 - 1 }, (_, at) =>
        boundsOf(points.slice(at * 2, at * 2 + 4), matrix),
      );
      const isRectangle = sides.length >= 3 && sides.length <= 5 && sides.every(isThin);
      return { area: boundsOf(points, matrix), sides, isRectangle };
    });
}
