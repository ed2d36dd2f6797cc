import { download } from "./download.ts";

/** Word refuses a file whose content type is not that of its name. */
export async function downloadDocx(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const file = await (await import("../../hosts/docx/file-type.ts")).underName(name, bytes);
  download(file.name, file.bytes);
}
