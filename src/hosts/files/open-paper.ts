import {
  PAPER_LIMITS,
  type PaperOptions,
  snapshotOf,
  type Paper,
  type Paragraph,
} from "../../core/document/paper.ts";
import { UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import { isOtherWorkbook, isPdf, isWordFile, isWorkbook } from "./kinds.ts";
import { utf8Of } from "./utf8.ts";

/**
 * Reads a Word document, a PDF, a workbook or CSV, or text or Markdown. Each reader loads only when it is needed.
 * @throws what `isUnreadable` knows, and `paperFault` puts into words
 */
export async function openPaper(
  name: string,
  bytes: Uint8Array,
  options: PaperOptions = {},
): Promise<Paper> {
  options.signal?.throwIfAborted();
  // A note that mentions a PDF's header is still a note.
  const isPrinted = isPdf(bytes) && !/\.(?:txt|md|markdown|csv|tsv)$/i.test(name);
  if (isWordFile(name) && !isPrinted) {
    const { DocxHost } = await import("../docx/docx-host.ts");
    return { name, snapshot: await (await DocxHost.open(bytes)).read(), isScanned: false };
  }
  if (bytes.length === 0) throw new UnreadableAttachment("empty");
  if (bytes.length > PAPER_LIMITS.bytes) throw new UnreadableAttachment("too-large");
  const { paragraphs, isScanned } = isPrinted
    ? await (await import("./prose/pdf-paper.ts")).readPdf(bytes, options)
    : { paragraphs: await paragraphsOf(name, bytes), isScanned: false };
  if (paragraphs.length === 0) throw new UnreadableAttachment("empty");
  if (paragraphs.length > PAPER_LIMITS.blocks) throw new UnreadableAttachment("too-many-cells");
  return { name, snapshot: snapshotOf(paragraphs, isScanned), isScanned };
}

async function paragraphsOf(name: string, bytes: Uint8Array): Promise<Paragraph[]> {
  if (isWorkbook(name)) return (await import("./prose/sheets.ts")).workbookCells(bytes);
  if (isOtherWorkbook(name)) throw new UnreadableAttachment("spreadsheet");
  if (/\.[ct]sv$/i.test(name)) return (await import("./prose/sheets.ts")).csvCells(bytes);
  const isMarkdown = /\.(?:md|markdown)$/i.test(name);
  if (!isMarkdown && !/\.te?xt$/i.test(name))
    throw new UnreadableAttachment(/\.pdf$/i.test(name) ? "damaged" : "unsupported");
  if (bytes.length > PAPER_LIMITS.textBytes) throw new UnreadableAttachment("too-large");
  const text = utf8Of(bytes);
  return isMarkdown
    ? (await import("./prose/markdown.ts")).markdownParagraphs(text)
    : (await import("./prose/plain-text.ts")).plainParagraphs(text);
}
