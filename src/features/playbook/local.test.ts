import { describe, expect, it } from "vitest";
import { builtInDraft, EVERY_DRAFT } from "../../../tests/support/drafts.ts";
import { typed } from "../../../tests/support/typed.ts";
import { understand } from "../../core/contract/contract.ts";
import { profileOf } from "../../core/contract/profile.ts";
import { settingOf } from "../../core/contract/setting.ts";
import { partiesOf, sidesOf } from "../../core/contract/sides.ts";
import { builtInNames, builtInPlaybook } from "../../library/built-in-playbooks.ts";
import { typedLines } from "../draft/typed-lines.ts";
import { proverFor } from "../review/unverified.ts";
import { inCountry } from "./country.ts";
import { readPlaybook } from "./read-playbook.ts";
import { ruleFor } from "./role-fields.ts";
import { suggestPlaybook } from "./suggest.ts";

const all = await Promise.all(
  (await builtInNames()).map(async (name) => ({ name, playbook: await builtInPlaybook(name) })),
);
const named = (wanted: string) => all.find(({ name }) => name === wanted)!.playbook;

/** For each party in turn. */
function suggestedFor(...paragraphs: string[]) {
  const contract = understand(typed(...paragraphs));
  const profile = { ...profileOf(contract), ...settingOf(contract.lines) };
  return partiesOf(contract).map((us) => suggestPlaybook(all, profile, us)?.name);
}

const SIDES: Record<string, string[]> = {
  "property-sale": ["sale-buyer", "sale-seller"],
  lease: ["lease-landlord", "lease-tenant"],
  "commercial-lease": ["commercial-lease-landlord", "commercial-lease-tenant"],
  "joint-development": ["joint-development-builder", "joint-development-owner"],
  construction: ["construction-contractor", "construction-employer"],
  employment: ["employment-employee", "employment-employer"],
};

describe("a draft", () => {
  const drafts = EVERY_DRAFT.filter(
    ({ cast, answers }) => answers.language !== "en" && (cast === "woman" || cast === undefined),
  );
  it.each(drafts)("$name gets the playbooks of its kind", ({ answers }) => {
    const { kind, language, country } = answers;
    // The answers of every Arabic draft are typed for Dubai.
    const city = country === "eg" ? "الجيزة" : country === "sa" ? "جدة" : "دبي";
    const lines = typedLines(builtInDraft(answers)).map(({ text }) => text.replaceAll("دبي", city));
    const local = suggestedFor(...lines).filter((name) => /^(?:iran|arab)-/.test(name ?? ""));
    const prefix = language === "fa" ? "iran" : "arab";

    if (country) expect(settingOf(understand(typed(...lines)).lines).country).toBe(country);
    // A general lease may be for a home or for a business.
    if (country || kind !== "lease")
      expect(local.sort()).toEqual((SIDES[kind] ?? []).map((side) => `${prefix}-${side}`));
    else expect(local).toHaveLength(2);
  });
});

it.each([
  [
    ["iran-sale-seller", "iran-sale-buyer"],
    "قولنامه",
    "فروشنده: آقای بهرام صدری فرزند حسین",
    "خریدار: خانم مریم کاظمی فرزند علی",
    "مورد معامله شش دانگ یک قطعه زمین به پلاک ثبتی ۱۲ است و ثمن نقداً پرداخت شد.",
  ],
  [
    ["general-fa-provider", "general-fa-buyer"],
    "مبایعه‌نامه خودرو",
    "فروشنده: آقای بهرام صدری فرزند حسین",
    "خریدار: خانم مریم کاظمی فرزند علی",
    "مورد معامله یک دستگاه خودرو به شماره شاسی ۱۲ است که در منزل خریدار تحویل می‌شود.",
  ],
  [
    ["iran-commercial-lease-landlord", "iran-commercial-lease-tenant"],
    "اجاره‌نامه",
    "موجر: آقای بهرام صدری فرزند حسین",
    "مستأجر: خانم مریم کاظمی فرزند علی",
    "مورد اجاره یک باب مغازه برای فروش کالای ورزشی است و سرقفلی دریافت نشده است.",
  ],
  [
    ["iran-sale-seller", "iran-sale-buyer"],
    "مبایعه‌نامه",
    "فروشنده: آقای بهرام صدری فرزند حسین",
    "خریدار: خانم مریم کاظمی فرزند علی",
    "مورد معامله باغی در دماوند است.",
  ],
  [
    ["iran-commercial-lease-landlord", "iran-commercial-lease-tenant"],
    "قرارداد اجاره",
    "موجر: آقای بهرام صدری فرزند حسین",
    "مستأجر: خانم مریم کاظمی فرزند علی",
    "مورد اجاره یک کارگاه نجاری است.",
  ],
  [
    ["general-ar-buyer", "general-ar-provider"],
    "عقد صيانة مولدات",
    "الطرف الأول: شركة النيل العقارية (العميل)",
    "الطرف الثاني: شركة الأفق للطاقة (المقاول)",
    "يفحص المقاول المولدات، ويصلح المقاول أعطالها، ويقدم المقاول تقريراً بذلك.",
  ],
  [
    ["arab-employment-employer", "arab-employment-employee"],
    "عقد عمل",
    "الطرف الأول: شركة الأفق للبيانات",
    "الطرف الثاني: السيد خالد يوسف النجار",
    "يعمل الطرف الثاني لدى الطرف الأول بوظيفة محاسب براتب شهري.",
  ],
  [
    ["arab-lease-tenant", "arab-lease-landlord"],
    "عقد إيجار شقة",
    "الطرف الأول: السيدة منى عادل (المستأجرة)",
    "الطرف الثاني: السيد خالد يوسف (المؤجر)",
  ],
  [
    ["general-ar-provider", "general-ar-buyer"],
    "عقد إيجار شقة",
    "الطرف الأول: السيد طارق حسن (المؤجر)",
    "الطرف الثاني: السيد خالد يوسف (المستأجر)",
    "تختص محاكم الكويت بكل نزاع.",
  ],
])("suggests %s for %s", (names, ...paragraphs) => {
  expect(suggestedFor(...paragraphs)).toEqual(names);
});

