import { isPdfContract, PDF_HEADER_WITHIN } from "../../hosts/files/kinds.ts";
import { LIMITS, UnreadableDocument } from "../../hosts/ooxml/unreadable.ts";
import type { Address, SavedDocument } from "../shell/saved-document.ts";
import { OpenFile, type FileOwner } from "./open-file.ts";
import { OpenPdf } from "./open-pdf.ts";
import { hashOf, hold, readCopy } from "./working-copy.ts";

export type Opened = OpenFile | OpenPdf;

export const isPdfFile = async (file: File): Promise<boolean> =>
  isPdfContract(file.name, new Uint8Array(await file.slice(0, PDF_HEADER_WITHIN).arrayBuffer()));

export async function addressOf(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  isSample = false,
): Promise<Address> {
  const hash = await hashOf(bytes);
  return { name, place: `${name} ${hash}`, hash, isSample };
}

/** @throws UnreadableDocument */
export async function openWordFile(
  file: File,
  owner: FileOwner,
  isSample = false,
): Promise<OpenFile> {
  if (file.size > LIMITS.unpackedBytes) throw new UnreadableDocument("too-large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return OpenFile.open(await addressOf(file.name, bytes, isSample), bytes, owner);
}

/** Undefined where the working copy has gone, or another tab has it open. */
export async function restore(
  { id, name, place, hash, isSample }: SavedDocument,
  owner: FileOwner,
): Promise<Opened | undefined> {
  const copy = (await hold(id)) ? await readCopy(id) : undefined;
  if (!copy) return undefined;
  const address = { name, place, hash, isSample };
  return "snapshot" in copy
    ? new OpenPdf(address, copy, owner)
    : OpenFile.open(address, copy, owner);
}
