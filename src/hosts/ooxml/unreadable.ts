export type UnreadableCause =
  "empty" | "cut-off" | "encrypted" | "legacy" | "not-word" | "damaged" | "too-large" | "too-deep";

/** A file that cannot be opened. `why` is for the interface to put into words. */
export class UnreadableDocument extends Error {
  constructor(
    readonly why: UnreadableCause,
    options?: ErrorOptions,
  ) {
    super(`Unreadable document: ${why}`, options);
  }
}

const MEGABYTE = 1024 * 1024;

/** A 130,000-word contract has 9 MB of XML, 420,000 tags and a depth of about 20. */
export const LIMITS = {
  unpackedBytes: 256 * MEGABYTE,
  xmlBytes: 64 * MEGABYTE,
  tags: 3_000_000,
  depth: 256,
  parts: 10_000,
} as const;
