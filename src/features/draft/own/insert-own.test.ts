import { describe, expect, it } from "vitest";
import { docx, item, p, r, snapshotOf } from "../../../../tests/support/build.ts";
import { openInDocx, openInWord, type Opened } from "../../../../tests/support/redline.ts";
import { typed } from "../../../../tests/support/typed.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import { amended } from "../../../core/edit/amended.ts";
import { applyProposals } from "../../../core/proposal/apply.ts";
import { createCard, wordingsOf } from "../../../taskpane/cards/card.ts";
import { cardIn, moved, reworded } from "../../../taskpane/cards/work.ts";
import { forOutline, insertOwn } from "./insert-own.ts";
import { keptFrom, type KeptClause } from "./kept.ts";

const OLD = typed(
  'This Agreement is made between Acme Ltd (the "Vendor") and Beta Inc. (the "Customer").',
  "1. Fees",
  '1.1 The Customer shall pay the sums in the Order (the "Charges") each month.',
  "2. Insurance",
  "2.1 The Vendor shall keep cover in force for as long as this Agreement lasts.",
  "3. Audit",
  "3.1 The Customer may inspect the Vendor's records of the Charges under clause 1, by:",
  "(a) a visit; or",
  "(b) a request, if paragraph (a) is impractical.",
  "3.2 Acme Ltd shall bear the cost of clause 3.1, despite clause 2.1 and section 4 of the Companies Act.",
  "3.3 This clause 3 survives termination.",
);
const NEW = typed(
  'This Agreement is made between Gamma LLC (the "Supplier") and Delta plc (the "Customer").',
  "1. SERVICES",
  "1.1 The Supplier shall provide the services with reasonable skill and care.",
  "2. TERM",
  "2.1 This Agreement lasts for one year from the day on which it is signed.",
  "3. LIABILITY",
  "3.1 Neither party is liable to the other for any indirect loss whatever.",
  "4. FEES",
  "4.1 The Customer shall pay each invoice within thirty days of receiving it.",
);

const keep = (snapshot: Snapshot, first: number, last?: number, heading = "Private label") => ({
  heading,
  ...keptFrom(snapshot, snapshot.blocks.slice(first, last)),
});
const AUDIT = keep(OLD, 5);

function inserted(snapshot: Snapshot, clause: KeptClause, keepsStyle = false) {
  const result = insertOwn(snapshot, snapshot.blocks.at(-1), clause, "lawyer", { keepsStyle });
  if (result.status !== "proposed") throw new Error(result.reason);
  const { proposal, fitted } = result;
  const lines = proposal.edits[0].added.map(({ text }) => text);
  return { proposal, fitted, lines, held: proposal.untraced.map(({ text }) => text) };
}

