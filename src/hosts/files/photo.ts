import { decode } from "#imaging";
import { UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import type { Pages } from "./pages.ts";
import { painted } from "./scan/canvas.ts";

export async function openPhoto(bytes: Uint8Array): Promise<Pages> {
  const photo = await decode(bytes).catch(() => {
    throw new UnreadableAttachment("damaged");
  });
  return {
    count: 1,
    textOn: () => Promise.resolve(undefined),
    pictureOf: () =>
      painted(photo, (pen, scale): undefined => {
        pen.imageSmoothingQuality = "high";
        pen.drawImage(photo, 0, 0, photo.width * scale, photo.height * scale);
      }),
    close: () => Promise.resolve(),
  };
}
