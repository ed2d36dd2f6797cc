import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Decimal } from "decimal.js";
import { readFigure } from "../../src/core/document/tables/figure.ts";
import { statementOn } from "../../src/core/document/tables/from-pages.ts";
import { linesOf, phrasesOf, type Fragment } from "../../src/core/document/tables/lines.ts";
import { audit, isComplete } from "../../src/features/audit/audit.ts";
import { openPdf, textLayerOf } from "../../src/hosts/files/pdf.ts";

// Alters each figure of the corpus's invoices in turn, in the text layer, and reads the tables afresh.

/** A price, an amount or a tax has cents, and a quantity is whole. A rate of tax or discount is neither. */
const FIGURE =
  /(?<![\d.,/])(?:\d[\d,]*[.,]\d{2}(?:\d\d)?(?![\d.,/]|\s?%)|^\d{1,3}(?= \p{L}+(?:²|\(s\))?$|$))/gu;
/** The first and last lines of the bill proper, which leaves out addresses and bank details. */
const BILL = /Nettopreis|Quantity|Balance Due/;
const END = /Seite 3|Notes\b(?!: \w)|Please use/;

export const WAYS: Record<string, (value: Decimal) => Decimal> = {
  "One digit changed": (value) => value.plus(value.gte(100) ? 10 : 1),
  "Raised by 13.7%": (value) => Decimal.max(value.times(1.137), value.plus(1)),
};

export interface Alteration {
  readonly file: string;
  readonly way: string;
  readonly figure: string;
  readonly outcome: "found" | "wrong size" | "several findings" | "not checked" | "clean";
}

type Lines = Fragment[][];

async function linesIn(file: string): Promise<Lines[]> {
  const pdf = await openPdf(readFileSync(file), textLayerOf);
  const pages: Lines[] = [];
  for (let page = 1; page <= pdf.count; page++)
    pages.push(linesOf((await pdf.textOn(page))!).map((line) => [...phrasesOf(line)]));
  await pdf.close();
  return pages;
}

function figuresIn(pages: Lines[]) {
  const lines = pages.flat();
  const wordsOf = (line: Fragment[]) => line.map(({ text }) => text).join(" ");
  const bill = lines.slice(
    lines.findIndex((line) => BILL.test(wordsOf(line))),
    lines.findIndex((line) => END.test(wordsOf(line))),
  );
  return bill.flatMap((line) =>
    line.flatMap((phrase, at) => {
      const [text, next] = [phrase.text, line[at + 1]?.text ?? ""];
      // A percentage that has no sign, the number of a line or a page, and a remark under an item.
      const isRate =
        /^[\d.]+ [\d.]+%$/.test(text) ||
        next === "$ 150.00" ||
        (/^Umsatz/.test(line[0].text) && /^\d+$/.test(text));
      const isAside =
        (at === 0 && /^\d$/.test(text)) || /^Seite|Bruttopreis|^Abschlag:/.test(wordsOf(line));
      return isAside || isRate
        ? []
        : [...phrase.text.matchAll(FIGURE)].map((match) => ({ phrase, match, line }));
    }),
  );
}

/**
 * The size is right if it is the change itself, or what the change makes of its line's amount: the
 * change times the other factor, less any discount.
 */
function sizesOf(change: Decimal, old: Decimal, line: Fragment[]): Decimal[] {
  const others = line.flatMap(({ text }) => readFigure(text)?.value.abs() ?? []);
  return [
    change,
    ...others.map((other) => change.times(other).div(old)),
    ...others.map((other) => change.times(other)),
  ];
}

export async function alterations(folder: string): Promise<Alteration[]> {
  const results: Alteration[] = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".pdf"))) {
    const pages = await linesIn(path.join(folder, file));
    for (const { phrase, match, line } of figuresIn(pages))
      for (const [way, alter] of Object.entries(WAYS)) {
        const { value, places, decimalMark = "." } = readFigure(match[0])!;
        const altered = alter(value).toDecimalPlaces(places);
        const digits = altered.toFixed(places).replace(".", decimalMark);
        const text =
          phrase.text.slice(0, match.index) +
          digits +
          phrase.text.slice(match.index + match[0].length);
        const result = audit(
          statementOn(
            pages.map((lines) => ({
              isScanned: false,
              lines: lines.map((one) =>
                one.map((own) => (own === phrase ? { ...own, text } : own)),
              ),
            })),
          ),
        );
        const [finding, another] = result.findings;
        const isRight = sizesOf(altered.minus(value), value, line).some(
          (size) => finding && size.minus(new Decimal(finding.difference).abs()).abs().lte(0.02),
        );
        const outcome = another
          ? "several findings"
          : finding
            ? isRight
              ? "found"
              : "wrong size"
            : isComplete(result)
              ? "clean"
              : "not checked";
        results.push({ file, way, figure: `${phrase.text} → ${text}`, outcome });
      }
  }
  return results;
}
