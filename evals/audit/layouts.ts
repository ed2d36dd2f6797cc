import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { parse } from "yaml";
import { isMostlyRtl } from "../../src/core/language/script.ts";
import { isComplete, type Audit } from "../../src/features/audit/audit.ts";
import { launchChromium } from "../../tests/support/browser.ts";
import { docxOf } from "../../tests/support/tables.ts";
import { tableOf } from "../table.ts";
import { printed } from "./formats.ts";
import { auditFile } from "./score.ts";

// Tables of other kinds than the generator's, each audited as it is and with one figure wrong.

const files =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ["layouts", "firms", "bills", "more-bills"].map(
        (name) => new URL(`${name}.yaml`, import.meta.url),
      );
const layouts = files.flatMap((file) => parse(readFileSync(file, "utf8"))) as {
  name: string;
  text: string;
  slips?: [right: string, wrong: string][];
}[];
const browser = await launchChromium();
const rowsOf = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));

function htmlOf(text: string, isRuled: boolean): string {
  const body = rowsOf(text).map((cells) =>
    cells.length === 1 ? `</table><p>${cells[0]}</p><table>` : `<tr><td>${cells.join("<td>")}`,
  );
  const look = isRuled ? "border: 0.5pt solid; text-align: center" : "vertical-align: top";
  return `<html dir="${isMostlyRtl(text) ? "rtl" : "ltr"}"><meta charset="utf-8"><style>@page { size: A4; margin: 15mm }
    table, p { border-collapse: collapse; font: 9pt "Liberation Sans", "Noto Sans Arabic" } table { width: ${isRuled ? "auto" : "100%"} } td { padding: 3pt 5pt; ${look} }</style><table>${body.join("")}</table>`;
}

const FORMATS: Record<string, (text: string, index: number) => Uint8Array | Promise<Uint8Array>> = {
  docx: docxOf,
  csv: (text) => new TextEncoder().encode(Papa.unparse(rowsOf(text))),
  pdf: (text, index) => printed(browser, htmlOf(text, index % 2 === 0)),
};

const brief = ({ findings }: Audit) =>
  findings
    .map(({ code, place, difference }) => `${code} ${place.row}/${place.column} ${difference}`)
    .join("; ");

const rows = [];
for (const [format, write] of Object.entries(FORMATS)) {
  let [falseFindings, complete, made, found, clean] = [0, 0, 0, 0, 0];
  for (const [index, { name, text, slips = [] }] of layouts.entries()) {
    const auditOf = async (content: string) =>
      (await auditFile(`a.${format}`, await write(content, index))).audit;
    const right = await auditOf(text);
    falseFindings += right.findings.length;
    complete += Number(isComplete(right));
    if (right.findings.length > 0) console.error(`${format} ${name}: FALSE ${brief(right)}`);
    for (const slip of slips) {
      const wrong = await auditOf(text.replace(...slip));
      const isFound = right.findings.length === 0 && wrong.findings.length === 1;
      made++;
      found += Number(isFound);
      clean += Number(wrong.findings.length === 0 && isComplete(wrong));
      if (!isFound) console.error(`${format} ${name}: ${brief(wrong) || "missed"}`);
    }
  }
  rows.push([format, layouts.length, falseFindings, complete, `${found} of ${made}`, clean]);
}
await browser.close();
console.log(
  tableOf(
    [
      "Format",
      "Layouts",
      "False findings",
      "Every line checked",
      "Slips found, as one finding",
      "Slips passed as clean",
    ],
    rows,
  ),
);
