import { constants, crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { DEFLATED, packedIn, type PackedPart } from "./zip-layout.ts";

// `#deflate` in Node, whose web streams are slower than zlib and copy every byte twice.

const CHUNK_BYTES = 1024 * 1024;
const MOST_BYTES_A_UNIT = 3;

/** Fails unless the bytes have the size and checksum that the entry declares. */
export function inflate(entry: FileEntry, zip: Uint8Array): Promise<Uint8Array> {
  const packed = packedIn(zip, entry).data;
  const room = Math.max(entry.uncompressedSize + 1, constants.Z_MIN_CHUNK);
  const data =
    entry.compressionMethod === DEFLATED
      ? inflateRawSync(packed, { chunkSize: room, maxOutputLength: room })
      : packed;
  if (data.length !== entry.uncompressedSize || crc32(data) !== entry.crc32)
    throw new Error("The part is not what its entry declares");
  return Promise.resolve(data);
}

export function deflate(content: Uint8Array | readonly string[]): Promise<PackedPart> {
  const packed: Uint8Array[] = [];
  const part = { compressionMethod: DEFLATED, crc32: 0, uncompressedSize: 0 };
  for (const chunk of content instanceof Uint8Array ? [content] : inChunks(content)) {
    // Flushed and not finished, the chunks join into one stream.
    packed.push(deflateRawSync(chunk, { level: 3, finishFlush: constants.Z_SYNC_FLUSH }));
    part.crc32 = crc32(chunk, part.crc32);
    part.uncompressedSize += chunk.length;
  }
  return Promise.resolve({ ...part, data: Buffer.concat([...packed, deflateRawSync("")]) });
}

/** Each chunk is overwritten by the next. */
function* inChunks(pieces: Iterable<string>): Generator<Uint8Array> {
  let buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let used = 0;
  for (const piece of pieces) {
    const needed = piece.length * MOST_BYTES_A_UNIT;
    if (used + needed > buffer.length) {
      if (used > 0) yield buffer.subarray(0, used);
      used = 0;
      if (needed > buffer.length) buffer = Buffer.allocUnsafe(needed);
    }
    used += buffer.write(piece, used);
  }
  yield buffer.subarray(0, used);
}
