import { expect, it } from "vitest";
import { typed } from "../../../../tests/support/typed.ts";
import { understand } from "../contract.ts";
import { textOfExtract } from "./extracts.ts";
import { finderOf } from "./find.ts";

const CONTRACTS = {
  en: [
    "1. Fees",
    "1.1 Invoices are payable within 30 days.",
    "2. Ending",
    "2.1 Either side may terminate on notice.",
    "2.2 Accrued rights survive.",
  ],
  fa: [
    "ماده ۱- نگهداری",
    "تعمیرات اساسی با موجر است.",
    "ماده ۲- پایان",
    "هر طرف می‌تواند قرارداد را فسخ کند.",
  ],
  ar: [
    "المادة الأولى: الصيانة",
    "تكون الإصلاحات الكبرى على المؤجر.",
    "المادة الثانية: المفاتيح",
    "تسلم المفاتيح للمستأجر عند التوقيع.",
  ],
};
const find = (language: keyof typeof CONTRACTS, query: string) =>
  finderOf(understand(typed(...CONTRACTS[language])))
    .find(query)
    .map(textOfExtract);

it.each([
  ["en", "What about termination?", "may terminate"],
  ["en", "What does clause 2.2 say?", "Accrued rights"],
  ["fa", "تعمير با كيست؟", "تعمیرات اساسی"],
  ["fa", "Can it be terminated?", "فسخ"],
  ["ar", "متى يتسلم المستاجر؟", "للمستأجر"],
] as const)("finds in %s: %s", (language, query, words) => {
  expect(find(language, query)[0]).toContain(words);
});

it("finds nothing for words that only make a question", () => {
  expect(find("en", "What does the contract say about parking?")).toEqual([]);
});

it("returns only the part of a long paragraph that matters", () => {
  const filler = "The parties record some further ordinary matters here. ".repeat(30);
  const [best] = finderOf(understand(typed(`${filler}Pets are forbidden. ${filler}`)))
    .find("pets")
    .map(textOfExtract);
  expect([best.includes("Pets are forbidden."), best.length < 500]).toEqual([true, true]);
});

it("finds a sub-clause by the heading above it", () => {
  expect(find("en", "ending").join("\n")).toContain("Accrued rights");
});
