// PDFs written by hand, in Courier at 10 points: a character is 6 wide, and 75 fill a line.

const FONT = "/Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding";
export const [LEFT, TOP] = [72, 720];

/** Words at this distance from the left and the foot, after any other operators. */
export const text = (x: number, y: number, words: string, before = "") =>
  `q BT /F 10 Tf ${before} ${x} ${y} Td (${words.replace(/[()\\]/g, "\\$&")}) Tj ET Q\n`;

/** Lines from the top down. An empty one leaves a gap. */
export const lines = (all: readonly string[], x = LEFT, y = TOP) =>
  all.map((line, at) => (line ? text(x, y - at * 12, line) : "")).join("");

const glyphs: string[] = [];

/** Glyphs from left to right, ending at this edge. One that is null has no name. */
export function drawn(right: number, y: number, shown: readonly (string | null)[]) {
  const codes = shown.map((glyph) => {
    if (glyph === null) return 33;
    if (!glyphs.includes(glyph)) glyphs.push(glyph);
    return 128 + glyphs.indexOf(glyph);
  });
  const width = shown.reduce((sum, glyph) => sum + (glyph === null ? 3 : 6), 0);
  return `BT /A 10 Tf ${right - width} ${y} Td <${Buffer.from(codes).toString("hex")}> Tj ET\n`;
}

/** @param pages What each page draws. */
export function pdfOf(...pages: string[]): Buffer {
  const stream = (content: string) => `<</Length ${content.length}>>stream\n${content}\nendstream`;
  const names = glyphs.map(
    (glyph, at) =>
      `<${(128 + at).toString(16)}><${Buffer.from(glyph, "utf16le").swap16().toString("hex")}>`,
  );
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + at * 2} 0 R`).join(" ")}]/MediaBox[0 0 594 792]/Resources<</Font<</F<<${FONT}>>/A<<${FONT}/ToUnicode 3 0 R/FirstChar 33/LastChar 255/Widths[300${" 600".repeat(222)}]>>>>>>>>`,
    stream(
      `begincmap 1 begincodespacerange<00><ff>endcodespacerange ${names.length} beginbfchar ${names.join(" ")} endbfchar endcmap`,
    ),
    ...pages.flatMap((page, at) => [
      `<</Type/Page/Parent 2 0 R/Contents ${5 + at * 2} 0 R>>`,
      stream(page),
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>`, "latin1");
}

/** Each paragraph wrapped to the line, with a gap after it. */
export const wrapped = (paragraphs: readonly string[], width = 75) =>
  paragraphs.flatMap((paragraph) => [
    ...(paragraph.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, "g")) ?? []),
    "",
  ]);

export const CONTRACT_PDF = pdfOf(
  lines(
    wrapped([
      "SERVICES AGREEMENT",
      'This Agreement is made between Acme Ltd (the "Supplier") and Birch Ltd (the "Customer").',
      "1. Fees",
      "1.1 The Customer shall pay each invoice within thirty (30) days of its date.",
    ]),
  ),
  lines(
    wrapped([
      "2. Changes",
      "2.1 The Supplier may change the Fees at any time without notice to the Customer, as Clause 9 provides.",
    ]),
  ),
);
