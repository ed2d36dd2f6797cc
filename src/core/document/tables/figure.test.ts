import { expect, it } from "vitest";
import { readFigure } from "./figure.ts";

it.each([
  ["1,234.50", "1234.5"],
  ["1.234,50 €", "1234.5"],
  ["1\u00A0234,50", "1234.5"],
  ["CHF 1'234.50", "1234.5"],
  ["12,34,567.00", "1234567"],
  ["(1,200.00)", "-1200"],
  [")١٢٫٥٠(", "-12.5"],
  ["-$45", "-45"],
  ["45.10-", "-45.1"],
  ["45.10 CR", "-45.1"],
  ["۱٬۲۰۰٬۰۰۰ ریال", "1200000"],
  ["۱/۲۰۰/۰۰۰", "1200000"],
  ["۱۲/۵", "12.5"],
  ["٪٣٠", "30"],
  ["500/-", "500"],
  ["3 m2", "3"],
  ["0.30000000000000004", "0.3"],
  ["123456789012345678", "123456789012345678"],
])("reads %s as %s", (text, value) => {
  expect(readFigure(text)?.value.toFixed()).toBe(value);
});

it.each([
  "Flat 12",
  "03/04/2027",
  "۱۴۰۵/۰۱/۱۵",
  "1 March",
  "1.2.3",
  "007",
  "1.2E+11",
  "1/3",
  "10-12",
  "[●]",
  "1.5m",
  "2nd",
])("finds no figure in %s", (text) => {
  expect(readFigure(text)).toBeUndefined();
});

it("reads a doubtful figure by the document's decimal mark", () => {
  expect(readFigure("1.250", ".")?.value.toFixed()).toBe("1.25");
  expect(readFigure("1.250", ",")?.value.toFixed()).toBe("1250");
});
