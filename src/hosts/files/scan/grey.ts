import type { Box } from "../../../core/document/tables/statement.ts";

/** A picture, row by row, from 0 for black to 255 for white. */
export interface Grey {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export type Area = Omit<Box, "page">;

export const WHITE = 255;

export function blank(width: number, height: number): Grey {
  return { width, height, data: new Uint8Array(width * height).fill(WHITE) };
}

/** What is transparent is taken to lie on white paper. */
export function greyOf({
  width,
  height,
  data,
}: Pick<ImageData, "width" | "height" | "data">): Grey {
  const grey = new Uint8Array(width * height);
  for (let at = 0; at < grey.length; at++) {
    const light = ((data[at * 4] ?? 0) + 2 * (data[at * 4 + 1] ?? 0) + (data[at * 4 + 2] ?? 0)) / 4;
    grey[at] = WHITE - ((WHITE - light) * (data[at * 4 + 3] ?? 0)) / WHITE;
  }
  return { width, height, data: grey };
}

/** The shade between pixels. Beyond the edge is white. */
export function shadeAt({ width, height, data }: Grey, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) return WHITE;
  const across = x % 1;
  const at = (y | 0) * width + (x | 0);
  const upper = (data[at] ?? 0) * (1 - across) + (data[at + 1] ?? 0) * across;
  const lower = (data[at + width] ?? 0) * (1 - across) + (data[at + width + 1] ?? 0) * across;
  return upper + (lower - upper) * (y % 1);
}

/** Evens out noise, and the steps of an enlarged scan. */
export function softened({ width, height, data }: Grey): Grey {
  const along = (source: Uint8Array, step: number): Uint8Array => {
    const result = source.slice();
    for (let at = step; at < source.length - step; at++)
      result[at] =
        ((source[at - step] ?? 0) + 2 * (source[at] ?? 0) + (source[at + step] ?? 0) + 2) >> 2;
    return result;
  };
  return { width, height, data: along(along(data, 1), width) };
}

/** An area at another size, with its paper made white and its ink black. */
export function cutOut(page: Grey, { left, top, right, bottom }: Area, scale = 1): Grey {
  const { width, height, data } = blank(
    Math.max(Math.round((right - left) * scale), 1),
    Math.max(Math.round((bottom - top) * scale), 1),
  );
  const counts = new Uint32Array(WHITE + 1);
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at++) {
      const shade = Math.round(
        shadeAt(page, left + (x + 0.5) / scale - 0.5, top + (y + 0.5) / scale - 0.5),
      );
      data[at] = shade;
      counts[shade] = (counts[shade] ?? 0) + 1;
    }
  const paper = shadeAtShare(counts, data.length * 0.6);
  // An empty area must not have its noise stretched into marks.
  const range = Math.max(paper - shadeAtShare(counts, data.length * 0.005), 90);
  const stretched = Uint8ClampedArray.from(
    counts,
    (_, shade) => WHITE - ((paper - shade) * WHITE) / range,
  );
  return { width, height, data: data.map((shade) => stretched[shade] ?? WHITE) };
}

/** The shade that `rank` pixels are no lighter than. */
export function shadeAtShare(counts: Uint32Array, rank: number): number {
  let seen = 0;
  return counts.findIndex((count) => (seen += count) >= rank);
}

export function paste(onto: Grey, piece: Grey, left: number, top: number): void {
  for (let y = 0; y < piece.height; y++)
    onto.data.set(
      piece.data.subarray(y * piece.width, (y + 1) * piece.width),
      (top + y) * onto.width + left,
    );
}
