import { describe, expect, it } from "vitest";
import { field, item, p, snapshotOf } from "../../../../tests/support/build.ts";
import { typed } from "../../../../tests/support/typed.ts";
import { wordingOf } from "../../../core/edit/verify.ts";
import { mendOf, type Effect } from "./effect.ts";
import { impactOf } from "./impact.ts";
import { revisionOf } from "./revision.ts";

const mendsIn = (effects: Effect[]) => effects.flatMap((one) => mendOf(one) ?? []).map(wordingOf);
const changing = (text: string, old: string, fresh: string) =>
  impactOf(typed(text), typed(text.replace(old, fresh)));

describe("a definition", () => {
  const text = `1. "Goods" means steel pipes.
2. "Site" means:
(a) the yard; and
(b) the depot.
3. The Seller delivers the Goods to the Site.
4. Other goods are excluded.`;

  it("that changes lists the paragraphs that use it", () => {
    expect(changing(text, "steel", "copper")).toEqual([
      { kind: "definition-changed", term: "Goods", places: [4] },
    ]);
    expect(changing(text, "depot", "quay")).toMatchObject([{ term: "Site" }]);
  });

  it("that goes lists the uses that are left", () => {
    expect(changing(text, '1. "Goods" means steel pipes.\n', "")).toEqual([
      { kind: "definition-removed", term: "Goods", places: [3] },
    ]);
  });

  it("is not touched by an edit elsewhere", () => {
    expect(changing(text, "excluded", "included")).toEqual([]);
  });
});

describe("references", () => {
  const numbered = (...texts: string[]) => snapshotOf(texts.map((text) => p(item(0), text)));
  const clauses = ["Fees are due monthly.", "Audits are yearly.", "Notices are written."];

  it("break when their clause goes, and are mended when it moves", async () => {
    const citing = "Sections 1 and 3 survive, but not Section 2.";
    const effects = impactOf(
      await numbered(...clauses, citing),
      await numbered(clauses[0], clauses[2], citing),
    );
    expect(effects).toMatchObject([
      { kind: "reference-shifted", places: [2] },
      { kind: "reference-broken", cited: ["Section 2"] },
    ]);
    expect(mendsIn(effects)).toEqual(["2"]);
  });

  it("are not reported again once mended", async () => {
    const before = await numbered(...clauses, "See Section 2 and Section 3.");
    const mended = await numbered(
      "A new first clause.",
      ...clauses,
      "See Section 3 and Section 4.",
    );
    expect(impactOf(before, mended)).toEqual([]);
  });

  it("are left to Word where they are fields", async () => {
    const body = [
      ...clauses.map((text) => p(item(0), text)),
      p(item(0), "See Section ", field("REF notices \\r", "3"), "."),
    ];
    expect(impactOf(await snapshotOf(body), await snapshotOf(body.slice(1)))).toMatchObject([
      { kind: "reference-field", mend: undefined },
    ]);
  });

  const mendsAfterDeleting = async (title: string, ...rest: string[]) => {
    const around = (...own: string[]) =>
      snapshotOf([
        p(title),
        ...[...own, ...rest].map((text) => p(item(Number(text.startsWith("-"))), text)),
      ]);
    return mendsIn(impactOf(await around(...clauses), await around(clauses[0], clauses[2])));
  };

  it.each([
    ["Clause 3 of the Master Agreement applies."],
    ["Under the Master Agreement, Clause 3 does not apply."],
    ["The Master Agreement's Clause 3 does not apply."],
    ["Clause 3 in that Lease does not apply."],
    ["The Framework Contract stands. Its Clause 3 does not apply."],
    ["MSA Clause 3 does not apply."],
    ["Clause 3 of the Master Agreement applies.", "Nothing here widens Clause 3."],
    ["The Lease is varied as follows:", "- the rent in Clause 3 is doubled."],
    ["We signed a Supply Agreement in May (the “SA”).", "As to the SA, Clause 3 is waived."],
  ])("get no mend where they may be another document's: %s", async (...texts) => {
    expect(await mendsAfterDeleting("Order", ...texts)).toEqual([]);
  });

  it("get no mend in an amendment, unless they say that they are its own", async () => {
    expect(await mendsAfterDeleting("First Amendment", "Clause 3 is deleted.")).toEqual([]);
    expect(await mendsAfterDeleting("First Amendment", "See Clause 3 above.")).toEqual(["2"]);
  });

  it("are mended beside another document's name, where they give our own heading", () => {
    const text = "1. Fees\n2. Audits\n3. Notices\nDespite the Lease, Clause 3 (Notices) applies.";
    const mendsWith = (own: string) => mendsIn(changing(own, "2. Audits\n3.", "2."));
    expect([mendsWith(text), mendsWith(text.replace("(Notices)", "(Rent)"))]).toEqual([["2"], []]);
  });

  it.each([
    ["This Services Agreement may be ended by agreement under Clause 3."],
    ["Clause 3 of this Agreement prevails over the Master Agreement."],
    ["The Master Agreement is ended.", "Clause 3 survives the end of the Agreement."],
    ["Clause 3 survives. The Master Agreement does not."],
  ])("are mended where they are this document's: %s", async (...texts) => {
    expect(await mendsAfterDeleting("Order", ...texts)).toEqual(["2"]);
  });

  it.each([
    ["ماده", "این قرارداد پابرجاست و ماده 3 اجرا می‌شود.", ["2"]],
    ["ماده", "قرارداد اصلی پابرجاست ولی ماده 3 اجرا نمی‌شود.", []],
    ["المادة", "يبقى هذا العقد نافذاً وتطبق المادة 3 عليه.", ["2"]],
    ["المادة", "تبقى الاتفاقية الإطارية نافذة ولا تطبق المادة 3 عليها.", []],
  ])("tell their own %s from another's in %s", (word, citing, mends) => {
    const headings = word === "ماده" ? ["موضوع", "مبلغ", "فسخ"] : ["الغرض", "الأجرة", "الإنهاء"];
    const contract = (...own: string[]) =>
      typed(...own.map((heading, at) => `${word} ${at + 1} - ${heading}`), citing);
    const effects = impactOf(contract(...headings), contract(headings[0], headings[2]));
    expect([effects.length, mendsIn(effects)]).toEqual([1, mends]);
  });

  it("keep their own digits", () => {
    const text = "ماده ۱ - موضوع\nماده ۲ - مبلغ\nماده ۳ - فسخ\nخسارت طبق ماده ۳ پرداخت می‌شود.";
    expect(mendsIn(changing(text, "ماده ۲ - مبلغ\nماده ۳ - فسخ", "ماده ۲ - فسخ"))).toEqual(["۲"]);
  });
});

