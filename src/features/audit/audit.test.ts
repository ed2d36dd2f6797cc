import { describe, expect, it } from "vitest";
import { auditOf, contractOf, findingsOf } from "../../../tests/support/tables.ts";
import { statementOf } from "../../core/document/tables/statement.ts";
import { deadlineOf } from "./deadline.ts";

const GRID = `
  Site  | Jan    | Feb    | Mar    | Total
  North | 120.10 | 80.25  | 60.00  | 260.35
  South | 45.00  | 310.40 | 12.15  | 367.55
  East  | 99.99  | 15.01  | 250.00 | 365.00
  Total | 265.09 | 405.66 | 322.15 | 992.90`;

describe("a total far below its parts", () => {
  const fees = Array.from({ length: 40 }, (_, at) => 101.37 + at * 3.11);
  const lineOf = (name: string, amount: number) => `${name} | ${amount.toFixed(2)}`;
  const add = (amounts: number[]) => amounts.reduce((all, one) => all + one, 0);
  const items = (amounts: number[]) => amounts.map((fee) => lineOf("Work", fee));
  const sections = Array.from({ length: 20 }, (_, at) => fees.slice(at * 2, at * 2 + 2)).flatMap(
    (pair) => [...items(pair), lineOf("Subtotal", add(pair))],
  );
  const findingsIn = (...lines: string[]) => findingsOf(["Item | Fee", ...lines].join("\n"));

  it("is checked against all of many subtotals", async () => {
    expect(await findingsIn(...sections, lineOf("Total", add(fees)))).toEqual([]);
    expect(await findingsIn(...sections, lineOf("Total", add(fees) + 50))).toEqual([
      "column-sum | Total | Fee | 50.00",
    ]);
  });

  it("is checked though it has no label", async () => {
    const { checked } = await auditOf(
      ["Item | Fee", ...items(fees), lineOf("", add(fees))].join("\n"),
    );
    expect(checked).toBe(1);
  });

  it("may be small because nearly all was paid", async () => {
    const rest = [lineOf("Less deposit", add(fees) - 200), lineOf("Total", 200)];
    expect(await findingsIn(...sections, ...rest)).toEqual([]);
  });
});

