import { Document, Packer, Paragraph } from "docx";
import { LANGUAGES } from "../../core/language/language.ts";
import { runsOf } from "../../reports/docx-parts.ts";
import { storable } from "../../reports/report.ts";
import { linesOfLetter, type Letter } from "./wording.ts";

/** In twentieths of a point. */
const INDENT = 400;
/** Word draws these as boxes. Its runs carry their own direction instead. */
const ISOLATES = /[\u2066-\u2069]/g;

export async function writeLetter(letter: Letter): Promise<Uint8Array<ArrayBuffer>> {
  const { direction, locale } = LANGUAGES[letter.language];
  const children = linesOfLetter(letter).map((line) => {
    const isPoint = letter.points.includes(line);
    return new Paragraph({
      bidirectional: direction === "rtl",
      spacing: { after: 200, line: 290 },
      indent: isPoint ? { start: INDENT } : undefined,
      children: runsOf(storable(line).replace(ISOLATES, ""), direction, {
        bold: line === letter.subject,
      }),
    });
  });
  const language = direction === "rtl" ? { bidirectional: locale } : { value: locale };
  const document = new Document({
    creator: "",
    lastModifiedBy: "",
    styles: { default: { document: { run: { font: "Arial", size: 22, language } } } },
    sections: [{ children }],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
