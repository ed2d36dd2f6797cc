import { PAPER_LIMITS, type PaperOptions, type Paragraph } from "../../../core/document/paper.ts";
import { textsOn } from "../paged.ts";
import type { Pages } from "../pages.ts";
import { openPdf } from "../pdf.ts";
import { paragraphsOn } from "./paragraphs.ts";
import type { PrintedPage } from "./printed.ts";
import { scannedPageOf } from "./scanned.ts";
import { printedPageOf } from "./text-layer.ts";

/** @throws UnreadableAttachment */
export async function readPdf(
  bytes: Uint8Array,
  options: PaperOptions,
): Promise<{ paragraphs: Paragraph[]; isScanned: boolean }> {
  const pages = await openPdf(bytes, printedPageOf);
  try {
    const texts = await textsOn(pages, PAPER_LIMITS, options.signal);
    const printed = await withScansRead(texts, pages, options);
    return {
      paragraphs: paragraphsOn(printed),
      // A blank page with a frame around it passes for a picture.
      isScanned: printed.some(({ lines }, at) => !texts[at] && lines.length > 0),
    };
  } finally {
    await pages.close();
  }
}

async function withScansRead(
  texts: readonly (PrintedPage | undefined)[],
  pages: Pages<PrintedPage>,
  options: PaperOptions,
): Promise<PrintedPage[]> {
  if (texts.every((text) => text !== undefined)) return [...texts];
  let size = { width: 0, height: 0 };
  const scans = (await import("../scan/scans.ts")).openScans(
    async (page) => (size = await pages.pictureOf(page)),
  );
  try {
    const printed: PrintedPage[] = [];
    for (const [index, text] of texts.entries()) {
      if (!text) options.onScan?.(index + 1, texts.length);
      printed.push(
        text ?? scannedPageOf(await scans.read(index + 1, options), size.width, size.height),
      );
      scans.forget(index + 1);
    }
    return printed;
  } finally {
    await scans.close();
  }
}
