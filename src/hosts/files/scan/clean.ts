import { componentsIn } from "./components.ts";
import { blank, WHITE, type Area, type Grey } from "./grey.ts";

// Sizes are in pixels at 300 dpi.

const SHRINK = 4;
/** Wider than any stroke of a letter, once shrunk. */
const STROKE_REACH = 3;

/** Makes the paper white, whatever its shading or the light on it. */
export function whitened(page: Grey): Grey {
  const { width, height } = page;
  const data = withDarkBandsInverted(page);
  const small = blank(Math.ceil(width / SHRINK) + 1, Math.ceil(height / SHRINK) + 1);
  for (let y = 0; y < small.height; y++)
    for (let x = 0; x < small.width; x++)
      small.data[y * small.width + x] =
        data[Math.min(y * SHRINK, height - 1) * width + Math.min(x * SHRINK, width - 1)] ?? WHITE;
  // Spreading the light and then the dark wipes out writing, and keeps the edges of shading.
  const paper = spread(spread(small, 1), -1);
  const clean = new Uint8ClampedArray(data.length);
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at++)
      clean[at] =
        ((data[at] ?? 0) * WHITE) /
        Math.max(paper.data[((y / SHRINK) | 0) * paper.width + ((x / SHRINK) | 0)] ?? WHITE, 60);
  return { width, height, data: new Uint8Array(clean.buffer) };
}

/** @param towards 1 to spread the lightest shade nearby, and -1 the darkest. */
function spread({ width, height, data }: Grey, towards: 1 | -1): Grey {
  const along = (source: Uint8Array, step: number): Uint8Array => {
    const result = source.slice();
    const reach = STROKE_REACH * step;
    for (let at = reach; at < source.length - reach; at++)
      for (let other = at - reach; other <= at + reach; other += step)
        if (((source[other] ?? 0) - (result[at] ?? 0)) * towards > 0)
          result[at] = source[other] ?? 0;
    return result;
  };
  return { width, height, data: along(along(data, 1), width) };
}

/** Headings are often white on a dark band. */
function withDarkBandsInverted(page: Grey): Uint8Array {
  const data = page.data.slice();
  for (const { left, top, right, bottom, ink } of componentsIn(page, WHITE * 0.5)) {
    const [across, down] = [right - left, bottom - top];
    if (across < 150 || down < 35 || ink < across * down * 0.7) continue;
    for (let y = top; y < bottom; y++)
      for (let at = y * page.width + left; at < y * page.width + right; at++)
        data[at] = WHITE - (data[at] ?? 0);
  }
  return data;
}

const SHORTEST = { level: 220, upright: 62 };
const [HALF_THICKNESS, LONGEST_BREAK, LEAST_CONTRAST] = [5, 3, 22];

/** Rubs out ruled lines, and says where the upright ones were, since they part cells. */
export function unruled(page: Grey): { page: Grey; walls: Area[] } {
  const { width, height } = page;
  const data = page.data.slice();
  const rub = (
    step: number,
    side: number,
    length: number,
    lanes: number,
    shortest: number,
  ): number[][] => {
    const rules = Array.from({ length: lanes }, (_, lane) =>
      ridgesAlong(page.data, lane * side, step, side, length, shortest).map((ends) => [
        lane,
        ...ends,
      ]),
    ).flat();
    for (const [lane = 0, from = 0, to = 0] of rules)
      for (let along = from - 2; along <= to + 2; along++)
        for (let away = -2; away <= 2; away++) data[(lane + away) * side + along * step] = WHITE;
    return rules;
  };
  rub(1, width, width, height, SHORTEST.level);
  const walls = rub(width, 1, height, width, SHORTEST.upright).map(
    ([x = 0, top = 0, bottom = 0]) => ({ left: x, right: x + 1, top, bottom }),
  );
  return { page: { width, height, data }, walls };
}

/** The long stretches of one row or column of pixels that are darker than what lies on both sides. */
function ridgesAlong(
  data: Uint8Array,
  start: number,
  step: number,
  side: number,
  length: number,
  shortest: number,
): [number, number][] {
  const found: [number, number][] = [];
  let [from, last, count] = [0, -Infinity, 0];
  for (let along = 0; along <= length + LONGEST_BREAK; along++) {
    const at = start + along * step;
    const shade = along < length ? (data[at] ?? WHITE) : WHITE;
    const isRidge =
      shade < WHITE - LEAST_CONTRAST &&
      shade + LEAST_CONTRAST <
        Math.min(
          data[at - side * HALF_THICKNESS] ?? WHITE,
          data[at + side * HALF_THICKNESS] ?? WHITE,
        );
    if (count > 0 && along - last > LONGEST_BREAK) {
      if (last - from >= shortest && count > (last - from) * 0.75) found.push([from, last]);
      count = 0;
    }
    if (isRidge && count++ === 0) from = along;
    // Where another rule crosses, a rule is dark and yet no ridge.
    if (isRidge || (count > 0 && shade < WHITE - LEAST_CONTRAST * 2)) last = along;
  }
  return found;
}
