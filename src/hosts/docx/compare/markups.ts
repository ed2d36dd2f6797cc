import type { Markup } from "../../../core/document/markup.ts";
import { readDocument } from "../../ooxml/read-document.ts";
import { readMarkup } from "../../ooxml/read-markup.ts";
import type { DocxFile } from "../docx-file.ts";
import { compareKeepingOpen, hasRevisions, type ComparedFile } from "./compare.ts";

export interface ComparedMarkups extends ComparedFile {
  readonly redline: Markup;
  /** Only if it has pending revisions, which are no part of the comparison. */
  readonly earlier?: Markup;
}

/**
 * A comparison, with what its list of changes by clause is made from.
 * @throws UnreadableDocument
 */
export async function compareWithMarkups(
  old: Uint8Array,
  fresh: Uint8Array,
  author: string,
): Promise<ComparedMarkups> {
  const [compared, redline, earlier] = await compareKeepingOpen(old, fresh, author);
  const read = ({ parts }: DocxFile): Markup =>
    readMarkup(parts, readDocument(parts), { readsAppearance: false }).markup;
  return {
    ...compared,
    redline: read(redline),
    earlier: hasRevisions(earlier) ? read(earlier) : undefined,
  };
}
