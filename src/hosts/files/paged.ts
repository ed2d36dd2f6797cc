import {
  ATTACHMENT_LIMITS,
  UnreadableAttachment,
  type Attachment,
} from "../../core/document/tables/attachment.ts";
import { statementOn, type Page } from "../../core/document/tables/from-pages.ts";
import { linesOf, phrasesOf } from "../../core/document/tables/lines.ts";
import type { Pages } from "./pages.ts";
import type { Scans } from "./scan/scans.ts";

/** A PDF or a photo. The code that reads scans loads only if a page is one. */
export async function pagedAttachment(pages: Pages, signal?: AbortSignal): Promise<Attachment> {
  const texts: Awaited<ReturnType<Pages["textOn"]>>[] = [];
  try {
    if (pages.count > ATTACHMENT_LIMITS.pages) throw new UnreadableAttachment("too-many-pages");
    for (let page = 1; page <= pages.count; page++) {
      signal?.throwIfAborted();
      texts.push(await pages.textOn(page));
      if (texts.filter((text) => !text).length > ATTACHMENT_LIMITS.scannedPages)
        throw new UnreadableAttachment("too-many-pages");
    }
  } catch (error) {
    await pages.close();
    throw error;
  }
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