it.each([
  ["sa", "يخضع العقد لأنظمة المملكة العربية السعودية. ويقيم العامل في القاهرة وراتبه بالجنيه."],
  ["ae", "تختص محاكم دبي بكل نزاع."],
  ["eg", "الأجرة ألف جنيه، والمستأجر سعودي الجنسية."],
  ["ae", "This Agreement is governed by the laws of the United Arab Emirates."],
  ["ir", "اجاره‌بها ماهانه ده میلیون تومان است."],
  ["other", "الأجرة مائة دينار في الشهر."],
  ["other", "الثمن ألف درهم مغربي."],
  [undefined, "الأجرة ألف ريال، ولا يُسأل أحد عن القوة القاهرة."],
  [undefined, "يقيم البائع في الرياض، ويقيم المشتري في دبي."],
  [undefined, "يخضع العقد للقانون المصري. وتختص محاكم دبي بكل نزاع."],
])("finds the country %s in %s", (country, text) => {
  expect(settingOf(understand(typed(text)).lines).country).toBe(country);
});

it("knows a party by its label and its role together", () => {
  const contract = understand(
    typed("بين كل من:", "السيد طارق حسن (طرف أول بائع)", "السيد خالد يوسف (طرف ثاني مشتري)"),
  );
  expect(sidesOf(contract, "الطرف الثاني (المشتري)")?.us).toContain("مشتري");
});

it("asks for no interest in Saudi Arabia", () => {
  const arabic = all.filter(({ playbook }) => playbook.language === "ar");
  const onInterest = (country: "sa" | "eg") =>
    arabic
      .flatMap(({ playbook }) => inCountry(playbook, country).rules)
      .filter(({ topic, measure }) => topic === "interest" || measure === "late-interest");

  expect(onInterest("eg")).toHaveLength(3);
  expect(onInterest("sa").map(({ position }) => position)).toEqual([
    expect.stringMatching(/^لا فائدة/),
  ]);
});

it("gives a role one country's rules and articles, and none where the country is unclear", () => {
  const sent = (country?: "sa" | "eg") =>
    inCountry(named("arab-sale-buyer"), country).rules.map(ruleFor);

  expect(sent("sa").flatMap(({ onlyInCountries = [] }) => onlyInCountries)).toEqual(["sa"]);
  expect(sent("sa").flatMap(({ law = [] }) => law)).toContainEqual(
    expect.objectContaining({ article: "179" }),
  );
  expect(sent("eg").filter(({ law }) => law)).toEqual([]);
  expect(sent().filter(({ onlyInCountries, law }) => onlyInCountries ?? law)).toEqual([]);
});

it.each([
  ["iran-sale-buyer", "ir", "طبق ماده ۲۳۰ قانون مدنی دادگاه آن را تغییر نمی‌دهد.", 0],
  ["iran-sale-buyer", "ir", "طبق مواد ۳۹۰ و ۳۹۱ قانون مدنی فروشنده ضامن است.", 0],
  ["iran-sale-buyer", "ir", "طبق ماده ۲۳۱ قانون مدنی دادگاه آن را تغییر نمی‌دهد.", 1],
  ["iran-lease-tenant", "ir", "طبق ماده ۴ قانون روابط موجر و مستأجر ودیعه مسترد می‌شود.", 0],
  ["arab-sale-buyer", "sa", "للمحكمة إنقاصه وفق المادة 179 من نظام المعاملات المدنية.", 0],
  ["arab-sale-buyer", "eg", "للمحكمة إنقاصه وفق المادة 179 من نظام المعاملات المدنية.", 1],
  ["arab-sale-buyer", "sa", "للمحكمة إنقاصه وفق المادة 179 من القانون المدني.", 1],
] as const)("with %s in %s, %s has %i unverified", (name, country, advice, count) => {
  const playbook = inCountry(named(name), country);
  const retainer = { client: "", instructions: "", language: "en" as const, playbook };
  const { prove, unverified } = proverFor({
    contract: understand(typed("Sale")),
    review: { retainer: { ...retainer, confirmed: [], sendsAll: true } },
  });
  prove(advice);
  expect(unverified()).toHaveLength(count);
});

it.each([
  ["country: SA", undefined],
  ["country: [eg, other]", undefined],
  ["country: []", "missing-field"],
  ["country: Saudi Arabia", "not-a-choice"],
  ["law: [{ statute: Civil Code, articel: 5 }]", "unknown-field"],
])("reads a rule with %s as %s", (field, code) => {
  const reading = readPlaybook(`name: Ours\nrules:\n  - title: A\n    position: B\n    ${field}`);
  if (code)
    expect(reading).toMatchObject({
      problems: expect.arrayContaining([expect.objectContaining({ code, line: 5 })]),
    });
  else expect(reading).toHaveProperty("playbook");
});
