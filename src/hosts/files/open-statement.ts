import { withoutPages, type Attachment } from "../../core/document/tables/attachment.ts";
import { statementIn } from "../../core/document/tables/from-snapshot.ts";
import { DocxHost } from "../docx/docx-host.ts";
import { isWordFile } from "./kinds.ts";
import { openAttachment } from "./open-attachment.ts";

/** Opens any file that can be audited, a Word document included. */
export async function openStatement(name: string, bytes: Uint8Array): Promise<Attachment> {
  if (!isWordFile(name)) return openAttachment(name, bytes);
  const snapshot = await (await DocxHost.open(bytes)).read();
  return { ...withoutPages(statementIn(snapshot)), snapshot };
}
