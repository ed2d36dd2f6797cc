import type { Snapshot } from "../snapshot.ts";
import type { Box, Statement } from "./statement.ts";

/** Reads the numbered strips in a picture, given as a data URL. It is told nothing else. */
export type Transcribe = (picture: string, strips: number) => Promise<string[]>;

export interface ReaderOptions {
  /** Without it, a scan is read on this computer. */
  readonly transcribe?: Transcribe;
  readonly signal?: AbortSignal;
}

/** A quick look at a scanned page, before the slow work of reading it. */
export interface Glance {
  readonly hasFigures: boolean;
  readonly picture: () => string;
}

/** A statement that is yet to be read. Pictures are data URLs. */
export interface Attachment {
  readonly pages: number;
  /** The Word document, where the statement is its own tables. */
  readonly snapshot?: Snapshot;
  /** Undefined unless the whole file is a scan. */
  glance(): Promise<Glance | undefined>;
  read(onPage: (page: number) => void, options: ReaderOptions): Promise<Statement>;
  /** Reads one cell of a scan afresh, at 300 dpi. */
  reread(box: Box, options: ReaderOptions): Promise<string>;
  picture(box: Box): string;
  close(): Promise<void>;
}

/** A CSV, a workbook, or the tables of a Word document. */
export function withoutPages(statement: Statement): Attachment {
  const notScanned = (): never => {
    throw new RangeError("This statement is no scan.");
  };
  return {
    pages: 1,
    glance: () => Promise.resolve(undefined),
    read: () => Promise.resolve(statement),
    reread: notScanned,
    picture: notScanned,
    close: () => Promise.resolve(),
  };
}

export type AttachmentFault =
  | "empty"
  | "too-large"
  | "too-many-pages"
  | "too-many-cells"
  | "encrypted"
  | "damaged"
  | "unsupported"
  | "spreadsheet"
  | "workbook"
  | "not-utf8"
  | "open-quote"
  | "uneven-rows";

/** A statement or a paper that cannot be read. `why` is for the interface to put into words. */
export class UnreadableAttachment extends Error {
  constructor(
    readonly why: AttachmentFault,
    /** Of a CSV, from 1. */
    readonly row?: number,
  ) {
    super(`Unreadable attachment: ${why}`);
  }
}

export const ATTACHMENT_LIMITS = {
  bytes: 50 * 1024 * 1024,
  csvBytes: 2 * 1024 * 1024,
  pages: 100,
  scannedPages: 20,
  pixels: 80_000_000,
  cells: 50_000,
  columns: 60,
} as const;
