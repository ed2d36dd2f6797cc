import { expect, it } from "vitest";
import { item, p, snapshotOf } from "../../../tests/support/build.ts";
import { addressOf, findClauses } from "./outline.ts";

it("addresses automatic numbers as a lawyer would, sub-clauses and plain paragraphs included", async () => {
  const snapshot = await snapshotOf([
    p("Title"),
    p(item(0), "Fees"),
    p(item(1), "Pay"),
    p(item(2), "rent"),
    p("and more."),
    p(item(0), "Term"),
  ]);

  expect(snapshot.blocks.map((_, index) => addressOf(snapshot, index))).toEqual([
    "",
    "1",
    "1.1",
    "1.1(a)",
    "1.1(a)",
    "2",
  ]);
  expect(findClauses(snapshot, "Section 1.")).toEqual([{ address: "1", first: 1, last: 4 }]);
});

it.each([
  [["ماده ۱ - موضوع", "۱-۱ متن", "تبصره ۱: متن", "ماده ۲ - مدت"], "ماده 1"],
  [["المادة الأولى: التمهيد", "نص", "(أ) نص", "المادة الثانية: المدة"], "المادة الأولى"],
  [["Article I Fees", "1.1 Pay", "(a) rent", "Article II Term"], "Article I"],
])("reads typed numbers in %j", async (texts, address) => {
  const snapshot = await snapshotOf(texts.map((text) => p(text)));

  expect(findClauses(snapshot, address)).toMatchObject([{ first: 0, last: 2 }]);
});
