import type { Markup } from "../../../core/document/markup.ts";
import { haveSameStyles, type Formatting } from "../../ooxml/formatting.ts";
import type { Parts } from "../../ooxml/parts.ts";
import { readDocument } from "../../ooxml/read-document.ts";
import { readMarkup } from "../../ooxml/read-markup.ts";
import { compareKeepingOpen, type ComparedFile } from "./compare.ts";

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
  oldBytes: Uint8Array,
  freshBytes: Uint8Array,
  author: string,
): Promise<ComparedMarkups> {
  const { compared, redline, old, isOldRevised } = await compareKeepingOpen(
    oldBytes,
    freshBytes,
    author,
  );
  const read = (parts: Parts, formatting?: Formatting): Markup =>
    readMarkup(parts, readDocument(parts, formatting), { readsAppearance: false }).markup;
  return {
    ...compared,
    redline: read(redline, haveSameStyles(redline, old.parts) ? old.formatting : undefined),
    earlier: isOldRevised ? read(old.parts) : undefined,
  };
}
