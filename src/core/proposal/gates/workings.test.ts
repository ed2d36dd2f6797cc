import { expect, it } from "vitest";
import { typed } from "../../../../tests/support/typed.ts";
import { understand } from "../../contract/contract.ts";
import { workOut } from "./workings.ts";

const EN =
  "From 31 January 2027 to 15 June 2027 the rent is £4,000, from 9 Feb. with £400k, $4.2m, 2 lakh, half a million, 10% or £12.50 more, on 90 days, one month or ten Business Days.";
const FA =
  "از ۱۴۰۴/۰۶/۳۱ اجاره ۵۰ میلیون ریال و ۲ میلیون تومان است، با یک ماه یا ۲۰ روز مهلت و ۱۵ درصد افزایش.";
const AR = "تبدأ الإجارة في 1 مارس 2027 لمدة ستة أشهر بأجرة 5000 جنيه.";

function results(text: string, language, ...workings: (string | number[])[][]) {
  const sums = workings.map(([operation, ...rest]) => ({
    operation,
    values: rest.filter((one) => typeof one === "string"),
    weekend: rest.find((one) => typeof one !== "string"),
  }));
  return workOut(sums as never, [text], understand(typed(text)), language).map((one) => one?.text);
}

it.each([
  [["add", "31 January 2027", "90 days"], "1 May 2027"],
  [["add", "31 January 2027", "one month"], "28 February 2027"],
  [["subtract", "15 June 2027", "90 days", "1 day"], "16 March 2027"],
  [["add", "15 June 2027", "ten Business Days", [0, 6]], "29 June 2027"],
  [["subtract", "15 June 2027", "31 January 2027"], "135"],
  [["months-between", "31 January 2027", "15 June 2027"], "4"],
  [["greatest", "31 January 2027", "15 June 2027"], "15 June 2027"],
  [["add", "£4,000", "10%"], "4,400"],
  [["multiply", "10%", "£4,000"], "400"],
  [["multiply", "£12.50", "3"], "37.50"],
  [["multiply", "90 days", "2"], "180"],
  [["divide", "£4,000", "3"], "1,333.33"],
  [["multiply", "£400k", "10%"], "40,000"],
  [["multiply", "$4.2m", "2"], "8,400,000"],
  [["add", "9 February 2027", "90 days"], "10 May 2027"],
  [["subtract", "100%", "10%"], "90"],
  [["least", "£4,000", "£12.50"], "12.50"],
])("works out %j as %s", (working, result) => {
  expect(results(EN, "en", working)).toEqual([result]);
});

it.each([
  ["a value with no source", ["add", "£4,000", "£500"]],
  ["another unit than the source's", ["add", "31 January 2027", "90 months"]],
  ["constants alone", ["multiply", "7", "12"]],
  ["unlike things", ["add", "£4,000", "90 days"]],
  ["business days with no weekend", ["add", "15 June 2027", "ten Business Days"]],
  ["a division by nothing", ["divide", "£4,000", "0"]],
  ["a word that it cannot read", ["multiply", "2 lakh", "2"]],
  ["another year than the source's", ["add", "15 June 2028", "90 days"]],
  ["one value", ["add", "£4,000"]],
  ["a result that there is not", ["add", "£4,000", "{2}"]],
])("gives nothing for %s", (_, working) => {
  expect(results(EN, "en", working)).toEqual([undefined]);
});

it.each([
  ["We found out Feb 9.", "9 February 2027", "10 May 2027"],
  ["We found out on the 9th of February.", "February 9, 2027", "10 May 2027"],
  ["We found out 9 feb", "February 9, 2027", "10 May 2027"],
  ["We found out Feb 9, 2026.", "9 February 2027", undefined],
  ["We found out 9th Feb 2026.", "9 February 2027", undefined],
  ["We found out Feb 19, or Feb 9th 2026.", "9 February 2027", undefined],
  ["We found out Feb 90 times.", "9 February 2027", undefined],
])("lets the model add only a missing year to: %s", (words, date, result) => {
  expect(results(`${words} We have 90 days.`, "en", ["add", date, "90 days"])).toEqual([result]);
});

it("goes on from an earlier result", () => {
  expect(results(EN, "en", ["multiply", "£4,000", "12"], ["add", "{1}", "10%"])).toEqual([
    "48,000",
    "52,800",
  ]);
});

it("counts in the contract's calendar and money", () => {
  expect(
    results(
      FA,
      "fa",
      ["add", "۱۴۰۴/۰۶/۳۱", "یک ماه"],
      ["add", "۱۴۰۴/۰۶/۳۱", "۲۰ روز"],
      ["add", "۵۰ میلیون ریال", "۲ میلیون تومان"],
      ["add", "۵۰ میلیون ریال", "۱۵ درصد"],
    ),
  ).toEqual(["۳۰ مهر ۱۴۰۴", "۲۰ مهر ۱۴۰۴", "۷۰٬۰۰۰٬۰۰۰", "۵۷٬۵۰۰٬۰۰۰"]);
  expect(
    results(AR, "ar", ["add", "1 مارس 2027", "ستة أشهر"], ["multiply", "5000 جنيه", "ستة أشهر"]),
  ).toEqual(["1 سبتمبر 2027", "30,000"]);
});
