import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { typed } from "../../../tests/support/typed.ts";
import { understand } from "../../core/contract/contract.ts";
import { sentencesOn, statementsOf, TOPIC_OF } from "../../core/contract/deal/statements.ts";
import { sidesOf } from "../../core/contract/sides.ts";
import type { ReplaceEdit } from "../../core/edit/edit.ts";
import type { Subject } from "../../core/language/deal/deal-words.ts";
import { measure } from "./measure.ts";
import type { PlaybookRule } from "./playbook.ts";

const OPENINGS = {
  en: 'Between Alder Ltd (the "Supplier") and Birch Ltd (the "Customer").',
  fa: "این قرارداد میان شرکت سپهر («پیمانکار») و شرکت بندر («کارفرما») منعقد می‌شود.",
  ar: "أبرم هذا العقد في المدينة بين شركة الأفق («المورد») وشركة الميناء («العميل»).",
};
type Language = keyof typeof OPENINGS;

function measured(
  text: string,
  rule: Omit<PlaybookRule, "title">,
  language: Language = "en",
  as = "Customer",
) {
  const contract = understand(typed(OPENINGS[language], text));
  const result = measure(contract, sidesOf(contract, as)!, { title: "Rule", ...rule });
  const edits = (result?.edits ?? []) as ReplaceEdit[];
  return {
    ...result,
    edited: edits.reduce((now, edit) => now.replace(edit.quote, edit.replacement), text),
  };
}

const PAY = {
  measure: "payment-period",
  of: "us",
  position: "At least 45 days.",
  fallbacks: ["At least 30 days.", "20 days."],
} satisfies Partial<PlaybookRule>;
const NOTICE = {
  measure: "termination-notice",
  of: "them",
  position: "At least 90 days.",
} satisfies Partial<PlaybookRule>;

it.each([
  ["60 days", "meets", undefined],
  ["45 days", "meets", undefined],
  ["two months", "meets", undefined],
  ["30 days", "fallback", 1],
  ["three weeks", "fallback", 2],
  ["19 days", "unacceptable", undefined],
  ["ten (60) days", "unacceptable", undefined],
])("ranks payment within %s", (period, status, fallback) => {
  const result = measured(`The Customer shall pay each invoice within ${period}.`, PAY);
  expect([result.status, result.fallback, result.edits?.length]).toEqual([
    status,
    fallback,
    status === "meets" ? 0 : 1,
  ]);
});

it.each([
  [
    "en",
    "The Customer shall pay within fifteen (15) calendar days.",
    "The Customer shall pay within forty-five (45) calendar days.",
  ],
  [
    "en",
    "The Customer shall pay within one month.",
    "The Customer shall pay within forty-five days.",
  ],
  [
    "fa",
    "کارفرما مبلغ را ظرف ده (۱۰) روز پرداخت می‌کند.",
    "کارفرما مبلغ را ظرف چهل و پنج (۴۵) روز پرداخت می‌کند.",
  ],
  [
    "ar",
    "يسدد العميل الفاتورة خلال سبعة (7) أيام.",
    "يسدد العميل الفاتورة خلال خمسة وأربعين (45) يوماً.",
  ],
] as const)("restates a figure in its words and digits, in %s", (language, text, edited) => {
  expect(measured(text, PAY, language).edited).toBe(edited);
});

it("compares interest over the same period, and rounds in our favour", () => {
  const rule = { measure: "late-interest", position: "At most 8% a year." } as const;
  expect(measured("Overdue sums bear interest at 1.5% per month.", rule).edited).toBe(
    "Overdue sums bear interest at 0.66% per month.",
  );
  expect(measured("Overdue sums bear interest at 0.5% per month.", rule).status).toBe("meets");
});

it("measures only the side that the rule is about", () => {
  const text =
    "The Customer may terminate on 10 days' notice to the Supplier. The Supplier may terminate on 120 days' notice to the Customer.";
  expect(measured(text, NOTICE).status).toBe("meets");
  expect(measured(text, NOTICE, "en", "Alder").status).toBe("unacceptable");
});

