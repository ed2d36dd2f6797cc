import { describe, expect, it } from "vitest";
import { p, snapshotOf } from "../../../tests/support/build.ts";
import { follow } from "./follow.ts";
import { verify } from "./verify.ts";

const PAY = "Buyer pays within 30 days of invoice.";
const CURE = "Seller cures within 30 days of notice.";

/** The index of the paragraph that an edit to `block` reaches in the later document. */
async function followed(before: string[], block: string, after: string[]) {
  const [old, fresh] = await Promise.all(
    [before, after].map((texts) => snapshotOf(texts.map((text) => p(text)))),
  );
  const verdict = verify(old, { block, quote: "30 days", replacement: "60 days" });
  if (verdict.status === "refused") throw new Error(verdict.reason);
  const later = follow(verdict.edit, fresh);
  return later.status === "verified" ? later.edit.place.index : later.reason;
}

describe("an edit follows its paragraph", () => {
  it("when another takes its id", async () => {
    expect(await followed([PAY, CURE], "b2", ["New.", PAY, CURE])).toBe(2);
  });

  it("when other words in it change", async () => {
    expect(await followed([PAY, CURE], "b1", [`The ${PAY}`, CURE])).toBe(0);
  });

  it("when its identical neighbour is edited after it", async () => {
    expect(await followed([PAY, PAY], "b1", [PAY, PAY.replace("30", "45")])).toBe(0);
  });
});

describe("an edit goes stale", () => {
  it.each([
    ["when its words change", [PAY.replace("30", "45"), CURE]],
    ["when its words now stand twice", [`${PAY} Or 30 days.`, CURE]],
    ["when its paragraph goes, though the next has the same words", [CURE]],
    [
      "when another sentence with the same words replaces it",
      ["Claims lapse after 30 days have run.", CURE],
    ],
  ])("%s", async (_, after) => {
    expect(await followed([PAY, CURE], "b1", after)).toBe("stale");
  });

  it("when one of two identical paragraphs goes", async () => {
    expect(await followed([PAY, PAY, "End."], "b1", [PAY, "End."])).toBe("stale");
  });
});