describe("a kept clause", () => {
  it("takes this contract's heading style, numbers and names, and holds what may differ", () => {
    expect(inserted(NEW, AUDIT)).toMatchObject({
      lines: [
        "5. AUDIT",
        "5.1 The Customer may inspect the Supplier's records of the Charges under clause 4, by:",
        "(a) a visit; or",
        "(b) a request, if paragraph (a) is impractical.",
        "5.2 Acme Ltd shall bear the cost of clause 5.1, despite clause 2.1 and section 4 of the Companies Act.",
        "5.3 This clause 5 survives termination.",
      ],
      fitted: [
        ["clause 1", "clause 4"],
        ["Vendor", "Supplier"],
      ],
      held: ["clause 2.1", "Acme Ltd", "Charges"],
    });
  });

  it("is not written until what it holds has been confirmed", async () => {
    const { host } = await openInDocx(docx(NEW.blocks.map(({ text }) => p(text))));
    const { proposal } = inserted(await host.read(), AUDIT);
    expect(await applyProposals(host, [proposal])).toMatchObject([{ reason: "untraced" }]);
  });

  it("renumbers a part of a clause, and holds a reference to the part left behind", () => {
    const { lines, held } = inserted(NEW, keep(OLD, 9, undefined, "Costs"));
    expect(lines.map((line) => line.slice(0, 12))).toEqual([
      "5. COSTS",
      "5.1 Acme Ltd",
      "5.2 This cla",
    ]);
    expect(held).toEqual(expect.arrayContaining(["clause 3.1", "clause 2.1"]));
  });

  it("holds a range of clauses, though their headings are here", () => {
    const paragraphs = ["Clauses 1 (Fees) to 3 (Term) survive."];
    expect(inserted(NEW, { heading: "Survival", paragraphs })).toMatchObject({
      lines: ["5. SURVIVAL", "5.1 Clauses 1 (Fees) to 3 (Term) survive."],
      held: ["Clauses 1 (Fees)", "3 (Term)"],
    });
  });

  it("from version 1 has one number, and holds the roles that it cannot vouch for", () => {
    const paragraphs = [
      "Publicity",
      "The Vendor shall not name the Customer, under this clause 12 or clause 3.",
    ];
    expect(inserted(NEW, { heading: "Publicity", paragraphs })).toMatchObject({
      lines: [
        "5. PUBLICITY",
        "5.1 The Vendor shall not name the Customer, under this clause 5 or clause 3.",
      ],
      held: ["clause 3", "Vendor"],
    });
  });

  it("keeps its heading among clauses that have none, and in a letter with no numbers", () => {
    const clause = { heading: "Audit", paragraphs: ["7.3 We may inspect the records."] };
    const bare = typed("1. You shall pay us monthly.", "2. We shall deliver the goods weekly.");
    expect(inserted(bare, clause).lines).toEqual(["3. Audit. We may inspect the records."]);
    expect(inserted(typed("You shall pay us monthly."), clause).lines).toEqual([
      "Audit",
      "We may inspect the records.",
    ]);
  });

  it("leaves hidden words behind", async () => {
    const snapshot = await snapshotOf(p("Pay 950.", r(" We would take 700.", "<w:vanish/>")));
    expect(keep(snapshot, 0).paragraphs).toEqual(["Pay 950."]);
  });

  it("is fitted in Persian, where the sub-clause's number comes first", () => {
    const old = typed(
      "این قرارداد بین شرکت الف که از این پس «فروشنده» نامیده می‌شود و شرکت ب که از این پس «خریدار» نامیده می‌شود منعقد شد.",
      "ماده ۶ - مبلغ قرارداد",
      "مبلغ ماهانه پرداخت می‌شود.",
      "ماده ۷ - بازرسی",
      "۷-۱- خریدار می‌تواند اسناد فروشنده را درباره ماده ۶ بررسی کند.",
      "۷-۲- هزینه بند ۷-۱ طبق ماده ۹ و ماده ۱۰ قانون مدنی پرداخت می‌شود.",
      "تبصره ۱: مفاد این ماده پس از فسخ باقی است.",
    );
    const fresh = typed(
      "این قرارداد بین شرکت ج که از این پس «پیمانکار» نامیده می‌شود و شرکت د که از این پس «خریدار» نامیده می‌شود منعقد شد.",
      "ماده ۱ - مبلغ قرارداد",
      "۱-۱- مبلغ در دو قسط پرداخت می‌شود.",
      "۲-۱- مالیات بر عهده خریدار است.",
      "ماده ۲ - مدت",
      "۱-۲- مدت قرارداد یک سال است.",
      "۲-۲- تمدید با توافق طرفین است.",
    );
    expect(inserted(fresh, keep(old, 3)).lines).toEqual([
      "ماده ۳ - بازرسی",
      "۱-۳- خریدار می‌تواند اسناد پیمانکار را درباره ماده ۱ بررسی کند.",
      "۲-۳- هزینه بند ۱-۳ طبق ماده ۹ و ماده ۱۰ قانون مدنی پرداخت می‌شود.",
      "تبصره ۱: مفاد این ماده پس از فسخ باقی است.",
    ]);
  });

  it("is fitted in Arabic, and holds a label that may be the other side's", () => {
    const old = typed(
      "حرر هذا العقد بين كل من:",
      "أولاً: شركة النور (الطرف الأول - المؤجر)",
      "ثانياً: شركة الفجر (الطرف الثاني - المستأجر)",
      "المادة السابعة: التفتيش",
      "1- يحق للطرف الأول تفتيش السجلات وفق المادة الخامسة.",
      "2- تبقى أحكام المادة السابعة سارية بعد انتهاء العقد.",
    );
    const fresh = typed(
      "حرر هذا العقد بين كل من:",
      "أولاً: شركة البحر (الطرف الأول - المشتري)",
      "ثانياً: شركة السهل (الطرف الثاني - البائع)",
      "المادة الأولى: المبيع",
      "يسلم البائع البضاعة في مخازن المشتري خلال شهر من تاريخ التوقيع.",
      "المادة الثانية: الثمن",
      "يدفع المشتري الثمن كاملاً عند تسلم البضاعة ومعاينتها في مخازنه.",
    );
    expect(inserted(fresh, keep(old, 3))).toMatchObject({
      lines: [
        "المادة الثالثة: التفتيش",
        "1- يحق للطرف الأول تفتيش السجلات وفق المادة الخامسة.",
        "2- تبقى أحكام المادة 3 سارية بعد انتهاء العقد.",
      ],
      held: ["المادة الخامسة", "الطرف الأول"],
    });
  });
});