describe("a rule about one side", () => {
  // 100 days or 6 months meet these, and 10 days or 24 months break them.
  const rules = {
    pay: { measure: "payment-period", position: "At least 45 days." },
    cap: { measure: "liability-cap", position: "No more than 12 months' fees." },
    end: { measure: "termination-notice", position: "At least 90 days." },
    renew: { measure: "renewal-notice", position: "At least 90 days." },
  } as const;
  const statusFor = (party: string, rule: keyof typeof rules, text: string, language: Language) =>
    measured(text, { ...rules[rule], of: "us" }, language, party).status;

  // prettier-ignore
  it.each([
    ["en", "cap", "The Supplier's total liability to the Customer shall not exceed the fees paid by the Customer in the previous 6 months."],
    ["en", "cap", "The liability of the Supplier is limited to 6 months' fees."],
    ["en", "end", "The Supplier may terminate on 100 days' notice to the Customer."],
    ["en", "end", "The Supplier may terminate by giving the Customer 100 days' notice."],
    ["en", "end", "This Agreement may be terminated by the Supplier on 100 days' notice to the Customer."],
    ["en", "pay", "The Supplier shall pay the Customer within 100 days."],
    ["en", "renew", "This Agreement renews for 12 months unless the Supplier gives the Customer 100 days' notice."],
    ["fa", "cap", "سقف مسئولیت پیمانکار در قبال کارفرما معادل مبلغ ۶ ماه است."],
    ["fa", "end", "پیمانکار می‌تواند با اخطار کتبی ۱۰۰ روزه به کارفرما قرارداد را فسخ کند."],
    ["fa", "pay", "پیمانکار مبلغ را ظرف ۱۰۰ روز به کارفرما پرداخت می‌کند."],
    ["fa", "renew", "قرارداد تمدید می‌شود مگر آنکه پیمانکار ۱۰۰ روز قبل به کارفرما اعلام کند."],
    ["ar", "cap", "لا تتجاوز مسؤولية المورد تجاه العميل أتعاب 6 أشهر."],
    ["ar", "end", "يحق للمورد إنهاء العقد بإخطار العميل قبل 100 يوم."],
    ["ar", "pay", "يدفع المورد للعميل المبلغ خلال 100 يوم."],
    ["ar", "renew", "يتجدد العقد ما لم يخطر المورد العميل قبل 100 يوم."],
    ["ar", "renew", "يتجدد العقد ما لم يرسل المورد إلى العميل إشعاراً قبل 100 يوم."],
  ] as const)("is met only for the party whose figure it is: %s, %s, %s", (language, rule, text) => {
    expect(statusFor("Supplier", rule, text, language)).toBe("meets");
    expect(statusFor("Customer", rule, text, language)).toBeUndefined();
  });

  // prettier-ignore
  it.each([
    ["en", "cap", "The Supplier agrees that the Customer's total liability shall not exceed the fees paid in the previous 6 months."],
    ["en", "cap", "The Supplier agrees that the Customer's total liability shall not exceed the fees paid in the previous 24 months."],
    ["en", "cap", "The parties agree that the Customer's liability is limited to 6 months' fees."],
    ["en", "cap", "The Supplier agrees that the other party's liability is limited to 6 months' fees."],
    ["en", "cap", "The liability of the Supplier's agents is limited to 6 months' fees."],
    ["en", "cap", "The Sub-Supplier's liability is limited to 6 months' fees."],
    ["en", "cap", "The Guarantor's liability is limited to 6 months' fees."],
    ["en", "cap", "The Customer accepts the goods. Its liability is limited to 6 months' fees."],
    ["en", "cap", "The Customer accepts the goods. Its liability is limited to 24 months' fees."],
    ["en", "pay", "The Supplier shall be paid within 100 days."],
    ["en", "pay", "The Supplier shall be paid within 10 days."],
    ["en", "pay", "The Supplier's invoices are payable within 100 days."],
    ["en", "pay", "The Supplier shall send an invoice, which the Customer shall pay within 100 days."],
    ["en", "end", "The Supplier's appointment may be terminated on 100 days' notice."],
    ["en", "end", "The Customer may:\n(a) terminate this Agreement on 100 days' notice."],
    ["en", "end", "The Supplier may terminate at once, and the Customer may terminate on 100 days' notice."],
    ["en", "end", "This Agreement may be terminated by either party on 100 days' notice, or by the Supplier on 10 days' notice."],
    ["en", "renew", "This Agreement renews unless the Supplier receives 100 days' notice."],
    ["fa", "cap", "پیمانکار می‌پذیرد که سقف مسئولیت کارفرما معادل مبلغ ۶ ماه است."],
    ["fa", "cap", "کارفرما کالا را می‌پذیرد. سقف مسئولیت وی معادل مبلغ ۶ ماه است."],
    ["fa", "pay", "صورتحساب پیمانکار ظرف ۱۰۰ روز پرداخت می‌شود."],
    ["fa", "pay", "مبلغ ظرف ۱۰۰ روز از ارسال صورتحساب توسط پیمانکار پرداخت می‌شود."],
    ["fa", "end", "پیمانکار می‌پذیرد که کارفرما می‌تواند با اخطار کتبی ۱۰۰ روزه قرارداد را فسخ کند."],
    ["ar", "cap", "يقر المورد بأن مسؤولية العميل لا تتجاوز أتعاب 6 أشهر."],
    ["ar", "cap", "يقبل العميل البضاعة. ولا تتجاوز مسؤوليته أتعاب 6 أشهر."],
    ["ar", "pay", "تدفع للمورد الأتعاب خلال 100 يوم."],
    ["ar", "pay", "تسدد فواتير المورد خلال 100 يوم."],
    ["ar", "end", "يقر المورد بأنه يحق للعميل إنهاء العقد بإشعار مدته 100 يوم."],
  ] as const)("is not decided on a figure that may be another's: %s, %s, %s", (language, rule, text) => {
    expect(statusFor("Supplier", rule, text, language)).toBeUndefined();
  });

  it("is not met while a worse figure may be that side's too", () => {
    const text =
      "The Supplier may terminate on 100 days' notice. The Supplier or the Customer may terminate on 10 days' notice.";
    expect(statusFor("Supplier", "end", text, "en")).toBeUndefined();
  });

  it("does not take a third party's figure for either side's", () => {
    const contract = understand(
      typed(
        'Between Alder Ltd (the "Supplier"), Birch Ltd (the "Customer") and Cedar Ltd (the "Agent").',
        "The Agent may terminate on 100 days' notice to the Supplier.",
        "The Agent's liability is limited to 24 months' fees.",
      ),
    );
    const sides = sidesOf(contract, "Supplier")!;
    for (const of of ["us", "them"] as const)
      for (const rule of [rules.end, rules.cap])
        expect(measure(contract, sides, { title: "Rule", ...rule, of })).toBeUndefined();
  });
});