describe("sums", () => {
  it.each([
    ["310.40", "301.40", "cell | South | Feb | -9.00"],
    ["367.55", "376.55", "cell | South | Total | 9.00"],
    ["405.66", "505.66", "cell | Total | Feb | 100.00"],
    ["992.90", "929.90", "cell | Total | Total | -63.00"],
  ])("locates %s printed as %s", async (right, wrong, finding) => {
    expect(await findingsOf(GRID)).toEqual([]);
    expect(await findingsOf(GRID.replace(right, wrong))).toEqual([finding]);
  });

  it.each(["Total", "Share", ""])(
    "allows for the rounding of every cell under %j",
    async (heading) => {
      const rounded = `
      Site  | Jan    | Feb    | Mar    | ${heading}
      North | 120.11 | 80.27  | 60.03  | 260.41
      South | 45.07  | 310.43 | 12.16  | 367.66
      East  | 99.99  | 15.01  | 250.09 | 365.09
      Total | 265.18 | 405.72 | 322.29 | 993.19`;
      expect(await findingsOf(rounded)).toEqual([]);
      expect(await findingsOf(rounded.replace("367.66", "376.66"))).toHaveLength(1);
    },
  );

  it("names no cell where one column is all there is to go by", async () => {
    const fees = "Item | Fee\nDesign | 4,000.00\nBuild | 11,500.00\nTotal | 15,500.01";
    expect(await findingsOf(fees)).toEqual(["column-sum | 0.01"]);
  });

  it("goes on past a cell that it cannot read, and takes a typed value", async () => {
    const smudged = GRID.replace("80.25", "8?.25").replace("250.00", "205.00");
    const { findings, unauditable } = await auditOf(smudged);
    expect(findings.map(({ cell }) => cell)).toEqual([{ row: "East", column: "Mar" }]);
    expect(unauditable.map(({ cell }) => cell)).toEqual([{ row: "North", column: "Feb" }]);
    expect(
      await findingsOf(GRID.replace("80.25", "8?.25"), { typed: { "1.2.3": "81.25" } }),
    ).toEqual(["cell | North | Feb | 1.00"]);
  });

  it("asks what the point marks before it measures an error", async () => {
    const fees = "Item | Fee\nDesign | 4.000\nBuild | 11.500\nTotal | 16.500";
    expect(await auditOf(fees)).toMatchObject({
      findings: [],
      questions: [{ kind: "decimal-mark" }],
    });
    expect(await findingsOf(fees, { answers: { "decimal-mark": "," } })).toEqual([
      "column-sum | 1000",
    ]);
  });

  it.each(
    Object.entries({
      rounding: "Share | Sum\nA | 33.33\nB | 33.33\nC | 33.33\nTotal | 100.00",
      "a deduction with no minus":
        "Item | Sum\nWork | 900.00\nParts | 250.00\nLess deposit | 300.00\nTotal | 850.00",
      "an optional line":
        "Item | Sum\nWork | 900.00\nParts | 250.00\nSupport (optional) | 300.00\nTotal | 1,150.00",
      "phases above their tasks":
        "Item | Sum\nPhase A | 700\nPlan | 200\nDraw | 500\nPhase B | 900\nDig | 350\nPour | 550\nTotal | 1,600",
      "a total above its parts": "Item | Sum\nTotal | 1,150.00\nWork | 900.00\nParts | 250.00",
      "an amount yet to be agreed":
        "Item | Sum\nWork | 900.00\nParts | TBD\nTravel | 80.00\nTotal | 1,400.00",
      "twelve months of monthly fees":
        "Item | Sum\nHosting | 900.00\nSupport | 250.00\nTotal | 13,800.00",
      "tax that has no line":
        "Item | Sum\nWork | 900.00\nParts | 250.00\nTotal incl. VAT | 1,380.00",
      "two currencies": "Item | Sum\nWork | $900\nParts | €250\nTotal | $1,175",
      "an average in the total row":
        "Item | Hours | Rate | Fee\nA | 10 | 200 | 2,000\nB | 30 | 100 | 3,000\nTotal | 40 | 125 | 5,000",
      "a last instalment called the balance":
        "Stage | Sum\nDeposit | 10,000\nDelivery | 25,000\nBalance | 65,000",
      "hours and a rate in rows": "Term | Value\nHours | 12\nRate | 150\nTotal | 1,800",
      "a total that is a limit":
        "Cover | Sum\nPublic | 5,000\nEmployer | 9,000\nTotal | 12,000 in aggregate",
      "an offer in a line's words":
        "Item | Qty | Price | Amount\nToner | 2 | 23.99 | 47.98\nPaper, 3 for 2 | 3 | 5.00 | 10.00",
      "work that is paid in part":
        "Item | Qty | Rate | Done | Amount\nA | 600 | 35 | 100% | 21,000\nB | 130 | 400 | 90% | 46,800",
      "subtotals in unknown words":
        "Posten | Betrag\nA | 149,04\nB | 27,55\nZwischen | 176,59\nC | 40,18\nD | 143,17\nZwischen | 183,35\nTotal | 359,94",
      "service credits": "Uptime | Service credit\n99.5% | 10%\n99.0% | 25%\n95.0% | 50%",
      "a price list":
        "Plan | 1 user | 2 users | 3 users\nA | 10 | 20 | 30\nB | 15 | 30 | 45\nC | 22 | 44 | 66\nD | 31 | 62 | 93\nE | 50 | 100 | 135",
    }),
  )("allows for %s", async (_, text) => {
    expect(await findingsOf(text)).toEqual([]);
  });
});

const INVOICE = `
  Item | Qty | Unit price | Amount
  Survey | 3 | 140.00 | 420.00
  Plans | 2 | 75.50 | 151.00
  Copies | 40 | 0.35 | 14.00
  Subtotal | | | 585.00
  Discount 10% | | | 58.50
  VAT 20% | | | 105.30
  Total | | | 631.80`;

