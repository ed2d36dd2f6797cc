import { describe, expect, it } from "vitest";
import { item, p, snapshotOf } from "../../../tests/support/build.ts";
import { typed } from "../../../tests/support/typed.ts";
import { understand } from "./contract.ts";
import { glossaryOf } from "./glossary.ts";
import { quoteOf } from "./mention.ts";
import { timelineOf } from "./timeline.ts";
import { isoOf } from "./values/calendars.ts";

const read = (...lines: string[]) => understand(typed(...lines));
const addresses = (...lines: string[]) => read(...lines).clauses.map(({ address }) => address);

describe("addresses", () => {
  it("come from automatic numbers", async () => {
    const snapshot = await snapshotOf([p(item(0), "Fees"), p(item(1), "Pay:"), p(item(2), "now")]);

    expect(understand(snapshot).clauses.map(({ address }) => address)).toEqual([
      "Section 1",
      "Section 1.1",
      "Section 1.1(a)",
    ]);
  });

  it("nest letters and numerals, and start again in a schedule", () => {
    expect(
      addresses(
        "ARTICLE VII",
        "7.1 Fees.",
        "(a) one:",
        "(i) x;",
        "(ii) y",
        "(b) two",
        "Schedule 1",
        "1. Rates",
      ),
    ).toEqual([
      "Article VII",
      "Section 7.1",
      "Section 7.1(a)",
      "Section 7.1(a)(i)",
      "Section 7.1(a)(ii)",
      "Section 7.1(b)",
      "Schedule 1",
      "Paragraph 1 of Schedule 1",
    ]);
  });

  it("give a note its article", () => {
    expect(addresses("ماده ۷ - فسخ", "تبصره ۱: الف", "تبصره ۲: ب").at(-1)).toBe("تبصره ۲ ماده ۷");
  });

  it.each([
    ["۴-۱", "۴-۲"],
    ["۱-۴", "۲-۴"],
    ["4-۱", "٤-2"],
  ])("read %s and %s as the sub-clauses of article 4", (first, second) => {
    const { clauses } = read(
      "ماده ۴ - مبلغ",
      `${first}- پرداخت نقدی است.`,
      `${second}- چک پذیرفته نمی‌شود.`,
    );

    expect(clauses.map(({ path }) => path.join("."))).toEqual(["4", "4.1", "4.2"]);
  });

  it("count spelled Arabic ordinals", () => {
    const { clauses } = read("البند العاشر: الأجرة", "البند الحادي عشر: المدة");

    expect(clauses.map(({ path, heading }) => `${path[0]} ${heading}`)).toEqual([
      "10 الأجرة",
      "11 المدة",
    ]);
  });

  it("are not made of initials, times, page numbers or a filing's number", () => {
    expect(
      addresses(
        "Exhibit 10.6",
        "1. Fees",
        "A. Smith signs.",
        "17:00 is the close.",
        "4     5",
        "2. Term",
      ),
    ).toEqual(["Section 1", "Section 2"]);
  });
});

describe("references", () => {
  const statuses = (sentence: string) =>
    read(
      "1. Fees",
      "1.1 Pay either (a) now or (b) later.",
      "2. Term",
      `2.1 ${sentence}`,
    ).references.map((one) => `${quoteOf(one.number)} ${one.status}`);

  it.each([
    ["See Sections 1.1 and 3.", ["1.1 found", "3 missing"]],
    ["See Section 1.1(a) or (b).", ["1.1(a) found", "b found"]],
    ["It covers (iv) a breach of Section 1.1(b) or (v) a claim.", ["1.1(b) found"]],
    ["Section 409A and Section 83 of the Code apply.", ["83 external"]],
    ["See clause 9 of the Master Agreement.", ["9 external"]],
    ["See Section 3. It ends here. 3. Notices. They are written.", ["3 unknown"]],
  ])("in “%s”", (sentence, expected) => {
    expect(statuses(sentence)).toEqual(expected);
  });

  it.each([
    ["ماده ۱ - موضوع", "ماده ۲ - طبق ماده ۱ این قرارداد و ماده ۱۰ قانون مدنی عمل می‌شود."],
    [
      "المادة الأولى: المحل",
      "المادة الثانية: تسري المادة الأولى من هذا العقد والمادة (80) من نظام العمل.",
    ],
  ])("tell the contract from a statute after %s", (...lines) => {
    expect(read(...lines).references.map(({ status }) => status)).toEqual(["found", "external"]);
  });
});