describe("among automatic numbers", async () => {
  const numbered = (...texts: string[]) =>
    docx(texts.map((text) => p(item(text.endsWith(".") ? 1 : 0), text)));
  const source = numbered("Audit", "We may inspect the records.", "You pay for clause 1.1.");
  const clause = keep(await (await openInDocx(source)).host.read(), 0);
  const contract = numbered("Term", "It lasts a year.", "Fees", "They are paid monthly.");

  async function written({ host }: Opened, keepsStyle: boolean) {
    const { proposal } = inserted(await host.read(), clause, keepsStyle);
    await applyProposals(host, [proposal]);
    return (await host.read()).blocks.slice(4).map(({ label, text }) => `${label}|${text}`);
  }

  it("types none of its own", async () => {
    expect(await written(await openInDocx(contract), false)).toEqual([
      "3.|Audit",
      "3.1|We may inspect the records.",
      "3.2|You pay for clause 3.1.",
    ]);
  });

  it("is one paragraph in Word, which cannot give it another level", async () => {
    expect(await written(openInWord(contract), true)).toEqual([
      "2.2|Audit. (1) We may inspect the records. (2) You pay for clause 2.2(1).",
    ]);
  });
});

describe("its card", () => {
  const card = cardIn(createCard(inserted(NEW, AUDIT).proposal), NEW, {});

  it("is fitted again when it is moved, to the numbers that it pushes on", () => {
    const saved = moved(card, {}, "b2");
    if ("status" in saved) throw new Error(saved.reason);
    const lines = amended(NEW, cardIn(saved, NEW, {}).edits).blocks.map(({ text }) => text);
    expect([lines[3], lines[4], lines[8], lines.at(-2)]).toEqual([
      "2. AUDIT",
      "2.1 The Customer may inspect the Supplier's records of the Charges under clause 5, by:",
      "2.3 This clause 2 survives termination.",
      "5. FEES",
    ]);
  });

  it("is reworded from the numbers that it shows, and still holds what she left in", () => {
    const [wording] = wordingsOf(card);
    const saved = reworded(card, [wording.replace("Acme Ltd", "The Supplier")], {});
    if ("status" in saved) throw new Error(saved.reason);
    expect(wordingsOf(cardIn(saved, NEW, {}))[0]).toContain(
      "5.2 The Supplier shall bear the cost of clause 5.1",
    );
    expect(saved.untraced.map(({ text }) => text)).toEqual(["clause 2.1", "Charges"]);
  });
});

it("goes into an outline with no numbers, and with blanks for its references and old names", () => {
  expect(forOutline(AUDIT, "en", ["Supplier", "Customer"])).toEqual({
    heading: "Audit",
    paragraphs: [
      "The Customer may inspect the [Vendor]'s records of the Charges under [clause 1], by: (a) a visit; or (b) a request, if paragraph (a) is impractical.",
      "[Acme Ltd] shall bear the cost of [clause 3.1], despite [clause 2.1] and section 4 of the Companies Act.",
      "This [clause 3] survives termination.",
    ],
  });
});
