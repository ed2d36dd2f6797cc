import i18next from "i18next";
import { PAPER_LIMITS, type PaperOptions, type Paper } from "../../core/document/paper.ts";
import { UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import { isWordFile } from "../../hosts/files/kinds.ts";
import { isUnreadable, paperFault } from "../../hosts/files/paper-fault.ts";
import { LIMITS, UnreadableDocument } from "../../hosts/ooxml/unreadable.ts";
import { isolated } from "../../locales/isolated.ts";
import { loadAllMessages } from "../shell/i18n.ts";
import { openAnyPaper } from "./open-paper.ts";

/** A chosen file as a paper, or why it cannot be read, by its name and in the user's language. */
export async function readPaper(
  file: File,
  options?: PaperOptions,
): Promise<Paper | { readonly problem: string }> {
  try {
    if (!isWordFile(file.name) && file.size > PAPER_LIMITS.bytes)
      throw new UnreadableAttachment("too-large");
    if (file.size > LIMITS.unpackedBytes) throw new UnreadableDocument("too-large");
    return await openAnyPaper(file.name, new Uint8Array(await file.arrayBuffer()), options);
  } catch (error) {
    if (!isUnreadable(error)) throw error;
    await loadAllMessages();
    return { problem: paperFault(isolated(file.name), error, i18next.t) };
  }
}
