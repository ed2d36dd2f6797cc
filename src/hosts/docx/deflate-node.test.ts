import { crc32, inflateRawSync } from "node:zlib";
import { expect, it } from "vitest";
import { deflate } from "./deflate-node.ts";

it("packs a part of many chunks whole, though it uses their memory again", async () => {
  const clauses = Array.from({ length: 4000 }, (_, at) => `${at} ماده `.repeat(150));
  const pieces = ["x".repeat(2_000_000), ...clauses, "y".repeat(3_000_000), "", "end"];
  const bytes = Buffer.from(pieces.join(""));

  const part = await deflate(pieces);

  expect(inflateRawSync(part.data).equals(bytes)).toBe(true);
  expect(part).toMatchObject({ crc32: crc32(bytes), uncompressedSize: bytes.length });
});
