import { configure, Uint8ArrayWriter, type FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { DEFLATED, type PackedPart } from "./zip-layout.ts";

// `#deflate` in a browser, with the browser's own streams.

configure({ useWebWorkers: false });

const GZIP = { header: 10, trailer: 8 };

/** Fails unless the bytes have the size and checksum that the entry declares. */
export const inflate: (entry: FileEntry, zip: Uint8Array) => Promise<Uint8Array> = (entry) =>
  entry.getData(new Uint8ArrayWriter(), { checkCrc32: true });

/** Gzip is deflate between a header and the checksum and size (RFC 1952). */
export async function deflate(content: Uint8Array | readonly string[]): Promise<PackedPart> {
  const blob = new Blob(content instanceof Uint8Array ? [content.slice()] : [...content]);
  const gzip = await new Response(
    blob.stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  return {
    compressionMethod: DEFLATED,
    crc32: new DataView(gzip).getUint32(gzip.byteLength - GZIP.trailer, true),
    uncompressedSize: blob.size,
    data: new Uint8Array(gzip).subarray(GZIP.header, -GZIP.trailer),
  };
}