it("says when a figure binds both sides", () => {
  expect(measured("Either party may terminate on 10 days' notice.", NOTICE).note?.code).toBe(
    "mutual-figure",
  );
});

it("lets the worst of several figures decide", () => {
  const result = measured(
    "Licence fees are payable within 60 days.\nSupport fees are payable within 7 days.",
    PAY,
  );
  expect([result.status, result.evidence?.map(({ quote }) => quote)]).toEqual([
    "unacceptable",
    ["7 days"],
  ]);
});

it.each([
  ["The Supplier may terminate for breach on 10 days' notice.", NOTICE],
  [
    "Overdue sums bear interest at 4% a year above base rate.",
    { measure: "late-interest", position: "At most 8% a year." },
  ],
  [
    "The Customer's liability shall not exceed $50,000.",
    { measure: "liability-cap", position: "At most 12 months' fees." },
  ],
] as const)("does not decide what it cannot compare: %s", (text, rule) => {
  expect(measured(text, rule).status).toBeUndefined();
});

it("counts leave in working days", () => {
  const rule = { measure: "annual-leave", position: "At least 25 days." } as const;
  expect(measured("The Customer gets 20 working days of holiday.", rule).edited).toContain(
    "25 working days",
  );
});

it.each([
  ["the supplier", "Supplier"],
  ["Birch", "Customer"],
  ["client", "Customer"],
  ["Ltd", undefined],
  ["Nobody Inc", undefined],
])("takes %s to be %s", (given, name) => {
  expect(sidesOf(understand(typed(OPENINGS.en)), given)?.us[0]).toBe(name);
});

describe("sentences as contracts word them", () => {
  const sentences = parse(readFileSync("tests/fixtures/measured.yaml", "utf8")) as {
    language: Language;
    subject: Subject;
    text: string;
    value: number | null;
  }[];
  const read = sentences.map((one) => {
    const contract = understand(typed(OPENINGS[one.language], one.text));
    const figures = statementsOf(contract, one.subject).map(
      ({ quantity }) => quantity?.readings[0],
    );
    return { ...one, figures, isOnTopic: sentencesOn(contract, TOPIC_OF[one.subject]).length > 0 };
  });
  const stating = read.filter(({ value }) => value !== null);

  it("are never misread", () => {
    expect(read.filter(({ figures, value }) => figures.some((figure) => figure !== value))).toEqual(
      [],
    );
  });

  it("are nearly all read, and none is taken to be absent", () => {
    expect(
      stating.filter(({ figures }) => figures.length > 0).length / stating.length,
    ).toBeGreaterThan(0.9);
    expect(stating.filter(({ figures, isOnTopic }) => figures.length === 0 && !isOnTopic)).toEqual(
      [],
    );
  });
});
