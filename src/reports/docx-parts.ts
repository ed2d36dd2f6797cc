import { Footer, PageNumber, Paragraph, TextRun, type IRunOptions } from "docx";
import { splitByDirection } from "../core/language/script.ts";
import type { Direction } from "../core/language/traits.ts";

// What reports, drafts and letters have in common.

/** The library fills in its own `{placeholders}` all through the XML, so no run may hold a whole one. */
const AFTER_BRACE = /(?<=\{)/;

export function runsOf(text: string, direction: Direction, format: IRunOptions = {}): TextRun[] {
  return splitByDirection(text, direction).flatMap((piece) =>
    piece.text
      .split(AFTER_BRACE)
      .map(
        (part) => new TextRun({ ...format, text: part, rightToLeft: piece.direction === "rtl" }),
      ),
  );
}

export function pageFooter(direction: Direction, legend?: string): Footer {
  const page = new TextRun({ children: [PageNumber.CURRENT] });
  return new Footer({
    children: [
      new Paragraph({
        alignment: "center",
        bidirectional: direction === "rtl",
        children: [...(legend ? runsOf(`${legend}  `, direction) : []), page],
      }),
    ],
  });
}
