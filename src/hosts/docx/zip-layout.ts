import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";

// Parts go from one zip to the next still packed. zip.js does that through web streams, which take
// longer than all the edits of a short contract. The offsets are those of PKWARE's APPNOTE, §4.3.

export const DEFLATED = 8;

export interface PackedPart {
  readonly compressionMethod: number;
  readonly crc32: number;
  readonly uncompressedSize: number;
  readonly data: Uint8Array;
}

const LOCAL = { signature: 0x04034b50, size: 30, fields: 4 };
const CENTRAL = { signature: 0x02014b50, size: 46, fields: 6 };
const END = { signature: 0x06054b50, size: 22 };
const VERSION = 20;
const UTF8_NAME = 0x800;
/** 1 January 1980, as Word dates its parts. */
const DATE = 0x21;

/** Fails where the entry's own header disagrees with the directory, as readers may trust either. */
export function packedIn(zip: Uint8Array, entry: FileEntry): PackedPart {
  const { offset, compressionMethod, crc32, uncompressedSize, compressedSize } = entry;
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const start =
    offset + LOCAL.size + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true);
  // A header that is written before its data has no checksum.
  const isSame =
    view.getUint32(offset, true) === LOCAL.signature &&
    view.getUint16(offset + 8, true) === compressionMethod &&
    [0, crc32].includes(view.getUint32(offset + 14, true));
  if (!isSame || crc32 === undefined || start + compressedSize > zip.length)
    throw new Error("The part is not where its entry declares");
  const data = zip.subarray(start, start + compressedSize);
  return { compressionMethod, crc32, uncompressedSize, data };
}

/** With no comment, extra field or true date. The limits on a document keep it clear of Zip64. */
export function zipOf(parts: ReadonlyMap<string, PackedPart>): Uint8Array<ArrayBuffer> {
  const entries = Array.from(parts, ([text, part]) => {
    const name = new TextEncoder().encode(text);
    return { ...part, name, flags: name.length === text.length ? 0 : UTF8_NAME };
  });
  const directory = entries.reduce(
    (sum, one) => sum + LOCAL.size + one.name.length + one.data.length,
    0,
  );
  const end = entries.reduce((sum, { name }) => sum + CENTRAL.size + name.length, directory);
  const zip = new Uint8Array(end + END.size);
  const view = new DataView(zip.buffer);

  function writeHeader(kind: typeof LOCAL, at: number, entry: (typeof entries)[number]): number {
    const fields = at + kind.fields;
    view.setUint32(at, kind.signature, true);
    view.setUint16(fields, VERSION, true);
    view.setUint16(fields + 2, entry.flags, true);
    view.setUint16(fields + 4, entry.compressionMethod, true);
    view.setUint16(fields + 8, DATE, true);
    view.setUint32(fields + 10, entry.crc32, true);
    view.setUint32(fields + 14, entry.data.length, true);
    view.setUint32(fields + 18, entry.uncompressedSize, true);
    view.setUint16(fields + 22, entry.name.length, true);
    zip.set(entry.name, at + kind.size);
    return at + kind.size + entry.name.length;
  }

  let [local, central] = [0, directory];
  for (const entry of entries) {
    view.setUint16(central + 4, VERSION, true);
    view.setUint32(central + 42, local, true);
    central = writeHeader(CENTRAL, central, entry);
    local = writeHeader(LOCAL, local, entry);
    zip.set(entry.data, local);
    local += entry.data.length;
  }
  view.setUint32(end, END.signature, true);
  view.setUint16(end + 8, entries.length, true);
  view.setUint16(end + 10, entries.length, true);
  view.setUint32(end + 12, end - directory, true);
  view.setUint32(end + 16, directory, true);
  return zip;
}
