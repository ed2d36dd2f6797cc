import {
  Uint8ArrayWriter,
  type FileEntry,
  type ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

// `#deflate` in a browser: the zip library does it all, with the browser's own streams.

/** Fails unless the bytes have the size and checksum that the entry declares. */
export function inflate(entry: FileEntry): Promise<Uint8Array> {
  return entry.getData(new Uint8ArrayWriter(), { checkCrc32: true });
}

export async function addDeflated(
  zip: ZipWriter<unknown>,
  name: string,
  pieces: Iterable<string>,
): Promise<void> {
  await zip.add(name, new Blob([...pieces]).stream());
}
