import { describe, expect, it } from "vitest";
import type { LanguageCode } from "../../../core/language/language.ts";
import { proverOf } from "./prove.ts";

const TERMS = [
  { en: "Buyer", fa: "خریدار", ar: "المشتري" },
  { en: "Seller", fa: "فروشنده", ar: "البائع" },
];
const TEXTS = {
  en: "4.2 The Buyer shall pay the Seller 5,000 dollars within thirty (30) days of 1 March 2027, and may not set off any sum under clause 7.1(b) without the Seller's consent.",
  fa: "۴.۲ خریدار باید ظرف سی (۳۰) روز از ۱ مارس ۲۰۲۷ مبلغ ۵٬۰۰۰ دلار به فروشنده بپردازد و نمی‌تواند بدون رضایت فروشنده هیچ مبلغی را طبق بند ۷.۱(b) تهاتر کند.",
  ar: "4.2 يدفع المشتري للبائع 5,000 دولار خلال ثلاثين (30) يوماً من 1 مارس 2027، ولا يجوز له إجراء المقاصة بموجب البند 7.1(b) دون موافقة البائع.",
};
const FAULTS: Record<LanguageCode, [was: string, now: string][]> = {
  en: [
    ["5,000", "50,000"],
    ["dollars", "euros"],
    ["thirty", "sixty"],
    ["days", "months"],
    ["March", "May"],
    [" 2027", ""],
    ["7.1", "1.7"],
    ["(b)", "(c)"],
    ["4.2 ", ""],
    ["not ", ""],
    ["without", "with"],
    ["shall", "shall not"],
    ["pay the Seller", "pay the Buyer"],
  ],
  fa: [
    ["۵٬۰۰۰", ""],
    ["دلار", "ریال"],
    ["(۳۰)", "(۳۱)"],
    ["روز", "روز کاری"],
    ["۲۰۲۷", "۲۰۲۸"],
    ["نمی‌تواند", "می‌تواند"],
    ["بپردازد", "نپردازد"],
    ["بدون", "با"],
    ["رضایت فروشنده", "رضایت"],
  ],
  ar: [
    ["5,000", "500"],
    ["ثلاثين (30) يوماً", "شهرين"],
    ["1 مارس", "2 مارس"],
    ["ولا يجوز", "ويجوز"],
    ["دون", "بعد"],
    ["للبائع", "للمشتري"],
  ],
};

function mismatches(from: LanguageCode, to: LanguageCode, original: string, translation: string) {
  const glossary = TERMS.map((one) => ({
    kind: "term" as const,
    original: one[from],
    translation: one[to],
  }));
  return proverOf(glossary, { from, to })(original, translation).map(({ text }) => text);
}

describe.each([
  ["en", "fa"],
  ["en", "ar"],
  ["fa", "en"],
  ["fa", "ar"],
  ["ar", "en"],
  ["ar", "fa"],
] as const)("from %s into %s", (from, to) => {
  it("passes a true translation", () => {
    expect(mismatches(from, to, TEXTS[from], TEXTS[to])).toEqual([]);
  });

  it("catches each changed or dropped value", () => {
    const missed = FAULTS[to].filter(
      ([was, now]) => mismatches(from, to, TEXTS[from], TEXTS[to].replace(was, now)).length === 0,
    );
    expect(missed).toEqual([]);
  });
});

it.each([
  [
    "ar",
    "en",
    "مدة الإيجار سنة، ويُخطر قبل شهرين.",
    "The term is one year, with two months' notice.",
  ],
  ["ar", "en", "البند الثالث: يحظر التأجير من الباطن.", "Clause Three: subletting is not allowed."],
  ["ar", "fa", "ثانياً: يقر الطرفان بذلك.", "ثانیاً: طرفین به آن اقرار می‌کنند."],
  ["en", "ar", "Crown Copyright 2018", "حقوق النشر محفوظة للتاج 2018"],
  ["fa", "en", "(ب) تا ۱۴۰۳/۰۵/۰۱ معتبر است.", "(b) It is valid until 1403/05/01."],
  ["en", "fa", "Any buyer has a non-exclusive licence.", "هر مشتری مجوزی غیرانحصاری دارد."],
] as const)("allows for what %s and %s say differently: %s", (from, to, original, translation) => {
  expect(mismatches(from, to, original, translation)).toEqual([]);
});

it("wants the currency after a blank", () => {
  expect(mismatches("fa", "en", "مبلغ ..... ریال", "the sum of ..... rials")).toEqual([]);
  expect(mismatches("fa", "en", "مبلغ ..... ریال", "the sum of .....")).toEqual(["ریال"]);
});

it("lets no word in another sentence stand for a dropped negation", () => {
  const [english, persian] = ["It is so agreed. ".repeat(20), "چنین توافق شد. ".repeat(20)];
  expect(
    mismatches(
      "en",
      "fa",
      `He may not sell. ${english} It is void.`,
      `او می‌تواند بفروشد. ${persian} فاقد اثر و بلااثر است.`,
    ),
  ).toEqual(["not"]);
});

it("wants a repeated figure and an address as often as the original has them", () => {
  expect(
    mismatches("en", "fa", "10 days, then 10 days, to a@b.com.", "۱۰ روز، به a@c.com."),
  ).toEqual(["10 days", "a@b.com", "a@c.com"]);
});

it("catches a dropped non-", () => {
  expect(mismatches("en", "fa", "It is non-exclusive.", "این مجوز انحصاری است.")).toEqual([
    "non-exclusive",
  ]);
});

it.each([
  ["ar", "en", "تدفع على سنتين ونصف.", "It is paid over two and a half years.", " and a half"],
  [
    "fa",
    "en",
    "اگر رفع نشود، فسخ یک‌جانبه است.",
    "If not cured, the ending is unilateral.",
    "not ",
  ],
  ["fa", "en", "وابستگی انحصاری ندارد.", "There is no exclusive dependence.", "no "],
  ["fa", "ar", "تسلیم به غیر بدون اذن", "التسليم إلى الغير دون إذن", "دون "],
  ["fa", "ar", "حق انتقال به غیردارد/ندارد.", "يحق/لا يحق النقل للغير.", "لا "],
  ["en", "fa", 'A buyer of goods (the "Buyer").', "یک خریدار کالا («خریدار»).", "«خریدار»"],
] as const)("from %s into %s, proves %s", (from, to, original, translation, dropped) => {
  expect(mismatches(from, to, original, translation)).toEqual([]);
  expect(mismatches(from, to, original, translation.replace(dropped, ""))).not.toEqual([]);
});

it.each([
  ["NDA", "اتفاقية عدم الإفصاح", "The NDA binds.", "تسري اتفاقية عدم الإفصاح.", "عدم "],
  ["Parties", "الطرفان", "It binds the Parties.", "يلزم الطرفين.", "الطرفين"],
  [
    "Buyer",
    "المشتري",
    "Not to the Buyer unless paid.",
    "لا ينتقل إلى المشتري إلا بعد الدفع.",
    "إلا ",
  ],
])("follows the term %s into Arabic", (term, words, original, translation, dropped) => {
  const glossary = [{ kind: "term", original: term, translation: words }] as const;
  const prove = proverOf(glossary, { from: "en", to: "ar" });
  expect(prove(original, translation)).toEqual([]);
  expect(prove(original, translation.replace(dropped, ""))).not.toEqual([]);
});
