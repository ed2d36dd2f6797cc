import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { verbatim } from "../../../tests/support/cli.ts";
import { folderWith } from "../../../tests/support/folder.ts";
import { partOf } from "../../../tests/support/redline.ts";
import { answers, says, startScriptedModel } from "../../../tests/support/scripted-model.ts";

const SAMPLE = readFileSync("samples/answers-en.yaml", "utf8");
const NDA = "kind: nda\nlanguage: en\nside: discloser\n";
const SALE = "kind: property-sale\ncountry: eg\nlanguage: ar\nside: buyer\n";

async function draft(yaml: string, environment = {}) {
  const at = folderWith({ "deal.yaml": yaml });
  const [input, output] = [at("deal.yaml"), at("deal.docx")];
  const result = await verbatim(["draft", input, "--json"], environment);
  const part = (name?: string) => partOf(readFileSync(output), name);
  return { ...result, input, output, part };
}

it.each(["en", "fa", "ar", "iran", "saudi"])(
  "drafts the %s sample with no model, and does not call it AI-drafted",
  async (code) => {
    const { exit, json, part } = await draft(readFileSync(`samples/answers-${code}.yaml`, "utf8"));
    expect([exit, json.complete, json.aiDrafted]).toEqual([0, true, false]);
    expect(part("docProps/core.xml")).not.toContain("AI-drafted");
  },
);

it("leaves what was not given as a blank", async () => {
  const { exit, json, part } = await draft(NDA);
  expect(exit).toBe(0);
  expect(json.blanks).toContain("[name of the Recipient]");
  expect(part()).toContain("[duration]");
});

it.each([
  "Type: Non-Disclosure Agreement\nLang: English\nMy Side: Receiving Party\nParties:\n  Disclosing Party: Acme Ltd\n  Receiver: {Company: Bolt Ltd}\nTerms:\n  Term_Years: 2",
  "kind: ＮＤＡ\nlanguage: en-GB\nside: bolt ltd\nparties: [Acme Ltd, Bolt Ltd]\nduration: {value: two, unit: years}",
  "kind: nda\nlanguage: en\nside: recipient\nparties:\n  - {role: recipient, name: Bolt Ltd}\n  - name: Acme Ltd\nterms: {duration: 2 years, notice: null}",
  "kind: قرارداد محرمانگی\nlanguage: en\nside: دریافت کننده\nparties: {us: Bolt Ltd, them: Acme Ltd}\nterms: {مدت قرارداد: ۲ سال}",
])("reads other names and shapes alike: %#", async (yaml) => {
  const usual = await draft(
    "kind: nda\nlanguage: en\nside: recipient\nparties: {discloser: Acme Ltd, recipient: Bolt Ltd}\nterms: {duration: 2 years}",
  );
  expect((await draft(yaml)).part()).toBe(usual.part());
});

it.each([
  [`${NDA}terms:\n  date: 03/04/2027`, "line 5: “date” is “03/04/2027”. The day and the month"],
  [`${NDA}terms:\n  rent: USD 5`, "line 5: There is no field “rent”"],
  [`${NDA}terms:\n  term: 1 year\n  duration: 2 years`, "line 6: This field is given twice"],
  [`${NDA}parties:\n  discloser:\n    address: Suite #2`, "line 6: Text after #"],
  [`${NDA}terms: { purpose: a loan of GBP 48,000 }`, "line 4: In brackets or braces, a comma"],
  [`${NDA}add:\n  - { heading: News, text: Say nothing, unless bound to. }`, "line 5: In brackets"],
  [`${NDA}add:\n  - heading: Post\n    Wording: [Write to Leeds, England]`, "line 6: In brackets"],
  [`${NDA}Parties: [Acme, Inc.]`, "line 4: In brackets"],
  [`${NDA}parties:\n  discloser: &Partners LLP`, "line 5: Text that starts with &"],
  [`${NDA}parties: [A, B, C]`, "line 4: Give two parties"],
  [`${NDA}version: 2`, "line 4: These answers are for a later version"],
  ["kind: lease\nlanguage: en\nside: buyer", "line 3: “side” must be one of: landlord, tenant"],
  ["kind: loan\nlanguage: en\nside: first", "line 1: “kind” must be one of"],
  [`${NDA}country: France`, "line 4: “country” must be one of: ir, eg, sa, ae"],
  [`${NDA}parties:\n  discloser: { type: trust }`, "line 5: “type” must be one of: man, woman"],
  [`${NDA}parties:\n  discloser:\n${"    - A\n".repeat(13)}`, "12 persons at most"],
  ["kind: construction\nlanguage: ar\nside: first", "line 1: This kind needs one of these"],
  ["kind: commercial-lease\ncountry: eg\nlanguage: ar\nside: first", "language: ir (fa)."],
  [`${SALE}price: 500\ndown-payment: 501`, "line 6: “down-payment” is “501”. The payments come"],
  [`${SALE}price: 500\ndown-payment: USD 5`, "the same currency as the price"],
  [`${SALE}area: large`, "Give the square metres"],
  [`${SALE}extra-copies: 1.5`, "Give a whole number up to 20"],
  ["kind: nda\nlanguage: en", "“side” is missing"],
  ["", "not an answers file"],
])("names the line of a bad answer, and writes nothing: %#", async (yaml, message) => {
  const { exit, json, output } = await draft(yaml);
  expect([exit, existsSync(output)]).toEqual([2, false]);
  expect(json.error).toContain(message);
});

