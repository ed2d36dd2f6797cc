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
