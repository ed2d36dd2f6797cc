import { promisify } from "node:util";
import { constants, crc32, deflateRaw, deflateRawSync, inflateRawSync } from "node:zlib";
import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { DEFLATED, packedIn, type PackedPart } from "./zip-layout.ts";

// `#deflate` in Node, whose web streams are slower than zlib and copy every byte twice.

const CHUNK_BYTES = 1024 * 1024;
const MOST_BYTES_A_UNIT = 3;
/** One is filled while other threads deflate the rest. */
const CHUNKS_AT_ONCE = 3;
const DEFLATING = {
  level: 3,
  // Flushed and not finished, the chunks join into one stream.
  finishFlush: constants.Z_SYNC_FLUSH,
  // Each time that its output is full, zlib's thread waits for ours.
  chunkSize: CHUNK_BYTES / 4,
};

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

export async function deflate(content: Uint8Array | readonly string[]): Promise<PackedPart> {
  const packed: Promise<Uint8Array>[] = [];
  const part = { compressionMethod: DEFLATED, crc32: 0, uncompressedSize: 0 };
  for (const chunk of content instanceof Uint8Array ? [content] : inChunks(content)) {
    packed.push(promisify(deflateRaw)(chunk, DEFLATING));
    part.crc32 = crc32(chunk, part.crc32);
    part.uncompressedSize += chunk.length;
    await packed.at(-CHUNKS_AT_ONCE);
  }
  return { ...part, data: Buffer.concat([...(await Promise.all(packed)), deflateRawSync("")]) };
}

/** Each chunk is overwritten by the one that comes `CHUNKS_AT_ONCE` after it. */
function* inChunks(pieces: Iterable<string>): Generator<Uint8Array> {
  const buffers: Buffer[] = [];
  let buffer: Buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let used = 0;
  for (const piece of pieces) {
    const needed = piece.length * MOST_BYTES_A_UNIT;
    if (used + needed > buffer.length) {
      yield buffer.subarray(0, used);
      used = 0;
      const free = buffers.push(buffer) === CHUNKS_AT_ONCE ? buffers.shift() : undefined;
      buffer =
        free && needed <= free.length ? free : Buffer.allocUnsafe(Math.max(needed, CHUNK_BYTES));
    }
    used += buffer.write(piece, used);
  }
  yield buffer.subarray(0, used);
}