describe("an invoice", () => {
  it("passes when it is right", async () => {
    expect(await auditOf(INVOICE)).toMatchObject({ findings: [], unchecked: [], checked: 7 });
  });

  it("has quantity times rate checked", async () => {
    expect(await findingsOf(INVOICE.replace("| 2 |", "| 7 |"))).toEqual([
      "quantity-rate | Plans | Amount | -377.50",
    ]);
  });

  it("has its tax checked, even if the total follows it", async () => {
    expect(
      await findingsOf(INVOICE.replace("105.30", "115.30").replace("631.80", "641.80")),
    ).toEqual(["tax-discount | VAT 20% | Amount | 10.00"]);
  });

  it("may leave a line untaxed", async () => {
    const exempt =
      "Item | Amount\nSurvey | 420.00\nCourt fee | 151.00\nSubtotal | 571.00\nVAT 20% | 84.00\nTotal | 655.00";
    expect(await findingsOf(exempt)).toEqual([]);
  });
});

const BUILDING = `
  Number of flats: 5
  Flat | Area | Previous reading | Current reading | Use | Cleaning (by area) | Water (by use) | Porter (per flat) | Total
  1 | 50 | 100 | 130 | 30 | 125.00 | 60.00 | 80.00 | 265.00
  2 | 70 | 220 | 265 | 45 | 175.00 | 90.00 | 80.00 | 345.00
  3 | 64 | 310 | 322 | 12 | 160.00 | 24.00 | 80.00 | 264.00
  4 | 96 | 150 | 211 | 61 | 240.00 | 122.00 | 80.00 | 442.00
  5 | 120 | 400 | 452 | 52 | 300.00 | 104.00 | 80.00 | 484.00
  Total | 400 | | | 200 | 1,000.00 | 400.00 | 400.00 | 1,800.00`;
const OVERCHARGED = BUILDING.replace("175.00", "195.00")
  .replace("345.00", "365.00")
  .replace("1,000.00", "1,020.00")
  .replace("1,800.00", "1,820.00");

describe("a service-charge statement", () => {
  it("passes when it is right", async () => {
    expect(await auditOf(BUILDING)).toMatchObject({ findings: [], questions: [], unchecked: [] });
  });

  it("has its meters checked", async () => {
    expect(await findingsOf(BUILDING.replace("| 322 |", "| 320 |"))).toEqual([
      "meter | 3 | Use | 2",
    ]);
  });

  it("has each charge recomputed, even if every total follows it", async () => {
    expect(await findingsOf(OVERCHARGED)).toEqual(["allocation | 2 | Cleaning (by area) | 20.00"]);
  });

  it("asks for a key that is not stated, and alleges nothing until it is told", async () => {
    const unstated = OVERCHARGED.replace(" (by area)", "");
    expect(await auditOf(unstated)).toMatchObject({
      findings: [],
      questions: [{ id: "1.1.6", column: "Cleaning" }],
    });
    expect(await findingsOf(unstated, { answers: { "1.1.6": "1.1.2" } })).toEqual([
      "allocation | 2 | Cleaning | 20.00",
    ]);
    expect(await auditOf(unstated, { answers: { "1.1.6": "no" } })).toMatchObject({
      findings: [],
      questions: [],
    });
  });

  it.each([
    [OVERCHARGED.replace(" (by area)", ""), "1.1.6", "area"],
    [OVERCHARGED.replace(" (by area)", ""), "1.1.6", "1.1.6"],
    ["Item | Fee\nDesign | 4.000\nBuild | 11.500\nTotal | 16.500", "decimal-mark", "comma"],
    ["Region | Uptake\nNorth | 40%\nSouth | 30%\nEast | 20%", "1.1.2", "Yes"],
  ])("asks again after an answer that is none of its choices (%#)", async (table, id, answer) => {
    expect((await auditOf(table, { answers: { [id]: answer } })).questions).toMatchObject([{ id }]);
  });

  it("finds a cost shared by another key than the stated one", async () => {
    expect(await findingsOf(BUILDING.replace("(by area)", "(per flat)"))).toEqual([
      "wrong-key | 140.00",
    ]);
  });

  it("counts the units, and says what the missing one costs the others", async () => {
    const { findings } = await auditOf(BUILDING.replace("flats: 5", "flats: 6"));
    expect(findings).toMatchObject([{ rule: "unit-count", difference: "-1", atStake: "66.67" }]);
  });
});

