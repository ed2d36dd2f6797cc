import { describe, expect, it } from "vitest";
import { paperOf } from "../../../../tests/support/making.ts";
import { scriptedRoles } from "../../../../tests/support/review.ts";
import { readPlaybook, writePlaybook } from "../read-playbook.ts";
import { makePlaybook } from "./make-playbook.ts";

const pays = (days: number) => `The Customer shall pay within ${String(days)} days.`;
const [TITLE, AUDIT, BEST] = [
  "Services Agreement",
  "The Supplier may audit the Customer.",
  "The Customer gets the lowest price.",
];
const papers = {
  template: paperOf("template.docx", TITLE, pays(30), AUDIT),
  deals: [
    paperOf("acme.docx", TITLE, pays(45), AUDIT),
    paperOf("birch.docx", TITLE, pays(60), BEST),
    paperOf("cedar.docx", "Signed copy", TITLE, pays(30), AUDIT),
  ],
  client: "Supplier",
};
const quote = (paper: number, words: string, block = "b2") => ({ paper, block, quote: words });
const PAYMENT = {
  title: "Payment",
  position: { text: "We are paid within 30 days.", evidence: [quote(0, pays(30))] },
};

const proposed = (...rules: object[]) => proposedFrom(papers.deals, ...rules);

async function proposedFrom(deals: typeof papers.deals, ...rules: object[]) {
  const { run, requests } = scriptedRoles({ precedents: () => ({ rules }) });
  const result = await makePlaybook({ ...papers, deals }, run, { concurrency: 1 });
  if (!("playbook" in result)) throw new Error(JSON.stringify(result));
  const { playbook } = result;
  expect(readPlaybook(writePlaybook(playbook))).toEqual({
    playbook: { ...playbook, version: "1" },
  });
  const support = playbook.rules[0].from?.map(
    ({ file, supports = "position" }) => `${supports} ${file}`,
  );
  return {
    playbook,
    rule: playbook.rules[0],
    support,
    sent: JSON.parse(requests[0].messages[1].content),
  };
}

describe("a playbook from a template and signed deals", () => {
  it("counts a deal only for what its own words show", async () => {
    const { rule, support } = await proposed({
      ...PAYMENT,
      keptIn: [1, 3],
      fallbacks: [
        {
          text: "Within 45 days.",
          evidence: [quote(1, pays(45)), quote(2, pays(60)), quote(3, pays(45))],
        },
        { text: "Within 90 days.", evidence: [quote(2, pays(90))] },
        { text: "Within 75 days.", evidence: [quote(2, pays(60))] },
      ],
      notes: [{ text: "We got 5% more for it.", evidence: [quote(2, pays(60))] }],
    });
    expect([rule.fallbacks, rule.notes]).toEqual([["Within 45 days.", pays(60)], undefined]);
    expect(support).toEqual([
      "position template.docx",
      "position cedar.docx",
      "Within 45 days. acme.docx",
      `${pays(60)} birch.docx`,
    ]);
  });

  it("proves that a clause was struck out, and that one was added", async () => {
    const { playbook, rule } = await proposed(
      {
        title: "Audit",
        position: { text: "We may audit.", evidence: [quote(0, AUDIT, "b3")] },
        fallbacks: [{ text: "No audit.", struckIn: [1, 2] }],
      },
      {
        title: "Best price",
        position: { text: "We promise no best price." },
        fallbacks: [{ text: "We give the lowest price.", evidence: [quote(2, BEST, "b3")] }],
      },
      { title: "Insurance", position: { text: "They are insured." } },
    );
    expect(rule.from?.slice(1)).toEqual([
      { file: "birch.docx", supports: "No audit.", quote: AUDIT, struck: true },
    ]);
    expect(playbook.rules.map(({ title }) => title)).toEqual(["Audit", "Best price"]);
  });

  it("lists each change in a deal that became no rule", async () => {
    const { playbook } = await proposed({
      ...PAYMENT,
      fallbacks: [{ text: "Within 45 days.", evidence: [quote(1, pays(45))] }],
    });
    expect(playbook.unused?.map(({ quote }) => quote)).toEqual([pays(60), BEST, "Signed copy"]);
  });

  it("lists a sentence that a deal drops, and one that it adds beside a quoted one", async () => {
    const deals = [
      paperOf("dale.docx", TITLE, pays(30)),
      paperOf("elm.docx", TITLE, `${pays(45)} ${BEST}`, AUDIT),
    ];
    const { playbook } = await proposedFrom(deals, {
      ...PAYMENT,
      fallbacks: [{ text: "Within 45 days.", evidence: [quote(2, "shall pay within")] }],
    });
    expect(playbook.unused).toEqual([{ file: "dale.docx", quote: AUDIT, struck: true }]);
    expect(playbook.rules[0].from?.at(-1)?.quote).toBe(`${pays(45)} ${BEST}`);

    const exact = await proposedFrom(deals, {
      ...PAYMENT,
      fallbacks: [{ text: "Within 45 days.", evidence: [quote(2, "within 45 days")] }],
    });
    expect(exact.playbook.unused?.at(-1)).toEqual({ file: "elm.docx", quote: BEST });
  });

  it("sends the template's words once", async () => {
    expect((await proposed(PAYMENT)).sent["paper 3"]).toEqual([
      { block: "b1", text: "Signed copy" },
      { sameAsTemplate: ["b1", "b3"] },
    ]);
  });
});
