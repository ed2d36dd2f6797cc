import { describe, expect, it } from "vitest";
import { typed } from "../../../tests/support/typed.ts";
import { understand } from "../../core/contract/contract.ts";
import { check } from "./check.ts";

const said = (text: string) => check(understand(typed(text))).map(({ message }) => message);

// Each text has its sound form and its slip, as {sound|slip}.
describe.each([
  [
    "1. The price is $9,000, payable as follows:\n(a) $3,000 on signing; and\n(b) the balance of ${6|5},000 within 30 days.",
    { code: "parts-differ", total: 8000 },
  ],
  [
    "The Buyer shall pay £12,000 in {12|10} equal monthly instalments of £1,000.",
    { code: "parts-differ", total: 10_000 },
  ],
  [
    "The fee of €5,000 is payable as follows: €2,000 on signing and €{3|4},000 on delivery.",
    { code: "parts-differ", total: 6000 },
  ],
  [
    "The fee of $900 is paid in these stages:\nStage || Amount\nDesign || $400\nBuild || ${500|550}\nTotal || $900",
    { code: "parts-differ", total: 950 },
  ],
  [
    "The fee is payable as follows:\n- 30% on signing\n- {70|60}% on delivery",
    { code: "percents-differ", total: 90 },
  ],
  [
    "The total price is $9,000. It is paid as follows:\n(a) $3,000 on signing;\n(b) ${6|5},000 on delivery.",
    { code: "parts-differ", total: 8000 },
  ],
  [
    "ماده ۱ - مبلغ\nمبلغ کل قرارداد ۵۰ میلیون ریال است.\nماده ۲ - نحوه پرداخت\n۲-۱ مبلغ ۲۰ میلیون ریال هنگام امضا\n۲-۲ مبلغ {۳۰|۲۰} میلیون ریال هنگام تحویل",
    { code: "parts-differ", total: 40_000_000 },
  ],
  [
    "بها ۹۰ میلیون تومان است که ۳۰ میلیون تومان آن نقداً و مابقی به مبلغ {۶۰|۵۰} میلیون تومان در دفترخانه پرداخت می‌شود.",
    { code: "parts-differ", total: 80_000_000 },
  ],
  ["Profits are shared 60% to Oak and {40|45}% to Elm.", { code: "percents-differ", total: 105 }],
  [
    "ماده ۱ - بها ۶۰ میلیون تومان است که به شرح زیر پرداخت می‌شود:\nالف) ۲۰ میلیون تومان نقد؛\nب) {۴۰۰|۳۰۰} میلیون ریال هنگام تحویل.",
    { code: "parts-differ", total: 50_000_000 },
  ],
  [
    "مبلغ ۱۲۰ میلیون ریال در {۶|۵} قسط مساوی هر یک به مبلغ ۲۰ میلیون ریال پرداخت می‌شود.",
    { code: "parts-differ", total: 100_000_000 },
  ],
  [
    "ماده ۱ - بها در دو مرحله پرداخت می‌شود:\n۱-۱ چهل درصد هنگام امضا\n۱-۲ {شصت|پنجاه} درصد هنگام تحویل",
    { code: "percents-differ", total: 90 },
  ],
  [
    "سهم مالک {سه|چهار} دانگ و نیم و سهم سازنده دو و نیم دانگ از شش دانگ است.",
    { code: "shares-differ", total: 7, whole: 6 },
  ],
  [
    "تم البيع بثمن قدره 90000 جنيه، دفع منه 30000 جنيه عند التوقيع والباقي وقدره {60000|50000} جنيه عند التسليم.",
    { code: "parts-differ", total: 80_000 },
  ],
  [
    "حصة الطرف الأول 16 قيراطاً وحصة الطرف الثاني {8|10} قراريط من 24 قيراطاً.",
    { code: "shares-differ", total: 26, whole: 24 },
  ],
  [
    "توزع الأرباح بنسبة 55% للطرف الأول و{45|35}% للطرف الثاني.",
    { code: "percents-differ", total: 90 },
  ],
  [
    "The lease is for a term of two (2) years, from 1 March 2027 to 28 February {2029|2030}.",
    { code: "term-differs" },
  ],
  [
    "مدت قرارداد شش ماه از تاریخ ۱۴۰۴/۰۱/۰۱ تا {۱۴۰۴/۰۶/۳۱|۱۴۰۴/۰۹/۳۰} است.",
    { code: "term-differs" },
  ],
  ["مدة هذا العقد سنتان تبدأ من 1/1/2026 وتنتهي في 31/12/{2027|2026}.", { code: "term-differs" }],
])("%s", (text, expected) => {
  const version = (choice: string) => text.replace(/{([^{}]*?)\|(.*?)}/, choice);

  it("is reported", () => {
    expect(said(version("$2"))).toMatchObject([expected]);
  });
  it("is not reported once mended", () => {
    expect(said(version("$1"))).toEqual([]);
  });
});

it.each([
  "1. The price is $9,000, payable as follows:\n(a) $3,000 on signing;\n(b) $3,000 on delivery; and\n(c) the balance on acceptance.",
  "1. The Licensee shall pay as follows:\n(a) 40% if sales pass the target;\n(b) 50% if they double.",
  "The fee of $1,000 is payable in 3 instalments of $333.",
  "The costs are shared 33% by Oak, 33% by Elm and 33% by Ash.",
  "Oak has held 60% of the first fund and 30% of the second.",
  "The term runs from 1 March 2027 to 28 February 2029, and renews for one year.",
  "فروشنده سهم خود را که دو دانگ از سه دانگ مشاع از شش دانگ است فروخت.",
])("adds up nothing in %s", (text) => {
  expect(said(text)).toEqual([]);
});
