import { canvasOf } from "#imaging";
import { greyOf, WHITE, type Grey } from "./grey.ts";

/** The long side of A4 at 300 dpi. Every page is brought to it, so sizes in pixels mean the same on each. */
export const PAGE_SIDE = 3508;

function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("There is no memory for another canvas.");
  return pen;
}

/** Whatever `paint` draws of a page with these proportions, at 300 dpi. */
export async function painted(
  size: { readonly width: number; readonly height: number },
  paint: (pen: CanvasRenderingContext2D, scale: number) => Promise<void> | undefined,
): Promise<Grey> {
  const scale = PAGE_SIDE / Math.max(size.width, size.height);
  const [width = 1, height = 1] = [size.width, size.height].map((side) => Math.ceil(side * scale));
  const pen = penOf(canvasOf(width, height));
  await paint(pen, scale);
  return greyOf(pen.getImageData(0, 0, width, height));
}

/** As a data URL. */
export function pictureOf({ width, height, data }: Grey): string {
  const canvas = canvasOf(width, height);
  const pen = penOf(canvas);
  const image = pen.createImageData(width, height);
  image.data.fill(WHITE);
  data.forEach((shade, at) => image.data.fill(shade, at * 4, at * 4 + 3));
  pen.putImageData(image, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.9);
}
