import { describe, expect, it } from "vitest";
import { auditOf, findingsOf } from "../../../tests/support/tables.ts";
import { verdictOf } from "./audit.ts";

const LINES =
  "Item | Qty | Unit price | Amount\nLocks | 4 | 45.00 | 180.00\nKeys | 6 | 7.50 | 45.00";

/** Each is right as it stands. One figure is then changed, which must give that one finding. */
const BILLS: Record<string, [text: string, right: string, wrong: string, finding: string]> = {
  "a percentage in a description": [
    "Item | Qty | Price | Amount\nSocks, 80% wool | 12 | 4.50 | 54.00\nCaps | 3 | 9.00 | 27.00",
    "| 12 |",
    "| 14 |",
    "quantity-rate | Socks, 80% wool | Amount | -9.00",
  ],
  "labels in the column of discounts": [
    "Item | Qty | Price | Discount | Amount\nRugs | 2 | 80.00 | 5% | 152.00\nMats | 9 | 6.20 | | 55.80\n| | | Subtotal | 207.80\n| | | VAT | 41.56\n| | | Total | 249.36",
    "| 6.20",
    "| 7.20",
    "quantity-rate | Mats | Amount | -9.00",
  ],
  "quantities that are mostly one": [
    "Item | Qty | Price | Disc. % | Amount\nVan | 1 | 90.00 | 0 | 90.00\nCrew | 1 | 300.00 | 20 | 240.00\nCrates | 25 | 2.20 | 0 | 55.00",
    "| 25 |",
    "| 28 |",
    "quantity-rate | Crates | Amount | -6.60",
  ],
  "words in no language that it knows": [
    "Tétel | Db | Egységár | Érték\nAjtó | 3 | 412,50 | 1.237,50\nZár | 7 | 38,90 | 272,30\nNettó | | | 1.509,80\nÁFA 27% | | | 407,65\nFizetendő | | | 1.917,45",
    "1.509,80",
    "1.590,80",
    "cell | Nettó | Érték | 81.00",
  ],
  "a description that wraps": [
    "Work | Fee\nSearches at the land registry and | 310.00\nthe council |\nTransfer deed | 940.00\nTotal | 1,250.00",
    "1,250.00",
    "1,040.00",
    "column-sum | -210.00",
  ],
  "tax on a stated base": [
    `${LINES}\nSubtotal | | | 225.00\nVAT 20% on 180.00 | | | 36.00\nTotal | | | 261.00`,
    "36.00",
    "39.00",
    "cell | VAT 20% on 180.00 | Amount | 3.00",
  ],
  "tax at the items' own rates": [
    "Item | Qty | Price | VAT | Net\nTea | 10 | 3.10 | 0% | 31.00\nCups | 8 | 5.25 | 20% | 42.00\nSubtotal | | | | 73.00\nVAT | | | | 8.40\nTotal | | | | 81.40",
    "8.40",
    "14.60",
    "cell | VAT | Net | 6.20",
  ],
  "totals in another table": [
    `${LINES}\n\nSubtotal | 225.00\nTax 10% | 22.50\nTotal | 247.50`,
    "225.00",
    "235.00",
    "cell | Subtotal | 10.00",
  ],
  "totals that are typed as lines": [
    `${LINES}\nDelivery: $12.00\nTotal due: $237.00`,
    "237.00",
    "257.00",
    "column-sum | 20.00",
  ],
  "totals side by side": [
    `${LINES}\n\nNet | VAT 20% | Total\n225.00 | 45.00 | 270.00`,
    "270.00",
    "290.00",
    "column-sum | Total | 20.00",
  ],
  "a percentage in each of several columns": [
    "Work | To date | Before | Now\nWalls | 900.00 | 400.00 | 500.00\nRoof | 640.00 | 100.00 | 540.00\nTotal | 1,540.00 | 500.00 | 1,040.00\nRetention 5% | 77.00 | 25.00 | 52.00",
    "25.00",
    "35.00",
    "cell | Retention 5% | Before | 10.00",
  ],
  "numbered lines": [
    "No. | Item | Qty | Price | Amount\n1 | Sand | 4 | 21.00 | 84.00\n2 | Lime | 5 | 13.20 | 66.00\n3 | Grit | 2 | 9.50 | 19.00",
    "19.00",
    "22.00",
    "quantity-rate | Grit | Amount | 3.00",
  ],
  "a running balance": [
    "Date | Charged | Paid | Balance\n1 May | 640.00 | 600.00 | 40.00\n1 June | 640.00 | 640.00 | 40.00\n1 July | 640.00 | 500.00 | 180.00\n1 August | 640.00 | 820.00 | 0.00",
    "180.00",
    "140.00",
    "cell | 1 July | Balance | -40.00",
  ],
  "a ledger whose sign stands before the balance": [
    "شرح | بدهکار | بستانکار | تشخیص | مانده\nفروش اول | ۵۰۰ | | بد | ۵۰۰\nوصول | | ۷۰۰ | بس | ۲۰۰\nفروش دوم | ۶۵۰ | | بد | ۴۵۰\nبرگشت | | ۱۲۰ | بد | ۳۳۰\nفروش سوم | ۹۰ | | بد | ۴۲۰",
    "۳۳۰",
    "۳۸۰",
    "cell | برگشت | مانده | 50",
  ],
  "minutes among hours": [
    "Work | Hours | Rate | Fee\nAdvice | 2.5 h | 300.00 | 750.00\nCall | 20 min | 300.00 | 100.00\nHearing | 1 h 15 | 200.00 | 250.00",
    "20 min",
    "30 min",
    "quantity-rate | Call | Fee | -50.00",
  ],
  "hours, a point and minutes": [
    "Work | Time | Rate | Fee\nCall | 0.45 | 200.00 | 150.00\nDraft | 2.30 | 200.00 | 500.00\nTravel | 1.15 | 100.00 | 125.00\nTotal | 4.30 | | 775.00",
    "500.00",
    "460.00",
    "cell | Draft | Fee | -40.00",
  ],
  "a slip that its row's total follows": [
    "Site | Gas | Water | Total\nA | 70.00 | 31.50 | 101.50\nB | 90.00 | 44.20 | 134.20\nC | 65.00 | 18.10 | 83.10\nTotal | 225.00 | 93.80 | 318.80",
    "44.20 | 134.20",
    "64.20 | 154.20",
    "column-sum | -20.00",
  ],
  "an instalment and its share": [
    "The Contract Price is $50,000.\nMilestone | Share | Amount\nOrder | 20% | 10,000.00\nDelivery | 50% | 25,000.00\nAcceptance | 30% | 15,000.00\nTotal | | 50,000.00",
    "50% | 25,000.00",
    "60% | 30,000.00",
    "column-sum | Total | Amount | -5000.00",
  ],
};

