import { languageOf } from "../language/script.ts";
import { LANGUAGES } from "../language/language.ts";
import { createSnapshot, type Block, type Snapshot } from "./snapshot.ts";

/** A file that is read and quoted, and never written: an order form, a memo, a statute, a contract as a PDF. */
export interface Paper {
  /** Of its file, without the folder. */
  readonly name: string;
  readonly snapshot: Snapshot;
  /** Its words were read from pictures, so a quote is only as true as that reading. */
  readonly isScanned: boolean;
}

export type Paragraph = Pick<Block, "text" | "cell" | "page" | "sheet">;

/** For a format that has only text, and perhaps tables and pages. */
export const snapshotOf = (paragraphs: readonly Paragraph[]): Snapshot =>
  createSnapshot(
    paragraphs.map((paragraph) => ({
      ...{ id: "", part: "body", label: "", style: "", readOnly: false, spans: [] },
      direction: LANGUAGES[languageOf(paragraph.text)].direction,
      joinsNext: !paragraph.cell,
      ...paragraph,
    })),
    [],
  );
