import { expect, it } from "vitest";
import { item, level, list, p, snapshotOf } from "../../../tests/support/build.ts";
import { typed } from "../../../tests/support/typed.ts";
import { understand } from "../contract/contract.ts";
import type { Snapshot } from "../document/snapshot.ts";
import { verify } from "../edit/verify.ts";
import { placeClause, type NewClause, type Placing } from "./place-clause.ts";

const NEW = { heading: "Insurance", text: "The Supplier shall insure." };

/** The paragraph that it follows, and then its own. */
function place(snapshot: Snapshot, clause: NewClause = NEW, placing?: Placing) {
  const verdict = verify(snapshot, placeClause(understand(snapshot), clause, placing)!);
  if (verdict.status !== "verified") throw new Error(verdict.reason);
  return [verdict.edit.original, ...verdict.edit.added.map(({ text }) => text)];
}

const TYPED = typed(
  "1. FEES",
  "1.1 The Customer shall pay the Fees.",
  "2. GENERAL",
  "2.1 This is the whole of the agreement.",
  "IN WITNESS WHEREOF the parties have signed this Agreement.",
  "Schedule 1",
  "1. The services are described here.",
);

it("takes the next typed number, before the signatures and schedules", () => {
  expect(place(TYPED)).toEqual([
    "2.1 This is the whole of the agreement.",
    "3. INSURANCE",
    "3.1 The Supplier shall insure.",
  ]);
});

it("counts the clauses written with it", () => {
  expect(place(TYPED, NEW, { earlier: [NEW] })[1]).toBe("4. INSURANCE");
});

it("joins the clause on its topic", () => {
  expect(place(TYPED, { ...NEW, text: "Fees include tax.", topic: "payment" })).toEqual([
    "1.1 The Customer shall pay the Fees.",
    "1.2 Fees include tax.",
  ]);
});

it.each([
  [
    [
      "ماده ۱- موضوع",
      "۱-۱ موضوع این قرارداد خدمات است.",
      "ماده ۲- پرداخت",
      "۱-۲ کارفرما مبلغ را پرداخت می‌کند.",
      "امضای کارفرما",
    ],
    "بیمه",
    "پیمانکار باید 2 بیمه‌نامه بگیرد.",
    ["ماده ۳- بیمه", "۱-۳ پیمانکار باید ۲ بیمه‌نامه بگیرد."],
  ],
  [
    [
      "البند التاسع",
      "يلتزم المورد بتقديم الخدمات في موعدها.",
      "البند العاشر",
      "يلتزم العميل بسداد الأتعاب في موعدها.",
      "طرف ثان (المشتري)",
    ],
    "",
    "يلتزم المورد بالتأمين على البضاعة.",
    ["البند الحادي عشر", "يلتزم المورد بالتأمين على البضاعة."],
  ],
])("follows the numbering of %j", (paragraphs, heading, text, added) => {
  expect(place(typed(...paragraphs), { heading, text })).toEqual([paragraphs[3], ...added]);
});

const numbered = (first: string) =>
  snapshotOf(
    [
      ["Fees", 0],
      [first, 1],
      ["Governing law", 0],
      ["English law governs this Agreement.", 1],
    ].map(([text, depth]) => p(item(Number(depth)), String(text))),
    { numbering: list(level(0, "decimal", "%1."), level(1, "decimal", "%1.%2")) },
  );

it("goes before automatically numbered boilerplate, unless a typed reference would break", async () => {
  expect(place(await numbered("The Customer shall pay the Fees."))[0]).toBe(
    "The Customer shall pay the Fees.",
  );
  expect(place(await numbered("The Customer shall pay, subject to Clause 2.1."))[0]).toBe(
    "English law governs this Agreement.",
  );
});

it("is one paragraph where the host cannot choose a style", async () => {
  const snapshot = await numbered("The Customer shall pay the Fees.");
  expect(place(snapshot, NEW, { keepsStyle: true }).slice(1)).toEqual([
    "Insurance. The Supplier shall insure.",
  ]);
});

it("gives a clause of several paragraphs one number", async () => {
  const long = { heading: "Insurance", text: "The Supplier shall insure.\nIt shall show proof." };
  const flat = await snapshotOf(
    [
      p("The parties, which are named on the cover of this Agreement, agree as follows."),
      p(item(0), "Fees. The Customer shall pay the Fees."),
      p(item(0), "Work. The Supplier shall do the work."),
    ],
    { numbering: list(level(0, "decimal", "%1.")) },
  );

  expect(place(TYPED, long).slice(2)).toEqual([
    "3.1 The Supplier shall insure.",
    "3.2 It shall show proof.",
  ]);
  expect(placeClause(understand(flat), long)).toMatchObject({
    paragraphs: [{ like: "b3" }, { text: "It shall show proof.", like: "b1" }],
  });
  expect(place(flat, long, { keepsStyle: true }).slice(1)).toEqual([
    "Insurance. The Supplier shall insure. It shall show proof.",
  ]);
});

it("types no number where the sub-clauses' are automatic", async () => {
  const text = "The Supplier shall insure.\nIt shall show proof.";
  expect(
    place(await numbered("The Customer shall pay the Fees."), { ...NEW, text }).slice(1),
  ).toEqual(["Insurance", ...text.split("\n")]);
});

it("numbers its paragraphs as an earlier clause's are", () => {
  const lines = [
    "1. FEES",
    "1.1 The Customer shall pay.",
    "2. WORK",
    "The Supplier shall do the work.",
  ];
  const text = "The Supplier shall insure.\nIt shall show proof.";
  expect(place(typed(...lines), { ...NEW, text }).slice(2)).toEqual([
    "3.1 The Supplier shall insure.",
    "3.2 It shall show proof.",
  ]);
});
