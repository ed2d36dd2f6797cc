import { expect, it } from "vitest";
import { typed } from "../../../tests/support/typed.ts";
import { understand } from "../contract/contract.ts";
import { amended } from "../edit/amended.ts";
import { fellowAt, type NewClause } from "./clause-site.ts";
import { placeClauses } from "./place-clause.ts";

function withClauses(lines: string[], ...clauses: NewClause[]) {
  const snapshot = typed(...lines);
  return amended(
    snapshot,
    placeClauses(snapshot, clauses).flatMap((edits) => edits!),
  ).blocks.map(({ text }) => text);
}
const [ONE, TWO] = [
  { heading: "Cover", text: "Each party shall insure." },
  { heading: "Audit", text: "Each party may audit." },
];
const WORK = ["1. Work", "The Supplier shall do the work, once signed under Clause 3."];
const FEES = ["2. Fees", "The Customer shall pay the fees."];

it("goes before the signatures, and keeps their number and references to it right", () => {
  expect(
    withClauses([...WORK, ...FEES, "3. SIGNATURES", "For the Customer: ________"], ONE, TWO),
  ).toEqual([
    ...["1. Work", "The Supplier shall do the work, once signed under Clause 5.", ...FEES],
    ...["3. Cover", ONE.text, "4. Audit", TWO.text, "5. SIGNATURES", "For the Customer: ________"],
  ]);
});

it("goes before the closing words", () => {
  expect(
    withClauses(
      [...WORK, ...FEES, "AS WITNESS the hands of the parties on the date above."],
      ONE,
    ).slice(4),
  ).toEqual(["3. Cover", ONE.text, "AS WITNESS the hands of the parties on the date above."]);
});

it("takes no number that is in use", () => {
  expect(
    withClauses(
      ["1. Work. It is done.", "2. Notices. They are written. 3. Law. English law applies."],
      ONE,
    ).at(-1),
  ).toMatch(/^4\. /);
  expect(
    withClauses(["1.1 It is done.", "2.1 It is paid for.", "3.1 It is insured."], ONE, TWO).slice(
      3,
    ),
  ).toEqual([`3.2 ${ONE.text}`, `3.3 ${TWO.text}`]);
});

it.each([
  ["۳", "۴"],
  ["سه", "چهار"],
])("keeps the clause on copies last, with its count of %s articles right", (was, now) => {
  const closing = (count: string) => `این قرارداد در ${count} ماده و دو نسخه تنظیم شد.`;
  const clause = { heading: "بیمه", text: "هر طرف باید بیمه بگیرد." };

  expect(
    withClauses(
      [
        "ماده ۱ - موضوع",
        "پیمانکار کار را انجام می‌دهد.",
        "ماده ۲ - ایمنی",
        "رعایت نکات ایمنی با پیمانکار است.",
        "ماده ۳ - نسخ قرارداد",
        closing(was),
      ],
      clause,
    ).slice(4),
  ).toEqual(["ماده ۳ - بیمه", clause.text, "ماده ۴ - نسخ قرارداد", closing(now)]);
});

it("numbers on from an Arabic adverb", () => {
  const lines = ["أولاً", "ثانياً", "ثالثاً"].map(
    (number) => `${number}: يتولى المقاول صيانة مصاعد البرج.`,
  );

  expect(withClauses(lines, { heading: "", text: "يلتزم كل طرف بالتأمين." }).at(-1)).toBe(
    "رابعاً: يلتزم كل طرف بالتأمين.",
  );
});

it("takes a place outside the operative terms for none", () => {
  const contract = understand(
    typed("A title", ...WORK, ...FEES, "3. Counterparts", "It may be signed in two."),
  );

  expect(["b1", "b3", "b7"].map((block) => fellowAt(contract, block, false))).toEqual([
    undefined,
    "b2",
    undefined,
  ]);
});

it.each([
  [17, "سبع عشرة مادة", "ثماني عشرة مادة"],
  [10, "عشر مواد", "إحدى عشرة مادة"],
  [4, "أربع مواد", "خمس مواد"],
  [4, "(4) مواد", "(5) مواد"],
])("counts on from %i articles in the gender and number that Arabic needs", (count, was, now) => {
  const closing = (words: string) => `حرر هذا العقد في ${words} من نسختين.`;
  const articles = Array.from({ length: count - 1 }, (_, at) => [
    `المادة ${at + 1}: العمل`,
    "يلتزم المورد بالعمل.",
  ]);

  expect(
    withClauses([...articles.flat(), `المادة ${count}: نسخ العقد`, closing(was)], {
      heading: "التأمين",
      text: "يلتزم كل طرف بالتأمين.",
    }).at(-1),
  ).toBe(closing(now));
});
