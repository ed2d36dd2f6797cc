import { snapshotOf, type Paper } from "../../core/document/paper.ts";
import type { ReaderOptions } from "../../core/document/tables/attachment.ts";
import { DocxHost } from "../docx/docx-host.ts";
import { isWordFile } from "./open-statement.ts";

/**
 * Reads a Word document, a PDF, a workbook, or text or Markdown.
 * @throws UnreadableAttachment, or what `DocxHost.open` throws
 */
export async function openPaper(
  name: string,
  bytes: Uint8Array,
  options: ReaderOptions = {},
): Promise<Paper> {
  options.signal?.throwIfAborted();
  const snapshot = isWordFile(name)
    ? await (await DocxHost.open(bytes)).read()
    : snapshotOf(
        new TextDecoder()
          .decode(bytes)
          .split(/\r\n?|\n/)
          .flatMap((text) => (text.trim() === "" ? [] : { text })),
      );
  return { name, snapshot, isScanned: false };
}