describe("a twin clause", () => {
  const text = `1. The Buyer shall pay each invoice within 30 days of receiving it. || 1. يلتزم المشتري بسداد كل فاتورة خلال 30 يوماً من تاريخ تسلمها.
2. The Seller shall deliver the goods to the warehouse of the Buyer. || 2. يلتزم البائع بتسليم البضائع في مستودع المشتري على نفقته الخاصة.
3. The courts of Dubai shall settle any dispute under this contract. || 3. تختص محاكم دبي بالفصل في أي نزاع ينشأ عن هذا العقد أو يتصل به.`;

  it("is mended by code where only a figure changed", () => {
    const effects = changing(text, "30 days", "45 days");
    expect(effects).toMatchObject([{ kind: "twin", places: [1] }]);
    expect(mendsIn(effects)).toEqual(["45 يوماً"]);
  });

  it("gets no mend where words changed too", () => {
    expect(changing(text, "30 days of receiving", "45 days of approving")).toMatchObject([
      { kind: "twin", now: expect.stringContaining("approving"), mend: undefined },
    ]);
  });

  it("is not reported when both languages changed", () => {
    expect(impactOf(typed(text), typed(text.replaceAll("30", "45")))).toEqual([]);
  });
});

it("follows a renumbered heading by the clause under it", () => {
  const articles = (...bodies: string[]) =>
    typed(...bodies.flatMap((body, at) => [`Article ${at + 1}`, body]));
  const [rent, repairs, keys] = ["Rent is due monthly.", "Repairs are shared.", "Keys go back."];
  const before = articles(rent, repairs, keys);
  const after = articles(rent, "The sign is insured.", repairs, "Keys go back at once.");
  expect(revisionOf(before, after).indexes).toEqual([0, 1, 4, 5, 6, 7]);
});
