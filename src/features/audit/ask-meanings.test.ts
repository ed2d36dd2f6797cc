import { expect, it } from "vitest";
import { contractOf } from "../../../tests/support/tables.ts";
import { withoutPages } from "../../core/document/tables/attachment.ts";
import { statementIn } from "../../core/document/tables/from-snapshot.ts";
import { says } from "../../core/language/audit/cues.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { COLUMN_MEANINGS, ROW_MEANINGS } from "./grid/meanings.ts";
import { runAudit, type Audited } from "./index.ts";
import { meaningsRole } from "./roles/meanings.ts";

/** Hungarian, with too few lines for arithmetic to show what they are. */
const BILL = `Bank account MARKER-PROSE
  Tétel | Darab | Egységár | Érték
  Ajtó ۷۷ | 3 | 410,00 | 1.190,00
  Szállítás | | | 60,00
  Végösszeg | | | 1.250,00`;

const said = (...meanings: (string | undefined)[]) =>
  meanings.flatMap((meaning, at) => (meaning ? { number: at + 1, meaning } : []));
const TOLD = {
  number: 1,
  columns: said(undefined, "quantity", "rate", "amount"),
  rows: said("item", "item", "total"),
};

async function audited(text: string, reply?: Outcome<unknown>) {
  const sent: string[] = [];
  const interpreter = ((role, input) => {
    sent.push(role.prompt(role.input.parse(input)).user);
    return Promise.resolve(reply);
  }) as RunRole;
  const statement = statementIn((await contractOf(text)).snapshot);
  const result = await runAudit(withoutPages(statement), {}, reply && { interpreter });
  return { ...(result as Audited), sent };
}
const telling = (table: object): Outcome<unknown> => ({
  kind: "value",
  value: { tables: [table] },
});

it("lets code do the sums that a model's meanings point to", async () => {
  expect((await audited(BILL)).audit).toMatchObject({
    findings: [],
    unchecked: [{ reason: "no-sum" }],
  });
  expect((await audited(BILL, telling(TOLD))).audit).toMatchObject({
    findings: [{ rule: "quantity-rate", expected: "1230.00", difference: "-40.00" }],
    unchecked: [],
  });
});

it("sends the table's words, and no figure in any script and no other text", async () => {
  const [one] = (await audited(BILL, telling(TOLD))).sent;
  const [other] = (
    await audited(BILL.replace("410,00", "98.765,43").replace("۷۷", "۵"), telling(TOLD))
  ).sent;
  expect(one).toContain("Egységár");
  expect(one).not.toMatch(/MARKER|410|190|1\.?230|۷/);
  expect(other).toBe(one);
  expect(meaningsRole.input.safeParse({ tables: [{ headings: ["1230"], rows: [] }] }).success).toBe(
    false,
  );
});

it("does not ask where every line was checked", async () => {
  const { sent } = await audited("Item | Fee\nA | 10.00\nB | 25.00\nTotal | 35.00", telling(TOLD));
  expect(sent).toEqual([]);
});

it("lets no meaning take a finding away", async () => {
  const text = "Item | Fee\nA | 110.00\nB | 25.00\nC | 40.00\nTotal | 150.00\nNote | 7.00";
  const { audit, sent } = await audited(
    text,
    telling({ number: 1, columns: [], rows: said("item", "memo") }),
  );
  expect([sent.length, audit.findings.map(({ difference }) => difference)]).toEqual([
    1,
    ["-25.00"],
  ]);
});

it("drops what a model makes up, and goes on without a model that fails", async () => {
  const { audit } = await audited(BILL);
  const madeUp = {
    number: 1,
    columns: [{ number: 99, meaning: "rate" }],
    rows: said("all is well"),
  };
  expect((await audited(BILL, telling(madeUp))).audit).toEqual(audit);
  expect(await audited(BILL, { kind: "invalid" })).toMatchObject({
    audit,
    failure: { kind: "invalid" },
  });
});

it("offers only meanings that the rules know", () => {
  const isKnown = (meaning: string) =>
    says(
      meaning,
      "quantity",
      "rate",
      "amount",
      "discount",
      "tax",
      "total",
      "subtotal",
      "due",
      "deduction",
      "share",
      "identifier",
      "memo",
    );
  expect([...COLUMN_MEANINGS, ...ROW_MEANINGS].filter((one) => !isKnown(one))).toEqual(["item"]);
});
