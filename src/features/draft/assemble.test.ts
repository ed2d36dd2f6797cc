import { expect, it } from "vitest";
import {
  answersFor,
  builtInDraft,
  EVERY_DRAFT,
  EVERY_TEMPLATE,
} from "../../../tests/support/drafts.ts";
import { builtInTemplates } from "../../library/built-in-templates.ts";
import type { Country } from "../../core/language/countries.ts";
import type { DraftAnswers, PartyAnswers } from "./answers.ts";
import { assemble, blanksIn } from "./assemble.ts";
import { PRACTICE, SIDES, TERM_TYPES, type Kind } from "./kinds.ts";
import { typedLines } from "./typed-lines.ts";
import { outlineOf } from "./outline.ts";

const textOf = (answers: DraftAnswers): string =>
  typedLines(builtInDraft(answers))
    .map(({ text }) => text)
    .join("\n");

const local = (kind: Kind, country: Country, changed: Partial<DraftAnswers>): DraftAnswers => ({
  ...answersFor(kind, PRACTICE[country].language, 0, false, country),
  ...changed,
});

it.each(EVERY_DRAFT)("$name has no markup, and blanks only for what is missing", (one) => {
  const [draft, { answers, cast }] = [builtInDraft(one.answers), one];
  expect(textOf(answers)).not.toMatch(/[{}¹²]| {2}|\.\./);
  expect(draft.clauses.length).toBeGreaterThanOrEqual(10);
  if (answers.kind !== "other") {
    expect(blanksIn(draft).length === 0).toBe(cast !== undefined);
    expect(draft.clauses.filter(({ paragraphs }) => paragraphs[0].startsWith("["))).toEqual([]);
  }
});

it.each(EVERY_TEMPLATE)(
  "$kind $language $country states every description, and differs by side",
  ({ kind, language, country }) => {
    const names = builtInTemplates(kind, language, country).terms.filter(
      (term) => TERM_TYPES[term] === "text",
    );
    const terms = Object.fromEntries(names.map((term) => [term, `<${term}>`]));
    const texts = SIDES.map((side) =>
      textOf({ ...answersFor(kind, language, side, false, country), terms }),
    );
    expect(names.filter((term) => texts.some((text) => !text.includes(`<${term}>`)))).toEqual([]);
    expect(texts[0] === texts[1]).toBe(kind === "other");
  },
);

it.each(EVERY_TEMPLATE.filter(({ language, kind }) => language === "ar" && kind !== "other"))(
  "$kind $country has no masculine verb before a woman's role",
  ({ kind, country }) => {
    const { roles, feminine = [] } = builtInTemplates(kind, "ar", country);
    for (const side of SIDES) {
      const text = textOf(answersFor(kind, "ar", side, true, country, "woman"));
      expect(text).not.toMatch(new RegExp(`\\s[وف]?ي\\S+ (?:${feminine.join("|")})`));
      expect(text).not.toMatch(new RegExp(`(?:${roles.join("|")})(?!\\p{L})`, "u"));
    }
  },
);

const [MAN, WOMAN] = [
  { type: "man", name: "خالد" },
  { type: "woman", name: "منى" },
] as const;

it.each<[PartyAnswers, string[]]>([
  [MAN, ["السيد/ خالد، وجنسيته", "المقيم في", "إليه فيما بعد بـ«البائع»", "باع البائع إلى"]],
  [WOMAN, ["السيدة/ منى، وجنسيتها", "المقيمة في", "باعت البائعة إلى المشتري،", "وبأنها لم تتصرف"]],
  [{ name: "السيدة منى" }, ["الأول: السيدة منى، وتحمل", "التزمت بردّ"]],
  [{ type: "company" }, ["ومقرها", "ويمثلها", "إليها فيما بعد بـ«البائع»", "التوقيع والختم"]],
  [{ type: "company", signatory: "السيدة ليلى" }, ["وتمثلها في هذا العقد", "المفوّضة بالتوقيع"]],
  [{ ...MAN, others: [WOMAN] }, ["وهما متضامنان", "ثلاث (3) نسخ أصلية"]],
  [{ ...WOMAN, others: [WOMAN] }, ["وهما متضامنتان", "باع البائع إلى"]],
  [{ ...WOMAN, others: [WOMAN, WOMAN] }, ["وهن متضامنات"]],
  [{ ...WOMAN, others: [WOMAN, MAN] }, ["وهم متضامنون"]],
])("agrees with the party's gender and number: %#", (seller, phrases) => {
  const text = textOf(local("property-sale", "sa", { parties: [seller, MAN] }));
  expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
});

it("asks for the details that custom needs, and states the rest only if given", () => {
  const parties = [{ type: "woman", phone: "۰۲۱" }, { type: "company" }] as const;
  const draft = builtInDraft(local("lease", "ir", { parties }));
  expect(draft.preamble.slice(1, 3).map(({ text }) => text.match(/\[.*?\]|تلفن ۰۲۱/g))).toEqual([
    ["[نام موجر]", "[نام پدر موجر]", "[شناسه یا کد ملی موجر]", "[نشانی موجر]", "تلفن ۰۲۱"],
    ["نام", "شناسه یا کد ملی", "شمارهٔ ثبت", "نشانی", "صاحب امضا", "سمت صاحب امضا"].map(
      (label) => `[${label} مستأجر]`,
    ),
  ]);
});

