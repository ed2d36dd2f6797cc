import { describe, expect, it } from "vitest";
import { typed } from "../../../../tests/support/typed.ts";
import { verify, wordingOf } from "../../edit/verify.ts";
import { flipsIn } from "./flips.ts";
import { joinHalves } from "./halves.ts";
import { untracedValues } from "./values.ts";

const snapshot = typed(
  "This Agreement is between Acme Tools Ltd (the “Seller”) and Birch, Inc. (the “Buyer”).",
  "1. The Buyer shall pay $5,000 within thirty (30) days, by 1 March 2027.",
  "2. The Seller may not assign, save under Section 1.",
  "3. Notice takes 90 days.",
  "ماده ۴ - خریدار باید مبلغ ۱۰۰ ریال را ظرف ۱۵ روز بپردازد.",
);

const verdictOf = (quote: string, replacement: string) => verify(snapshot, { quote, replacement });
function edit(quote: string, replacement: string) {
  const verdict = verdictOf(quote, replacement);
  if (verdict.status === "refused") throw new Error(verdict.reason);
  return verdict.edit;
}

it.each([
  ["thirty (30) days", "sixty (60) days", "Make it 60 days", []],
  ["thirty (30) days", "sixty (60) days", "Make it sixty", []],
  ["thirty (30) days", "sixty (60) days", "مهلت را ۶۰ روز کن", []],
  ["thirty (30) days", "sixty (60) days", "Give us longer", ["added sixty (60) days"]],
  ["thirty (30) days", "sixty (60) months", "Make it 60 days", ["added sixty (60) months"]],
  ["thirty (30) days", "ninety (90) days", "Give us longer", ["added ninety (90) days"]],
  ["thirty (30) days", "30 days", "Simplify", []],
  ["5,000", "50,000", "Tidy this", ["added $50,000"]],
  ["March", "May", "Tidy this", ["added 1 May 2027"]],
  [", by 1 March 2027", "", "Tidy this", ["dropped 1 March 2027"]],
  [", by 1 March 2027", "", "Delete the long stop", []],
  ["may not assign", "may not assign on less than 90 days’ notice", "Add notice", []],
  ["Section 1.", "Section 1 or Section 12.", "Widen it", ["added Section 12"]],
  [
    "may not assign",
    "may not assign to Cedar Holdings Ltd",
    "Narrow it",
    ["added Cedar Holdings Ltd"],
  ],
  ["may not assign", "may not assign to Birch, Inc.", "Narrow it", []],
  ["۱۰۰ ریال", "۱۰۰ تومان", "ویرایش کن", ["added ۱۰۰ تومان"]],
  ["$5,000", "[amount] million dollars", "Blank the $5,000", []],
  ["۱۵ روز", "۴۵ روز", "چهل و پنج روز شود", []],
])(
  "“%s” to “%s”, asked as “%s”, leaves untraced %j",
  (quote, replacement, instruction, expected) => {
    expect(
      untracedValues(edit(quote, replacement), [instruction]).map(
        ({ change, text }) => `${change} ${text}`,
      ),
    ).toEqual(expected);
  },
);

describe("an amount in words and digits", () => {
  it("cannot change in one of them", () => {
    expect(joinHalves([verdictOf("(30)", "(60)")])).toMatchObject([{ reason: "half-changed" }]);
  });

  it("becomes one edit when each half has its own", () => {
    const [first, second] = joinHalves([verdictOf("thirty", "sixty"), verdictOf("(30)", "(60)")]);

    expect(first?.status === "verified" && wordingOf(first.edit)).toBe("sixty (60)");
    expect(second).toBeUndefined();
  });
});

it.each([
  ["may not assign", "may assign", ["negation"]],
  ["shall pay", "may pay", ["modality"]],
  ["shall pay", "must pay", []],
  ["باید", "می‌تواند", ["modality"]],
  ["باید", "نباید", ["negation"]],
])("“%s” to “%s” flips %j", (quote, replacement, expected) => {
  expect(flipsIn(edit(quote, replacement))).toEqual(expected);
});
