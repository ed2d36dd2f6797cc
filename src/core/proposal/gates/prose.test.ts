import { expect, it } from "vitest";
import { typed } from "../../../../tests/support/typed.ts";
import { understand } from "../../contract/contract.ts";
import { quoteOf } from "../../contract/mention.ts";
import { proseTracer } from "./prose.ts";

const unsourced = (contract: string[], source: string, sentence: string) =>
  proseTracer([...contract, source], understand(typed(...contract)))(sentence).map(quoteOf);

it.each([
  ["As you accepted on 28 May, and said on April 14.", []],
  ["See the emails of 26 and 28 May 2026.", []],
  ["Assignment (10.1): with consent.", []],
  ["As you accepted on 27 May.", ["27"]],
  ["See the emails of 14 and 28 May 2026.", ["14"]],
  ["Assignment (10.3): with consent.", ["10.3"]],
  ["We allow 28 days.", ["28 days"]],
])("traces the days and clause numbers of %j", (sentence, left) => {
  const contract = ["10. General", "10.1 Either may assign.", "10.2 This is all."];
  const emails = "Sent 26 May 2026. Answered 28 May 2026. First raised April 14, 2026.";

  expect(unsourced(contract, emails, sentence)).toEqual(left);
});

it.each([
  ["داوری (۱۴-۱): طبق نامهٔ ۱۲ خرداد.", []],
  ["داوری (۱۴-۹): طبق نامهٔ ۱۳ خرداد.", ["۱۳ خرداد", "۱۴"]],
])("traces those of %j", (sentence, left) => {
  const contract = ["ماده ۱۴ - داوری", "۱۴-۱ اختلاف به داور ارجاع می‌شود.", "۱۴-۲ رأی قطعی است."];

  expect(unsourced(contract, "نامهٔ ۱۲ خرداد ۱۴۰۵", sentence)).toEqual(left);
});