it("replaces an earlier draft only when -o names it, and never the answers", async () => {
  const { input, output } = await draft(NDA);
  expect((await verbatim(["draft", input])).exit).toBe(2);
  expect((await verbatim(["draft", input, "-o", input])).exit).toBe(2);
  expect((await verbatim(["draft", input, "-o", output])).exit).toBe(0);
});

it("makes references follow the outline, and keeps the user's clause as typed", async () => {
  const { part } = await draft(
    `${NDA}omit: Definitions\nadd:\n  - heading: Audit\n    text: Keep {duration} <as> typed.`,
  );
  expect(part()).toContain("The duties in clause 1 do not apply");
  expect(part().replace(/<[^>]*>/g, "")).toContain("Keep {duration} &lt;as&gt; typed.");
  const { json } = await draft(`${NDA}omit: [duties]`);
  expect(json.blanks).toContain("[number of a clause that was left out]");
  expect(json.warnings[0]).toContain("Exceptions: this refers to a clause that was left out");
});

it("says in the properties that a model wrote part of it, and leaves the notes out", async () => {
  const clauses = [
    { id: "added-1", paragraphs: ["The Supplier shall insure for {liability-cap}."] },
  ];
  const { environment, requests } = await startScriptedModel(
    says(JSON.stringify({ requests: ["Insure to the cap"] })),
    says(JSON.stringify({ clauses })),
  );
  const { exit, json, part } = await draft(
    `${SAMPLE}add: Insurance\nnotes: Insure to the cap. They look shaky`,
    environment,
  );
  expect(exit).toBe(0);
  expect(part()).toContain("shall insure for GBP 96,000 (ninety-six thousand pounds sterling).");
  expect(part() + JSON.stringify(requests[1])).not.toContain("shaky");
  expect(json.notes).toEqual({ used: ["Insure to the cap"], withheld: ["They look shaky"] });
  expect(part("docProps/core.xml")).toContain("AI-drafted");
});

it("writes the template's text, as incomplete, when the call fails or AI is off", async () => {
  const model = await startScriptedModel(answers(401, {}));
  for (const environment of [model.environment, {}]) {
    const { exit, json, part } = await draft(`${SAMPLE}notes: Work is remote`, environment);
    expect([exit, json.complete, json.aiDrafted]).toEqual([3, false, false]);
    expect(part()).toBe((await draft(SAMPLE)).part());
  }
});

it("leaves interest out under a law whose courts do not award it, and says so if a rate was given", async () => {
  const under = async (lines: string) => {
    const { json } = await draft(`kind: services\nlanguage: en\nside: supplier\n${lines}`);
    return [JSON.stringify(json.clauses).includes("interest"), json.warnings];
  };

  expect(await under("country: KSA")).toEqual([false, []]);
  expect(await under("law: المملكة العربية السعودية\ninterest: 5%")).toEqual([
    false,
    [expect.stringContaining("left out")],
  ]);
  expect(await under("country: Egypt")).toEqual([true, []]);
});

it.each([
  ["kind: مبایعه‌نامه\ncountry: ایران\nlanguage: fa\nside: خریدار", "مبایعه‌نامه"],
  ["kind: مبایعه‌نامه\nlanguage: fa\nside: خریدار\ngoods: سیمان", "قرارداد فروش کالا"],
  ["kind: مشارکت در ساخت\nlanguage: fa\nside: سازنده", "قرارداد مشارکت در ساخت"],
  ["kind: مقاولة\nالدولة: السعودية\nlanguage: ar\nside: المقاول", "عقد مقاولة"],
  ["kind: employment\ncountry: UAE\nlanguage: ar\nside: العاملة", "عقد عمل محدد المدة"],
  ["kind: lease\ncountry: ae\nlanguage: en\nside: tenant", "Lease Agreement"],
])("picks the template by kind, country and language: %#", async (yaml, title) => {
  expect((await draft(yaml)).json.title).toBe(title);
});

it("reads several persons as one party, and our side by any of their names", async () => {
  const { json, part } = await draft(
    "kind: lease\nlanguage: en\nside: Ann Lee\nparties:\n  tenant:\n    - Bob Lee\n    - { name: Ann Lee, gender: female }",
  );
  expect(part().replace(/<[^>]*>/g, "")).toContain(
    "and Ann Lee, with identity number [registration or identity number of the Tenant]",
  );
  expect(JSON.stringify(json.clauses)).toContain("The Tenant may end");
});
