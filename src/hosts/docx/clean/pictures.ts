import { imageMeta } from "image-meta";

// Only the segments that draw a picture are kept, so its pixels are never decoded or changed.

const PNG_CHUNKS = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|sBIT|bKGD|pHYs)$/;
const JPEG = { end: 0xd9, scan: 0xda, jfif: 0xe0, profile: 0xe2, adobe: 0xee };
const GIF = { extension: 0x21, image: 0x2c, end: 0x3b, control: 0xf9 };

const textAt = (bytes: Uint8Array, start: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(start, start + length));

/**
 * A PNG, JPEG or GIF without its EXIF, XMP, comments, previews or anything after its end. A photograph
 * keeps its orientation. Other formats, and damaged pictures, give nothing.
 */
export function withoutMetadata(bytes: Uint8Array): Uint8Array | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const signature = textAt(bytes, 0, 4);
  const read =
    signature === "\x89PNG"
      ? pngPieces
      : signature === "GIF8"
        ? gifPieces
        : signature.startsWith("\xFF\xD8")
          ? jpegPieces
          : undefined;
  const pieces = read?.(bytes, view);
  if (!pieces) return undefined;
  const joined = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}

function pngPieces(bytes: Uint8Array, view: DataView): Uint8Array[] | undefined {
  const pieces = [bytes.subarray(0, 8)];
  for (let at = 8; at + 12 <= bytes.length;) {
    const [type, end] = [textAt(bytes, at + 4, 4), at + 12 + view.getUint32(at)];
    if (PNG_CHUNKS.test(type)) pieces.push(bytes.subarray(at, end));
    if (type === "IEND") return pieces;
    at = end;
  }
  return undefined;
}

function jpegPieces(bytes: Uint8Array, view: DataView): Uint8Array[] | undefined {
  const pieces = [bytes.subarray(0, 2)];
  for (let at = 2; bytes[at] === 0xff;) {
    const marker = bytes[at + 1] ?? 0;
    if (marker === JPEG.end) return [...pieces, bytes.subarray(at, at + 2)];
    if (at + 4 > bytes.length) break;
    let end = marker === 0xff ? at + 1 : at + 2 + view.getUint16(at + 2);
    if (marker === JPEG.scan) while (end < bytes.length && !isJpegMarker(bytes, end)) end++;
    const name = textAt(bytes, at + 4, 4);
    // The header is cut short of its preview.
    if (marker === JPEG.jfif && name === "JFIF")
      pieces.push(Uint8Array.of(0xff, marker, 0, 16, ...bytes.subarray(at + 4, at + 16), 0, 0));
    else if (name === "Exif" && marker > JPEG.jfif) {
      const orientation = orientationIn(bytes);
      if (orientation === undefined) return undefined;
      if (orientation > 1) pieces.push(orientationSegment(orientation));
    } else if (
      marker < JPEG.jfif ||
      marker === JPEG.adobe ||
      (marker === JPEG.profile && name === "ICC_")
    )
      pieces.push(bytes.subarray(at, end));
    at = end;
  }
  return undefined;
}

/** Inside a scan, 0xFF is followed by zero or by a restart marker. */
const isJpegMarker = (bytes: Uint8Array, at: number): boolean =>
  bytes[at] === 0xff && bytes[at + 1] !== 0 && ((bytes[at + 1] ?? 0) & 0xf8) !== 0xd0;

function orientationIn(bytes: Uint8Array): number | undefined {
  try {
    return imageMeta(bytes).orientation ?? 1;
  } catch {
    // The picture is then left whole, and listed.
    return undefined;
  }
}

/** An EXIF segment with one entry. */
function orientationSegment(orientation: number): Uint8Array {
  const header = [0xff, 0xe1, 0, 34, ...new TextEncoder().encode("Exif\0\0MM\0*"), 0, 0, 0, 8];
  return Uint8Array.of(
    ...header,
    0,
    1,
    0x01,
    0x12,
    0,
    3,
    0,
    0,
    0,
    1,
    0,
    orientation,
    0,
    0,
    0,
    0,
    0,
    0,
  );
}

function gifPieces(bytes: Uint8Array): Uint8Array[] | undefined {
  const paletteSize = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteSize(bytes[10]);
  const pieces = [bytes.subarray(0, at)];
  while (bytes[at] === GIF.extension || bytes[at] === GIF.image) {
    const isImage = bytes[at] === GIF.image;
    let end = at + (isImage ? 11 + paletteSize(bytes[at + 9]) : 2);
    for (let size; (size = bytes[end++]);) end += size;
    if (isImage || bytes[at + 1] === GIF.control) pieces.push(bytes.subarray(at, end));
    at = end;
  }
  return bytes[at] === GIF.end ? [...pieces, bytes.subarray(at, at + 1)] : undefined;
}