it.each([
  [
    "This Agreement is between Acme Tools Ltd (the “Supplier”) and Birch, Inc. (the “Customer”).",
    ["Acme Tools Ltd: Supplier", "Birch, Inc.: Customer"],
  ],
  [
    "این قرارداد بین شرکت آرمان سازه به شماره ثبت ۱۲ که «کارفرما» نامیده می‌شود و آقای رضا کریمی فرزند علی که «پیمانکار» نامیده می‌شود منعقد شد.",
    ["شرکت آرمان سازه: کارفرما", "آقای رضا کریمی: پیمانکار"],
  ],
  [
    "أولاً: شركة النور للتجارة، ويشار إليها بـ«المؤجر».\nثانياً: السيد خالد العلي، ويشار إليه بـ«المستأجر».",
    ["شركة النور للتجارة: المؤجر", "السيد خالد العلي: المستأجر"],
  ],
])("finds the parties and their roles in %s", (text, expected) => {
  expect(
    read(text).parties.map(({ name, role }) => `${quoteOf(name!)}: ${quoteOf(role!)}`),
  ).toEqual(expected);
});

it("tells a definition from a pointer to it, and finds its inflected uses", () => {
  const [fee] = read(
    "“Fee” has the meaning given in Section 2. “Day” means a weekday.",
    "The price (the “Fee”) is fixed. All Fees are due on the Fee’s date.",
  ).terms;

  expect(fee.definitions.map(({ form }) => form)).toEqual(["pointer", "naming"]);
  expect(fee.uses).toHaveLength(2);
});

describe("values", () => {
  it.each([
    ["Pay US$1,000.50 now.", "money dollar 1000.5"],
    ["Pay 1.000,50 euros now.", "money euro 1000.5"],
    ["Pay one and     one-half percent (1.5%) more.", "percent percent 1.5"],
    ["Pay within thirty (30) business days.", "period business-day 30"],
    ["مبلغ 1/000/000 ریال (یک میلیون ریال) است.", "money rial 1000000"],
    ["مبلغ ۱٬۰۰۰ تومان است.", "money toman 1000"],
    ["مدة العقد سنتان تبدأ من التوقيع.", "period year 2"],
  ])("in %s", (text, expected) => {
    expect(
      read(text).quantities.map(({ kind, unit, readings }) => `${kind} ${unit} ${readings[0]}`),
    ).toEqual([expected]);
  });

  it.each([
    ["Signed on the 1st day of March, 2027.", ["2027-03-01"]],
    ["Signed on 03/04/2027.", ["2027-04-03", "2027-03-04"]],
    ["Signed on 03/04/2027, and ending on 25/12/2027.", ["2027-04-03"]],
    ["این قرارداد در ۱۴۰۳/۱۲/۳۰ امضا شد.", ["2025-03-20"]],
    ["این قرارداد در یکم فروردین ماه ۱۴۰۴ امضا شد.", ["2025-03-21"]],
    ["حرر هذا العقد في ١ رمضان ١٤٤٦هـ بالرياض.", ["2025-03-01"]],
  ])("include the date in %s", (text, days) => {
    expect(read(text).dates[0].days.map(isoOf)).toEqual(days);
  });
});

it("computes a deadline only from a date that the document gives, in that date's calendar", () => {
  const days = (...lines: string[]) =>
    timelineOf(read(...lines)).map(({ day }) => day && isoOf(day));

  expect(
    days(
      "“Start Date” means 31 January 2027.",
      "Deliver within one month after the Start Date.",
      "Pay within 30 days after delivery.",
      "Reply within 5 business days after the Start Date.",
    ),
  ).toEqual(["2027-01-31", "2027-02-28", undefined, undefined]);
  expect(days("تحویل یک ماه پس از ۱۴۰۴/۰۱/۰۱ انجام می‌شود.")).toEqual(["2025-03-21", "2025-04-21"]);
});

it("gives a paragraph the definitions and clauses that it relies on", () => {
  const glossary = glossaryOf(
    read("1. “Fees” means the price.", "2. Pay the Fees under Section 3.", "3. Cash only."),
  );

  expect(glossary.get("b2")?.map(({ text }) => text)).toEqual([
    "3. Cash only.",
    "1. “Fees” means the price.",
  ]);
});