describe("against the contract", () => {
  const PRICE = "The Contract Price is $200,000.";
  const schedule = (last: string) =>
    `Milestone | Amount\nSigning | $40,000\nDelivery | $100,000\nAcceptance | ${last}`;

  it("holds a schedule to the price", async () => {
    expect(await findingsOf(`${PRICE}\n${schedule("$60,000")}`)).toEqual([]);
    expect(await findingsOf(`${PRICE}\n${schedule("$65,000")}`)).toEqual(["price | 5000"]);
    expect(
      await findingsOf(`${PRICE}\nA deposit of $15,000 has been paid.\n${schedule("$45,000")}`),
    ).toEqual([]);
  });

  it.each([
    [
      "The Contract Price is $200,000.",
      "Milestone | Share\nSigning | 30%\nDelivery | 40%\nAcceptance | 35%",
      "10000",
    ],
    [
      "مبلغ کل قرارداد ۹۰۰٬۰۰۰٬۰۰۰ ریال است.",
      "قسط | درصد\nاول | ۳۰\nدوم | ۴۰\nسوم | ۳۵",
      "45000000",
    ],
    [
      "قيمة العقد ٥٠٠٬٠٠٠ ريال.",
      "الدفعة | النسبة\nالأولى | ٣٠٪\nالثانية | ٤٠٪\nالثالثة | ٣٥٪",
      "25000",
    ],
  ])("holds instalments to a whole, where %s", async (price, table, atStake) => {
    expect((await auditOf(`${price}\n${table}`)).findings).toMatchObject([
      { rule: "shares", difference: "5", atStake },
    ]);
  });

  it.each([
    [
      `${PRICE} Liquidated damages shall not exceed 5% of the Contract Price.`,
      "Item | Amount\nWorks | 80,000\nDelay penalty | (12,500)",
      "2500",
    ],
    [
      "مبلغ قرارداد ۲۰۰٬۰۰۰ ریال است.\nمجموع جریمه از ۵ درصد مبلغ قرارداد بیشتر نمی‌شود.",
      "شرح | مبلغ\nکارکرد | ۸۰٬۰۰۰\nجریمه تأخیر | ۱۲٬۵۰۰",
      "2500",
    ],
    [
      "لا يتجاوز مجموع الغرامات ١٠٬٠٠٠ ريال.",
      "البيان | المبلغ\nالأعمال | ٨٠٬٠٠٠\nغرامة التأخير | ١٢٬٥٠٠",
      "2500",
    ],
  ])("gives the excess over the cap, where %s", async (clause, table, difference) => {
    expect((await auditOf(`${clause}\n${table}`)).findings).toMatchObject([
      { code: "penalty-cap", difference },
    ]);
  });

  it("takes a daily limit for no cap, and then uses the playbook's", async () => {
    const text = `${PRICE}\nThe penalty shall not exceed $500 per day.\nItem | Amount\nWorks | 80,000\nDelay penalty | 12,500`;
    const rules = [
      { title: "Penalties", position: "Penalties are capped at 2% of the contract price." },
    ];
    expect(await findingsOf(text)).toEqual([]);
    expect(await findingsOf(text, { playbook: { name: "Ours", rules } })).toEqual([
      "playbook-cap | Delay penalty | Amount | 8500",
    ]);
  });

  it.each([
    ["The Tenant may object to a statement within thirty (30) days of receipt.", "2027-04-09"],
    ["مستأجر می‌تواند ظرف یک ماه به صورت‌حساب اعتراض کند.", "2027-04-08"],
    ["للمستأجر الاعتراض على الكشف خلال خمسة عشر يوماً من تسلمه.", "2027-03-25"],
    ["The Customer may dispute an invoice within 10 business days.", undefined],
  ])("counts the time to object, where %s", async (clause, day) => {
    const dated = statementOf([], [{ text: "Statement date: 10 March 2027" }]);
    expect(deadlineOf(await contractOf(clause), dated)).toMatchObject({ from: "2027-03-10", day });
  });

  it("does not take the time to pay for the time to object", async () => {
    const contract = await contractOf(
      "The Customer shall pay each invoice that it does not dispute within 30 days.",
    );
    expect(deadlineOf(contract, statementOf([], []))).toBeUndefined();
  });
});
