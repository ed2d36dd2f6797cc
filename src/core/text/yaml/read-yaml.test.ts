import fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { readYaml } from "./read-yaml.ts";

const read = (text: string) =>
  readYaml(`first: line\n${text}`, (field) =>
    field === "text" ? "prose" : field === "names" ? "names" : "words",
  );

it.each([
  ["comma", "terms: { fee: GBP 48,000, duration: 12 months }"],
  ["comma", "fee: { amount: 1,250,000, currency: USD }"],
  ["comma", "party: { name: Acme, Inc., id: 12 }"],
  ["comma", "party: { address: 2 Quay Street, Bristol }"],
  ["comma", "terms: { fee: ۴۸,۰۰۰ تومان }"],
  ["comma", "clause: { text: Pay for these, namely: }"],
  ["comma", "text: [At least GBP 1,000.]"],
  ["comma", "text: [At least 30 days, or 20 days]"],
  ["comma", "text: [The courts of Albany, New York]"],
  ["comma", "text: [Acme Ltd., its staff and its agents are bound.]"],
  ["comma", "text: [يلتزم المورد بالتأمين, على نفقته.]"],
  ["comma", "text: [Say nothing,\n  except as the law requires.]"],
  ["comma", "names: [Acme, L.L.C.]"],
  ["comma", "names: [Fees, costs and expenses]"],
  ["comma", "find: [GBP 1,000]"],
  ["hash", "address: Unit #4"],
  ["hash", "address: Unit # 4 Mill Lane"],
  ["hash", "address: Suite # B"],
  ["hash", "address: 14 Mill Lane # 4, Leeds"],
  ["hash", "address: #4 Mill Lane"],
  ["hash", "address: واحد # ۴"],
  ["hash", "text: Quote PO # 12 on each invoice"],
  ["hash", "text: Quote the PO # on each invoice."],
  ["hash", "text: Fees follow the # of users."],
  ["hash", "text: Quote invoice\n  #12 each time."],
  ["symbol", "name: &Partners LLP"],
  ["symbol", "text: *Important*"],
  ["symbol", "text: !Important notice"],
  ["symbol", "text: !!Never agree"],
  ["symbol", "text: ! Never agree"],
  ["repeated-field", "first: again"],
  ["syntax", "text: > 30 days"],
  ["syntax", "text: [Supplier] shall pay."],
  ["syntax", 'text: "Goods" means the goods.'],
])("refuses for a %s what would not arrive whole: %s", (code, text) => {
  expect(read(text)).toEqual({ problems: [{ code, line: 2 }] });
});

it.each([
  ["fee: GBP 48,000", "GBP 48,000"],
  ['terms: { fee: "GBP 48,000", law: England, id: }', { fee: "GBP 48,000", law: "England" }],
  ["terms: { fee: ۴۸،۰۰۰ تومان, }", { fee: "۴۸،۰۰۰ تومان" }],
  ["find: [Force Majeure, act of God,flood]", ["Force Majeure", "act of God", "flood"]],
  ["names: [Acme Ltd, eBay Inc.]", ["Acme Ltd", "eBay Inc."]],
  ["names: [insurance, publicity]", ["insurance", "publicity"]],
  ["text: [Mutual., One way.]", ["Mutual.", "One way."]],
  ["text: [At least 30 days, at least 20 days.]", ["At least 30 days", "at least 20 days."]],
  ["text: [1 year, 6 months]", ["1 year", "6 months"]],
  ["text: [English law, New York law]", ["English law", "New York law"]],
  ["text: [\n  Mutual,\n  One way\n  ]", ["Mutual", "One way"]],
  ["text: ['One, two', 'three']", ["One, two", "three"]],
  ["id: 007733190", "007733190"],
  ["id: 1.10", "1.10"],
  ["id: !!str 0x1F", "0x1F"],
  ["country: no", "no"],
  ["name: Holt & Asker * C#!", "Holt & Asker * C#!"],
  ["side: customer # a role, or a name.", "customer"],
  ["fee: GBP 48,000 # 2027", "GBP 48,000"],
  ["duration: 12 months # 24", "12 months"],
  ["law: England # 2 others were refused", "England"],
  ["heading: Purchase Order # optional", "Purchase Order"],
  ["text: Pay on time. # 3 March", "Pay on time."],
  ['address: "Unit #4" #checked', "Unit #4"],
  ["text: |\n  Unit #4, & more\n  # 5", "Unit #4, & more\n# 5\n"],
  ["text: #later", undefined],
  ["text: Pay\n#4 is for later", "Pay"],
  ["text: [&cap Capped., *cap]", ["Capped.", "Capped."]],
])("reads %s as it was meant", (text, value) => {
  expect(read(text)).toHaveProperty("data", {
    first: "line",
    [text.slice(0, text.indexOf(":"))]: value,
  });
});

it("reads whole whatever text was saved by code", () => {
  const word = fc.constantFrom(..."Unit # #4 4 , 1,000 &a *a !a [ ] { } : - no the".split(" "));
  const text = fc.array(word, { minLength: 1 }).map((words) => words.join(" "));
  fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), (texts) => {
      expect(read(stringify({ text: texts }))).toHaveProperty("data.text", texts);
    }),
    { seed: 1 },
  );
});
