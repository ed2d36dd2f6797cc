import { blank, shadeAt, WHITE, type Grey } from "./grey.ts";

const MOST_DEGREES = 6;
const STRIDE = 3;

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Turned clockwise about its centre. A quarter turn swaps its sides. */
export function turned(page: Grey, degrees: number): Grey {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  const isSideways = Math.abs(sin) > Math.abs(cos);
  const result = isSideways ? blank(page.height, page.width) : blank(page.width, page.height);
  const { width, height, data } = result;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const across = x - width / 2;
      const down = y - height / 2;
      data[y * width + x] = shadeAt(
        page,
        page.width / 2 + across * cos + down * sin,
        page.height / 2 - across * sin + down * cos,
      );
    }
  return result;
}

/** Turned so that its lines are level, which is when its ink piles up most sharply from the side. */
export function straightened(page: Grey): Grey {
  const { width, height, data } = page;
  const [xs, ys]: [number[], number[]] = [[], []];
  for (let y = 0; y < height; y++)
    for (let x = y % STRIDE; x < width; x += STRIDE)
      if ((data[y * width + x] ?? WHITE) < WHITE * 0.6) {
        xs.push(x);
        ys.push(y);
      }
  const sharpness = (degrees: number): number => {
    const [slope, piles] = [Math.tan(radians(degrees)), new Float64Array(height + width)];
    for (let at = 0; at < xs.length; at++) {
      const pile = ((ys[at] ?? 0) + (xs[at] ?? 0) * slope + width / 2) >> 1;
      piles[pile] = (piles[pile] ?? 0) + 1;
    }
    return piles.reduce((sum, pile) => sum + pile * pile, 0);
  };
  const bestNear = (centre: number, reach: number, step: number): number =>
    Array.from({ length: (2 * reach) / step + 1 }, (_, at) => centre - reach + at * step)
      .map((degrees) => ({ degrees, score: sharpness(degrees) }))
      .reduce((best, one) => (one.score > best.score ? one : best)).degrees;
  return turned(page, bestNear(bestNear(0, MOST_DEGREES, 0.25), 0.25, 0.025));
}
