import type { Markup } from "../../core/document/markup.ts";
import { markupOf } from "../../hosts/docx/docx-markup.ts";
import { openDocument } from "../files.ts";

export async function readMarkupFile(file: string): Promise<Markup> {
  return markupOf(await openDocument(file)).read();
}
