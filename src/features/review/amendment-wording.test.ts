import { expect, it } from "vitest";
import { typed } from "../../../tests/support/typed.ts";
import { verify, type VerifiedEdit } from "../../core/edit/verify.ts";
import { translator } from "../../locales/translator.ts";
import { amendmentText } from "./amendment-wording.ts";

const contract = (days: string) =>
  typed(
    "Terms",
    `Goods come by road. The Buyer pays within ${days} days. [Client may take 30.]`,
    "End",
  );
const { edit } = verify(contract("10"), { quote: "10 days", replacement: "45 days" }) as {
  edit: VerifiedEdit;
};
const amendment = { point: "R1", edits: [edit], untraced: [] };

it("quotes the amended sentence, and not its neighbours", () => {
  expect(amendmentText({ ...amendment, state: "proposed" }, translator("en"))).toBe(
    "The Buyer pays within 45 days.",
  );
});

it("gives what the document now says, where the lawyer has changed it", () => {
  const text = amendmentText(
    { ...amendment, state: "changed", now: contract("60") },
    translator("en"),
  );

  expect(text).toMatch(/now reads: .*within 60 days/);
  expect(text).not.toContain("45");
});

it("gives a sentence once, with all of its edits made", () => {
  const edits = [
    { quote: "10 days", replacement: "45 days" },
    { quote: "road", replacement: "road, by rail or by any other way that is usual" },
    { quote: "Buyer pays", replacement: "Buyer pays in full" },
  ].map((one) => (verify(contract("10"), one) as { edit: VerifiedEdit }).edit);

  expect(amendmentText({ ...amendment, edits, state: "proposed" }, translator("en"))).toBe(
    "The Buyer pays in full within 45 days.\nGoods come by road, by rail or by any other way that is usual.",
  );
});
