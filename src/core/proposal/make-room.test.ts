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

const TERMS = [
  ...["1. Work", "1.1 The work is done as Clause 3.2 says.", "2. Fees", "2.1 Fees are due."],
  ...["2.2 Tax is extra.", "3. Term", "3.1 It lasts a year.", "3.2 Clause 2.2 survives."],
];

it("goes where the lawyer says, and the later numbers and references follow", () => {
  expect(withClauses(TERMS, { ...ONE, after: "b1", isFixed: true })).toEqual([
    ...["1. Work", "1.1 The work is done as Clause 4.2 says.", "2. Cover", `2.1 ${ONE.text}`],
    ...["3. Fees", "3.1 Fees are due.", "3.2 Tax is extra."],
    ...["4. Term", "4.1 It lasts a year.", "4.2 Clause 3.2 survives."],
  ]);
});

it("goes between two sub-clauses", () => {
  expect(withClauses(TERMS, { ...ONE, after: "b4", isFixed: true }).slice(3)).toEqual([
    ...["2.1 Fees are due.", `2.2 ${ONE.text}`, "2.3 Tax is extra."],
    ...["3. Term", "3.1 It lasts a year.", "3.2 Clause 2.3 survives."],
  ]);
});

it("renumbers Persian sub-clauses that have their own number first", () => {
  const lines = [
    ...["ماده ۱- موضوع", "۱-۱ موضوع این قرارداد خدمات است.", "۲-۱ پرداخت مطابق ماده ۲ است."],
    ...["ماده ۲- پرداخت", "۱-۲ کارفرما مبلغ را می‌پردازد.", "۲-۲ مالیات با پیمانکار است."],
  ];
  const text = "پیمانکار بیمه می‌گیرد.\nرسید آن را به کارفرما می‌دهد.";

  expect(
    withClauses(lines, { heading: "بیمه", text, after: "b1", isFixed: true }).slice(2),
  ).toEqual([
    ...["۲-۱ پرداخت مطابق ماده ۳ است.", "ماده ۲- بیمه", "۱-۲ پیمانکار بیمه می‌گیرد."],
    ...["۲-۲ رسید آن را به کارفرما می‌دهد.", "ماده ۳- پرداخت"],
    ...["۱-۳ کارفرما مبلغ را می‌پردازد.", "۲-۳ مالیات با پیمانکار است."],
  ]);
});

it("numbers on in Roman numerals", () => {
  const lines = ["I", "II", "III"].flatMap((number) => [`ARTICLE ${number} WORK`, "It is done."]);

  expect(withClauses(lines, { ...ONE, after: "b3", isFixed: true }).slice(4)).toEqual([
    ...["ARTICLE III COVER", ONE.text, "ARTICLE IV WORK", "It is done."],
  ]);
});

it.each([
  ["البند العاشر", "البند الحادي عشر", "البند الثاني عشر"],
  ["الحادي عشر:", "الثاني عشر:", "الثالث عشر:"],
])(
  "goes before an Arabic clause on copies whose number stands alone, after %s",
  (first, second, third) => {
    const [work, copies] = [
      "يلتزم المورد بالعمل في موعده.",
      "حُرر هذا العقد من نسختين، بيد كل طرف نسخة.",
    ];
    const text = "يلتزم كل طرف بالتأمين.";

    expect(withClauses([first, work, second, copies], { heading: "", text })).toEqual([
      ...[first, work, second, text, third, copies],
    ]);
  },
);

it("keeps one dash where a tatweel is typed for it", () => {
  const lines = [
    "ماده ۱ ـ موضوع",
    "پیمانکار کار را انجام می‌دهد.",
    "ماده ۲ ـ نسخ قرارداد",
    "این قرارداد در دو نسخه تنظیم شد.",
  ];
  const clause = { heading: "بیمه", text: "هر طرف باید بیمه بگیرد." };

  expect(withClauses(lines, clause).slice(2, 5)).toEqual([
    "ماده ۲ ـ بیمه",
    clause.text,
    "ماده ۳ ـ نسخ قرارداد",
  ]);
});
