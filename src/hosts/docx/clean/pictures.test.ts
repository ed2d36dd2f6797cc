import { createCanvas, loadImage } from "@napi-rs/canvas";
import { imageMeta } from "image-meta";
import { expect, it } from "vitest";
import { latin1, withMetadata } from "../../../../tests/support/packages.ts";
import { withoutMetadata } from "./pictures.ts";

const canvas = createCanvas(24, 16);
canvas.getContext("2d").fillRect(2, 2, 9, 5);
const GIF = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");

async function pixelsOf(bytes: Uint8Array = new Uint8Array()) {
  const context = createCanvas(24, 24).getContext("2d");
  context.drawImage(await loadImage(Buffer.from(bytes)), 0, 0);
  return [...context.getImageData(0, 0, 24, 24).data];
}

it.each([
  ["PNG", canvas.toBuffer("image/png")],
  ["JPEG", canvas.toBuffer("image/jpeg")],
  ["GIF", GIF],
])("takes the metadata out of a %s, and changes no pixel", async (_, picture) => {
  const bare = withoutMetadata(withMetadata(picture, "SECRET"));
  expect(latin1(bare ?? picture)).not.toContain("SECRET");
  expect(await pixelsOf(bare)).toEqual(await pixelsOf(picture));
});

it("keeps a photograph's orientation, and no other EXIF", async () => {
  const exif = Buffer.from(
    "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0SECRET",
    "latin1",
  );
  const jpeg = canvas.toBuffer("image/jpeg");
  const photograph = Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.of(0xff, 0xe1, 0, exif.length + 2),
    exif,
    jpeg.subarray(2),
  ]);
  const bare = withoutMetadata(photograph) ?? photograph;
  expect([imageMeta(bare).orientation, latin1(bare).includes("SECRET")]).toEqual([6, false]);
  expect(await pixelsOf(bare)).toEqual(await pixelsOf(photograph));
});

it("gives nothing for a picture that is cut off, or of another format", () => {
  const cut = [canvas.toBuffer("image/png"), canvas.toBuffer("image/jpeg"), GIF].map((one) =>
    one.subarray(0, -5),
  );
  expect([...cut, Buffer.from("<svg/>")].map(withoutMetadata)).toEqual(Array(4).fill(undefined));
});
