import { expect, it } from "vitest";
import { CONTRACT } from "../../../tests/support/review-matter.ts";
import { amends, quoting, reviewWith, type Script } from "../../../tests/support/review.ts";
import { BOARD_NOTE, citing, ORDER_FORM, source } from "../../../tests/support/sources.ts";
import { outwardRole } from "./roles/outward.ts";
import { holdOn, proposalsOf } from "./proposals.ts";
import { reviewReport } from "./report.ts";

const RULE = { title: "Payment", position: "We have time to pay." };
const review = (script: Script, sources = [ORDER_FORM, BOARD_NOTE], more = {}) =>
  reviewWith(CONTRACT, [RULE], script, { sources, ...more });
const paysIn =
  (replacement: string, quote = "due within 45 days") =>
  (asked) =>
    amends("ten (10) days", replacement, {
      evidence: [quoting(asked, "ten (10) days"), citing(asked, quote)],
    })(asked);

it("cites a source by its file and clause, on the card and in the report", async () => {
  const { review: done, result } = await review({
    review: paysIn("forty-five (45) days"),
    summary: () => ({
      ...{
        overview: "",
        recommendation: "sign",
        escalations: [],
        questions: [],
        notes: [],
      },
      points: [
        { ids: ["R1"], heading: "Payment", priority: "high", advice: "Clause 1.1 gives 45 days." },
      ],
    }),
  });

  const cited = {
    quote: "due within 45 days",
    clause: "Section 1.1",
    source: { name: "order.docx" },
  };
  expect(result.evidence[1]).toMatchObject(cited);
  expect(proposalsOf(done)).toMatchObject([{ untraced: [], taken: [cited] }]);
  expect(done.summary?.unverified).toEqual([]);
  const { sections } = reviewReport(done, new Date());
  expect(sections.at(-1).rows[0].cells.at(-1)).toBe(
    "order.docx, Section 1.1: “due within 45 days”",
  );
});

it.each([
  ["words that it lacks", { block: "s1b3", quote: "due within 90 days" }],
  ["another paragraph's words", { block: "s1b1", quote: "due within 45 days" }],
  ["a source that there is not", { block: "s3b3", quote: "due within 45 days" }],
])("does not believe a verdict that quotes, as a source's, %s", async (_, quote) => {
  const { result } = await review({
    review: () => ({ status: "meets", evidence: [quote], edits: [] }),
  });

  expect(result).toMatchObject({ status: "not-checked", evidence: [] });
});

it("holds a value that no source states", async () => {
  const { review: done } = await review({ review: paysIn("sixty (60) days") });

  expect(proposalsOf(done)[0].untraced).toEqual([{ text: "sixty (60) days", change: "added" }]);
});

it("gives the outward role the known sources alone, and lets it cite them", async () => {
  const comment = "Clause 1.1 of the Order Form gives 45 days, for a price of £12,500.";
  const { sentTo, review: done } = await review({
    review: paysIn("forty-five (45) days"),
    outward: () => ({ comments: [{ id: 0, comment }], coverNote: comment }),
  });

  for (const role of ["brief", "review", "review-critic", "summary"])
    expect(sentTo(role)[0]).toContain("ZEBRA");
  expect(sentTo("outward")[0]).toContain("Licence |  | £12,500");
  expect(sentTo("outward")[0]).not.toMatch(/ZEBRA|Heron|board\.md/);
  expect([proposalsOf(done)[0].edits[0].comment, done.coverNote]).toEqual([comment, comment]);
});

it("has no field in which the outward role could be sent a private source", () => {
  const input = (isKnown) => ({
    ...{ paragraphs: [], changes: [], parties: { weActFor: [], otherSide: [] } },
    sources: [{ name: "a", isKnown, paragraphs: [] }],
  });

  expect([true, false].map((one) => outwardRole.input.safeParse(input(one)).success)).toEqual([
    true,
    false,
  ]);
});

it.each(["ZEBRA-7731", "Heron", "selling the northern warehouse business"])(
  "holds back wording with “%s” from a private source, and keeps it from the outward role",
  async (secret) => {
    const script = { review: paysIn(`ten (10) days, save as to ${secret}`, "Project Heron") };
    const { review: done, sentTo } = await review(script);

    const proposals = proposalsOf(done);
    expect(proposals[0].untraced).toContainEqual({ text: secret, change: "private" });
    expect(holdOn(proposals[0], proposals)).toBe("untraced");
    expect(sentTo("review")[1]).toContain("comes from a private source");
    expect(sentTo("outward").join()).not.toMatch(/ZEBRA|7731|Heron|northern/);

    const allowed = await review(script, undefined, { confirmed: [secret] });
    expect(proposalsOf(allowed.review)[0].untraced).toEqual([]);
  },
);

it("searches a long source, and sends the articles that the model asks for", async () => {
  const articles = Array.from({ length: 1500 }, (_, at) =>
    at === 699
      ? "Article 700. A penalty binds the debtor."
      : `Article ${at + 1}. Whoever holds parcel number P${at} shall keep its hedges and its ditches in good order.`,
  );
  const { sentTo, result } = await review(
    {
      "look-up": () => ({
        searches: [{ source: "code.txt", words: "penalty debtor", articles: ["1200"] }],
      }),
      review: amends("ten (10) days", "ten (10) clear days", {
        advice:
          "Article 700 of the Civil Code says “binds the debtor”. Article 1200 of the Civil Code says “binds the debtor”. See Article 1600 of the Civil Code.",
      }),
    },
    [source("code.txt", true, "Civil Code", ...articles)],
  );

  expect(sentTo("look-up")).toHaveLength(1);
  expect(sentTo("review")[0]).toMatch(/penalty binds.*P1199 /);
  expect(sentTo("review")[0]).not.toContain("P900 ");
  expect(result.unverified).toEqual([
    "Article 1200 of the Civil Code",
    "Article 1600 of the Civil Code",
  ]);
});
