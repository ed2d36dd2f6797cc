import { deflate, inflate } from "#deflate";
import {
  ERR_EOCDR_NOT_FOUND,
  Uint8ArrayReader,
  ZipReader,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { LIMITS, UnreadableDocument, type UnreadableCause } from "../ooxml/unreadable.ts";
import { packedIn, zipOf, type PackedPart } from "./zip-layout.ts";

/** The zip around a .docx. Parts are unpacked only when asked for. */
export interface Archive {
  readonly names: readonly string[];
  has(name: string): boolean;
  /** Equal for parts with equal bytes. */
  checksum(name: string): number | undefined;
  read(name: string): Promise<string | undefined>;
  readBytes(name: string): Promise<Uint8Array | undefined>;
  /** A new zip with these parts put in. Every other part is copied without being unpacked. */
  write(
    parts: ReadonlyMap<string, Uint8Array | string[]>,
    dropped?: readonly string[],
  ): Promise<Uint8Array<ArrayBuffer>>;
}

/** Part names ignore case, and some writers use backslashes. */
export const keyOf = (name: string): string => name.toLowerCase().replaceAll("\\", "/");

export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  refuseOtherFormats(bytes);
  const entries = await listEntries(bytes);
  let unpacked = 0;

  return {
    names: [...entries.keys()],
    has: (name) => entries.has(keyOf(name)),
    checksum: (name) => entries.get(keyOf(name))?.crc32,

    async read(name) {
      const entry = entries.get(keyOf(name));
      if (!entry) return undefined;
      // Unpacking stops at the declared size, so a false one gains nothing.
      unpacked += entry.uncompressedSize;
      if (unpacked > LIMITS.xmlBytes) throw new UnreadableDocument("too-large");
      return orDamaged(async () =>
        new TextDecoder("utf-8", { fatal: true }).decode(await inflate(entry, bytes)),
      );
    },

    async readBytes(name) {
      const entry = entries.get(keyOf(name));
      return entry && orDamaged(() => inflate(entry, bytes));
    },

    async write(parts, dropped = []) {
      const replaced = new Set([...parts.keys(), ...dropped].map(keyOf));
      const packed = new Map<string, PackedPart>();
      for (const [key, entry] of entries)
        if (!replaced.has(key))
          packed.set(entry.filename, await orDamaged(() => packedIn(bytes, entry)));
      for (const [name, content] of parts)
        packed.set(entries.get(keyOf(name))?.filename ?? name, await deflate(content));
      return zipOf(packed);
    },
  };
}

/** A zip of these parts alone. */
export async function writeArchive(
  parts: ReadonlyMap<string, Uint8Array | string[]>,
): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Map<string, PackedPart>();
  for (const [name, content] of parts) packed.set(name, await deflate(content));
  return zipOf(packed);
}

async function orDamaged<Value>(read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (cause) {
    throw new UnreadableDocument("damaged", { cause });
  }
}

async function listEntries(bytes: Uint8Array): Promise<Map<string, FileEntry>> {
  const entries = new Map<string, FileEntry>();
  let [count, total, packed] = [0, 0, 0];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(bytes)).getEntriesGenerator()) {
      total += entry.uncompressedSize;
      if (++count > LIMITS.parts || total > LIMITS.unpackedBytes)
        throw new UnreadableDocument("too-large");
      // Entries that share their data would each be copied whole.
      if ((packed += entry.compressedSize) > bytes.length) throw new UnreadableDocument("damaged");
      if (entry.encrypted) throw new UnreadableDocument("encrypted");
      // With two parts of one name, Word and we might each read a different contract.
      if (entries.has(keyOf(entry.filename))) throw new UnreadableDocument("damaged");
      if (!entry.directory) entries.set(keyOf(entry.filename), entry);
    }
  } catch (cause) {
    if (cause instanceof UnreadableDocument) throw cause;
    const lacksEnd = cause instanceof Error && cause.message === ERR_EOCDR_NOT_FOUND;
    throw new UnreadableDocument(lacksEnd || bytes.length < SMALLEST_ZIP ? "cut-off" : "damaged", {
      cause,
    });
  }
  return entries;
}

const SMALLEST_ZIP = 22;

function refuseOtherFormats(bytes: Uint8Array): void {
  const why = otherFormat(bytes);
  if (why) throw new UnreadableDocument(why);
}

function otherFormat(bytes: Uint8Array): UnreadableCause | undefined {
  const startsWith = (...signature: number[]): boolean =>
    signature.every((byte, index) => bytes[index] === byte);
  if (bytes.length === 0) return "empty";
  if (bytes.length > LIMITS.unpackedBytes) return "too-large";
  if (startsWith(0x50, 0x4b)) return undefined;
  if (!startsWith(0xd0, 0xcf, 0x11, 0xe0)) return "not-word";
  // A .doc and a password-protected .docx share this container; the names of its streams differ.
  return /Encrypt(edPackage|ionInfo)/.test(new TextDecoder("utf-16le").decode(bytes))
    ? "encrypted"
    : "legacy";
}
