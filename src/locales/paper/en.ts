export const paper = {
  fault: "{{name}}: {{cause}}",
  noRedline:
    "A PDF cannot take tracked changes. Copy the wording, or send the report. For a redline, ask the other side for the Word file.",
  shown:
    "This is the text of the PDF, without its layout. You can check it, ask about it and review it, but not change it.",
  page: "Page {{page, number}}",
  reading: "Reading {{name}}…",
  readingScan: "Reading {{name}} from pictures: page {{page, number}} of {{pages, number}}…",
  unreadable: {
    empty: "This file has no text.",
    "too-large":
      "This file is too large. The limits are 100 MB, 10 MB for text or Markdown, and 2 MB for a CSV.",
    "too-many-pages":
      "This PDF has too many pages. The limit is 1,500, of which 150 may be scans. Split it, or use the pages that matter.",
    "too-many-cells": "This file is too long. The limit is 100,000 paragraphs and cells.",
    unsupported:
      "This kind of file cannot be read. Use a Word document (.docx), a PDF, text (.txt), Markdown (.md), an .xlsx workbook or a CSV.",
    "not-utf8":
      "This file is not text in UTF-8: it has another encoding, such as UTF-16 or Windows-1256, or is not text at all. Save it again as UTF-8.",
  },
};
