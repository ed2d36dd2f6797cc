import { describe, expect, it } from "vitest";
import { del, field, p, snapshotOf, table } from "../../../tests/support/build.ts";
import { locate } from "./locate.ts";

async function found(text: string, quote: string) {
  const location = locate(await snapshotOf(p(text)), { quote });
  return location.kind === "found"
    ? text.slice(location.place.start, location.place.end)
    : location.kind;
}

describe("a quote matches after the listed folds", () => {
  it.each([
    ["curly quotes", "the “Buyer’s Fees”", `the "Buyer's Fees"`],
    ["runs of white space", "30\u00A0days \t of\ninvoice", "30 days of invoice"],
    ["kinds of hyphen", "non\u2011exclusive \u2013 always", "non-exclusive - always"],
    ["direction marks and soft hyphens", "in\u00ADdemnity\u200F cap", "indemnity cap"],
    ["tatweel and vowel marks", "المُشتـــري حالاً", "المشتري حالا"],
    ["yeh and kaf", "خریدار کل", "خريدار كل"],
    [
      "presentation forms",
      "\uFED7\uFEAE\uFE8D\uFEAD\uFEA9\uFE8D\uFEA9 \uFEFB\uFEAF\uFEE1",
      "قرارداد لازم",
    ],
    ["digit scripts", "۳۰ و ٤٥", "30 و 45"],
    ["composed letters", "café آب خانۀ", "cafe\u0301 ا\u0653ب خانه\u0654"],
    ["a half-space and a space", "می\u200Cتواند", "می تواند"],
    ["a half-space and nothing", "می\u200Cتواند", "میتواند"],
    ["a space and a half-space", "می تواند", "می\u200Cتواند"],
  ])("%s", async (_, text, quote) => {
    expect(await found(text, quote)).toBe(text);
  });
});

describe("a quote is missing", () => {
  it.each([
    ["in another case", "the Fees", "the fees"],
    ["with a word left out", "shall not pay", "shall pay"],
    ["with a space for nothing", "میتواند", "می تواند"],
    ["with nothing for a space", "any one", "anyone"],
    ["with another Arabic letter", "على", "علي"],
    ["without its hamza", "أجر", "اجر"],
    ["without its accent", "café", "cafe"],
    ["inside a number", "within 130 days", "30 days"],
    ["inside a decimal", "at 1.5% a month", "5%"],
    ["after a bare decimal point", "at .5% a month", "5%"],
    ["at the head of a number", "pay $1,000,000", "$1,000"],
    ["inside a Persian amount", "مبلغ ۱/۰۰۰/۰۰۰ ریال", "۰۰۰ ریال"],
    ["inside a word", "indirect loss", "direct loss"],
    ["inside a hyphenated word", "a non-exclusive licence", "exclusive licence"],
    ["before a contraction", "Buyer can't assign", "Buyer can"],
    ["after a half-space", "نمی\u200Cتواند", "تواند"],
    ["after an Arabic particle", "والمستأجر", "المستأجر"],
    ["when it is blank", "a b", " "],
  ])("%s", async (_, text, quote) => {
    expect(await found(text, quote)).toBe("missing");
  });

  it("in struck-out text and field codes", async () => {
    const snapshot = await snapshotOf(
      p("Pay ", del("Bob", "promptly "), "under ", field("REF clause", "4.2")),
    );

    expect(
      ["promptly", "REF clause", "Pay under 4.2"].map((quote) => locate(snapshot, { quote }).kind),
    ).toEqual(["missing", "missing", "found"]);
  });

  it("across cells", async () => {
    expect(locate(await snapshotOf(table([p("Fee"), p("100")])), { quote: "Fee\n100" }).kind).toBe(
      "missing",
    );
  });
});

describe("a quote must occur once", () => {
  it("in its paragraph, counting other spellings", async () => {
    expect(await found("Pay in 30 days; dispute in ۳۰ days.", "30 days")).toBe("ambiguous");
  });

  it("not counting matches inside a number", async () => {
    expect(await found("Pay in 130 days or 30 days.", "30 days")).toBe("30 days");
  });

  it("in the named block, or else in the document", async () => {
    const snapshot = await snapshotOf([p("Pay in 30 days."), p("Cure in 30 days."), p("End.")]);
    const kinds = [undefined, "b2", "b3", "b9"].map(
      (block) => locate(snapshot, { block, quote: "30 days" }).kind,
    );

    expect(kinds).toEqual(["ambiguous", "found", "missing", "missing"]);
  });
});
