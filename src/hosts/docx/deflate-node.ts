import { constants, crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  type FileEntry,
  type ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

// `#deflate` in Node, whose web streams are slower than zlib and copy every byte twice.

const DEFLATED = 8;
const CHUNK_BYTES = 1024 * 1024;
const MOST_BYTES_A_UNIT = 3;

/** Fails unless the bytes have the size and checksum that the entry declares. */
export async function inflate(entry: FileEntry): Promise<Uint8Array> {
  const packed = await entry.getData(new Uint8ArrayWriter(), { passThrough: true });
  const room = Math.max(entry.uncompressedSize + 1, constants.Z_MIN_CHUNK);
  const data =
    entry.compressionMethod === DEFLATED
      ? inflateRawSync(packed, { chunkSize: room, maxOutputLength: room })
      : packed;
  if (data.length !== entry.uncompressedSize || crc32(data) !== entry.crc32)
    throw new Error("The part is not what its entry declares");
  return data;
}

export async function addDeflated(
  zip: ZipWriter<unknown>,
  name: string,
  pieces: Iterable<string>,
): Promise<void> {
  const packed: Uint8Array[] = [];
  const entry = { passThrough: true, compressionMethod: DEFLATED, crc32: 0, uncompressedSize: 0 };
  for (const chunk of inChunks(pieces)) {
    // Flushed and not finished, the chunks join into one stream.
    packed.push(deflateRawSync(chunk, { level: 3, finishFlush: constants.Z_SYNC_FLUSH }));
    entry.crc32 = crc32(chunk, entry.crc32);
    entry.uncompressedSize += chunk.length;
  }
  await zip.add(name, new Uint8ArrayReader(Buffer.concat([...packed, deflateRawSync("")])), entry);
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
