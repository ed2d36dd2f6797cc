import {
  ATTACHMENT_LIMITS,
  UnreadableAttachment,
  type Attachment,
} from "../../core/document/tables/attachment.ts";
import { statementOn, type Page } from "../../core/document/tables/from-pages.ts";
import { linesOf, phrasesOf } from "../../core/document/tables/lines.ts";
import type { Pages } from "./pages.ts";
import type { Scans } from "./scan/scans.ts";

/** The text of each page, or undefined for a scan. */
export async function textsOn<Text>(
  pages: Pages<Text>,
  limits: { readonly pages: number; readonly scannedPages: number },
  signal?: AbortSignal,
): Promise<(Text | undefined)[]> {
  if (pages.count > limits.pages) throw new UnreadableAttachment("too-many-pages");
  const texts: (Text | undefined)[] = [];
  for (let page = 1; page <= pages.count; page++) {
    signal?.throwIfAborted();
    texts.push(await pages.textOn(page));
    if (texts.filter((text) => !text).length > limits.scannedPages)
      throw new UnreadableAttachment("too-many-pages");
  }
  return texts;
}

/** A PDF or a photo. The code that reads scans loads only if a page is one. */
export async function pagedAttachment(pages: Pages, signal?: AbortSignal): Promise<Attachment> {
  const texts = await textsOn(pages, ATTACHMENT_LIMITS, signal).catch(async (error: unknown) => {
    await pages.close();
    throw error;
  });
  const opened = texts.includes(undefined)
    ? (await import("./scan/scans.ts")).openScans((page) => pages.pictureOf(page))
    : undefined;
  const scans = (): Scans => {
    if (!opened) throw new RangeError("No page of this file is a scan.");
    return opened;
  };
  return {
    pages: pages.count,
    glance: async () =>
      texts.some((text) => text?.length) || texts[0] || pages.count === 0
        ? undefined
        : scans().glance(1),
    async read(onPage, options) {
      const read: Page[] = [];
      for (const [index, text] of texts.entries()) {
        onPage(index + 1);
        const lines = text ? linesOf(text).map(phrasesOf) : await scans().read(index + 1, options);
        read.push({ lines, isScanned: !text });
      }
      return statementOn(read);
    },
    reread: (box, options) => scans().reread(box, options),
    picture: (box) => scans().picture(box),
    async close() {
      await Promise.all([pages.close(), opened?.close()]);
    },
  };
}
