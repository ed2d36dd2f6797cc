import { isMostlyRtl } from "../language/script.ts";
import { createSnapshot, type Block, type Snapshot } from "./snapshot.ts";
import type { ReaderOptions } from "./tables/attachment.ts";

/** A file that is read and quoted, and never written: an order form, a memo, a statute, a contract as a PDF. */
export interface Paper {
  /** Of its file, without the folder. */
  readonly name: string;
  readonly snapshot: Snapshot;
  /** Its words were read from pictures, so a quote is only as true as that reading. */
  readonly isScanned: boolean;
}

export interface PaperOptions extends ReaderOptions {
  /** Called before each page that is read from a picture, which takes some seconds. */
  readonly onScan?: (page: number, pages: number) => void;
}

export const PAPER_LIMITS = {
  /** Of any file but a Word document, which has limits of its own. */
  bytes: 100 * 1024 * 1024,
  textBytes: 10 * 1024 * 1024,
  pages: 1500,
  scannedPages: 150,
  /** Paragraphs and filled cells. */
  blocks: 100_000,
} as const;

export type Paragraph = Pick<Block, "text"> &
  Partial<Pick<Block, "cell" | "page" | "sheet" | "part" | "label" | "depth" | "spans">>;

const isInOneFlow = (one: Paragraph, next: Paragraph | undefined): boolean =>
  next !== undefined &&
  (["part", "sheet"] as const).every((key) => one[key] === next[key]) &&
  one.part !== "footnote" &&
  one.cell?.row === next.cell?.row &&
  one.cell?.column === next.cell?.column;

/** For a format that has only text, and perhaps tables and pages. */
export const snapshotOf = (paragraphs: readonly Paragraph[], isScanned = false): Snapshot =>
  createSnapshot(
    paragraphs.map((paragraph, index) => ({
      ...{ id: "", part: "body", label: "", style: "", readOnly: false, spans: [] },
      direction: isMostlyRtl(paragraph.text) ? "rtl" : "ltr",
      joinsNext: isInOneFlow(paragraph, paragraphs[index + 1]),
      ...paragraph,
    })),
    isScanned ? [{ code: "scanned" }] : [],
  );
