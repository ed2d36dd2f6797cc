import { UnreadableAttachment } from "../../core/document/tables/attachment.ts";

/** @throws UnreadableAttachment */
export function utf8Of(bytes: Uint8Array): string {
  // UTF-16 with no mark is valid UTF-8, but for its zeros.
  if (bytes.includes(0)) throw new UnreadableAttachment("not-utf8");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableAttachment("not-utf8");
  }
}
