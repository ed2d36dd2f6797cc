import { imageMeta, type ImageMeta } from "image-meta";
import {
  ATTACHMENT_LIMITS,
  UnreadableAttachment,
  withoutPages,
  type Attachment,
} from "../../core/document/tables/attachment.ts";
import { isOtherWorkbook, isPdf, isWorkbook } from "./kinds.ts";
import { pagedAttachment } from "./paged.ts";

const PICTURES = ["png", "jpg", "webp"];

/**
 * Opens a PDF, a picture, a workbook or a CSV, by what it holds. Each reader loads only when it is needed.
 * @throws UnreadableAttachment
 */
export async function openAttachment(
  name: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<Attachment> {
  if (bytes.length === 0) throw new UnreadableAttachment("empty");
  if (bytes.length > ATTACHMENT_LIMITS.bytes) throw new UnreadableAttachment("too-large");
  if (isPdf(bytes)) {
    const { openPdf, textLayerOf } = await import("./pdf.ts");
    return pagedAttachment(await openPdf(bytes, textLayerOf), signal);
  }
  if (isWorkbook(name)) return withoutPages(await (await import("./xlsx.ts")).readXlsx(bytes));
  if (isOtherWorkbook(name)) throw new UnreadableAttachment("spreadsheet");
  if (/\.(?:csv|tsv|txt)$/i.test(name))
    return withoutPages((await import("./csv.ts")).readCsv(bytes));

  const { type = "", width = 0, height = 0 } = metaOf(bytes);
  if (!PICTURES.includes(type))
    throw new UnreadableAttachment(
      /\.(?:pdf|png|jpe?g|webp)$/i.test(name) ? "damaged" : "unsupported",
    );
  if (width * height > ATTACHMENT_LIMITS.pixels) throw new UnreadableAttachment("too-large");
  if (isCutOff(bytes, type)) throw new UnreadableAttachment("damaged");
  return pagedAttachment(await (await import("./photo.ts")).openPhoto(bytes), signal);
}

/** Decoders draw as much of a picture as they get, and half a table has sums that are wrong. */
function isCutOff(bytes: Uint8Array, type: string): boolean {
  const ending = { png: [0x49, 0x45, 0x4e, 0x44], jpg: [0xff, 0xd9] }[type];
  // A photo's thumbnail has an ending of its own, near the start.
  const latter = bytes.subarray(bytes.length >> 1);
  return (
    ending !== undefined &&
    latter.findLastIndex((_, at) => ending.every((byte, step) => latter[at + step] === byte)) < 0
  );
}

function metaOf(bytes: Uint8Array): Partial<ImageMeta> {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}
