import type { Markup } from "../../core/document/markup.ts";
import { formattingOf, haveSameStyles, type Formatting } from "../ooxml/formatting.ts";
import type { KnownFormats } from "../ooxml/parse-plain-xml.ts";
import type { Parts } from "../ooxml/parts.ts";
import { readDocument } from "../ooxml/read-document.ts";
import { readMarkup } from "../ooxml/read-markup.ts";
import { openDocx } from "./docx-file.ts";

/**
 * Reads versions of one document in turn. What is worked out from the formats of one serves the next.
 * The reader throws `UnreadableDocument`.
 */
export function createVersionReader(): (bytes: Uint8Array) => Promise<Markup> {
  const formats = new Map<string, KnownFormats>();
  let last: { readonly parts: Parts; readonly formatting: Formatting } | undefined;
  return async (bytes) => {
    const { parts } = await openDocx(bytes, formats);
    const formatting =
      last && haveSameStyles(last.parts, parts) ? last.formatting : formattingOf(parts);
    last = { parts, formatting };
    return readMarkup(parts, readDocument(parts, formatting)).markup;
  };
}