it.each([
  ["lease", "ir", {}, "در ۱۴ (چهارده) ماده و ۲ (دو) نسخه"],
  ["lease", "ir", { "extra-copies": "۱" }, "و ۳ (سه) نسخه"],
  ["employment", "ir", {}, "در ۱۱ (یازده) ماده و ۴ (چهار) نسخه"],
  ["employment", "eg", {}, "في ثلاثة عشر (13) بنداً ومن أربع (4) نسخ أصلية"],
  ["employment", "sa", {}, "ومن نسختين أصليتين"],
] as const)("counts the articles left, and the copies: %s %s %j", (kind, country, terms, words) => {
  const answers = local(kind, country, { terms });
  const template = builtInTemplates(kind, answers.language, country);
  const outline = outlineOf(template, answers).slice(0, -1);
  expect(assemble(template, answers, outline).closing).toContain(words);
});

it.each([
  ["lease", "ir", { "start-date": "1403/01/01", duration: "1 year" }, "تا تاریخ ۳۰ اسفند ۱۴۰۳"],
  ["lease", "eg", { "start-date": "2027-01-31", duration: "1 month" }, "وتنتهي في 28 فبراير 2027"],
  ["lease", "eg", { "start-date": "2027-03-01", duration: "9 working days" }, "[تاريخ الانتهاء]"],
  ["lease", "eg", { date: "2027-02-15" }, "في يوم الاثنين الموافق 15 فبراير 2027"],
  ["lease", "sa", { rent: "9000 ريال" }, "9,000 ريال سعودي (فقط تسعة آلاف ريال سعودي لا غير)"],
  ["lease", "sa", { "rent-increase": "5%" }, "الرياض.\n4.3 في غير ذلك النطاق"],
  ["lease", "ir", { rent: "۰ ریال" }, "رهن کامل"],
  ["commercial-lease", "ir", { "key-money": "۰ ریال" }, "هیچ وجهی بابت سرقفلی نپرداخته"],
  ["commercial-lease", "ir", {}, "[مبلغ سرقفلی]"],
  ["joint-development", "ir", { "owner-share": "55%" }, "سهم سازنده چهل و پنج درصد (۴۵٪)"],
  ["property-sale", "ae", { area: "140 m2" }, "بمساحة 140 متراً مربعاً"],
  ["property-sale", "ae", { price: "900" }, "وقدره [باقي الثمن]"],
  [
    "property-sale",
    "ae",
    { price: "900.30", "down-payment": "100.10", "delivery-payment": "200.20" },
    "الباقي، وقدره 600 درهم",
  ],
] as const)("words what follows from the answers: %s %s %j", (kind, country, terms, words) => {
  expect(textOf(local(kind, country, { terms }))).toContain(words);
});

it("heads a country's Arabic clauses with ordinals, and cites them in the genitive", () => {
  const answers = local("lease", "eg", {});
  const template = builtInTemplates("lease", "ar", "eg");
  const outline = outlineOf(template, answers);
  const added = Array.from({ length: 10 }, (_, at) => ({ ...outline[0], id: String(at) }));
  const text = typedLines(assemble(template, answers, [...added, ...outline]))
    .map((line) => line.text)
    .join("\n");
  for (const words of ["البند الأول:", "البند الحادي عشر:", "البند الحادي والعشرون: الإخلاء"])
    expect(text).toContain(words);
  expect(text).toContain("بعد تنفيذ البند الحادي والعشرين،");
});

it.each([
  ["١٢٬٠٠٠٫٥٠", /\d/, ["١٢٬٠٠٠٫٥٠ جنيه", "\n٢.١ ", "٢٩ فبراير ٢٠٢٨", "٧٫٥٪", "(١٦) بنداً"]],
  ["12,000.50", /[٠-٩]/, ["12,000.50 جنيه", "\n2.1 ", "29 فبراير 2028", "7.5%", "(16) بنداً"]],
])("writes an Arabic draft in one set of digits: %s", (rent, others, phrases) => {
  const terms = { rent, "start-date": "١ مارس ٢٠٢٧", duration: "سنة", "rent-increase": "٧٫٥٪" };
  const text = textOf(local("lease", "eg", { terms }));
  expect(text).not.toMatch(others);
  expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
});

it.each([
  ["fa", "جمهوری اسلامی ایران", ["۴ (چهار) نسخه", "ادارهٔ کار محل"]],
  ["ar", "القانون المصري", ["أربع (4) نسخ", "[المؤهل]", "[الرقم التأميني]", "الرقم القومي 2"]],
  ["ar", "دولة الكويت", ["نسختين أصليتين", "بطاقة الهوية رقم 2"]],
] as const)("meets the formalities of the governing law: %s %s", (language, law, phrases) => {
  const parties = [{}, { ...MAN, id: "27803150101234" }] as const;
  const text = textOf({ ...answersFor("employment", language, 0, false), parties, terms: { law } });
  expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
});

it("speaks of no balance when the price is paid on signing", () => {
  const terms = { price: "900", "down-payment": "900" };
  expect(textOf(local("property-sale", "eg", { terms }))).not.toMatch(/الباقي|امتياز/);
});