it.each(Object.entries(BILLS))("reads a bill with %s", async (_, [text, right, wrong, finding]) => {
  const sound = await auditOf(text);
  expect([sound.findings, sound.unchecked, verdictOf(sound)]).toEqual([[], [], "clean"]);
  expect(await findingsOf(text.replace(right, wrong))).toEqual([finding]);
});

describe("a line that is not checked", () => {
  it.each([
    ["no-sum", `${LINES}\nCall-out | | | 60.00`, "Call-out"],
    [
      "own-terms",
      `${LINES}\nLabour (minimum charge) | 0.5 | 70.00 | 55.00`,
      "Labour (minimum charge)",
    ],
    [
      "left-out",
      `${LINES}\nSubtotal | | | 225.00\nDelivery | | | 18.00\nTotal | | | 225.00`,
      "Delivery",
    ],
    ["unreconciled", `${LINES}\nTotal | | | €262.00`.replace("180.00", "$180.00"), "Total"],
    ["unreadable", `${LINES}\nCarriage | | | about £20, to follow`, "Carriage"],
    ["unreadable", `${LINES}\nCarriage | | | about 20 dollars`, "Carriage"],
    [
      "unreadable",
      "شرح | تعداد | فی | مبلغ\nنقشه | 2 | 35000 | 70000\nبازدید | 4 | 5000 | 20000\nحمل | | | حدود ۲۰۰۰۰ ریال",
      "حمل",
    ],
    [
      "unreadable",
      "البيان | الكمية | السعر | المبلغ\nخريطة | 2 | 350 | 700\nزيارة | 4 | 50 | 200\nالشحن | | | حوالي 200 درهم",
      "الشحن",
    ],
    [
      "unreconciled",
      "Date | In | Out | Balance\nOpening balance | | | 90.00\n2 May | 45.50 | | 135.50\n9 May | | 20.25 | 115.25\nCredit limit | | | 150.00",
      "Credit limit",
    ],
    ["unreadable", `${LINES}\nBolts | 1? | 2.00 | 24.00`, "Bolts"],
  ])("is listed as %s, and keeps the audit from being clean", async (reason, text, row) => {
    const result = await auditOf(text);
    expect(result).toMatchObject({ findings: [], unchecked: [{ reason, cell: { row } }] });
    expect(verdictOf(result)).toBe("partly");
  });

  it("is told apart from a document with no amounts", async () => {
    expect(verdictOf(await auditOf("Grade | Rate\nPartner | £450.00\nTrainee | £150.00"))).toBe(
      "unproven",
    );
    expect(verdictOf(await auditOf("Party | Notice\nBuyer | 30 days\nSeller | 14 days"))).toBe(
      "nothing",
    );
  });
});
