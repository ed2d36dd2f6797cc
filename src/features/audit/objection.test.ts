import { expect, it } from "vitest";
import { auditOf } from "../../../tests/support/tables.ts";
import type { ModelRequest } from "../../model/model.ts";
import { runLocally } from "../../model/run-locally.ts";
import { draftObjection } from "./objection.ts";
import { auditWording } from "./wording.ts";

const { findings } = await auditOf(
  `The Contract Price is $100,000.
  Item | Qty | Rate | Amount
  Flat 12 survey | 3 | 140.00 | 1,420.00
  Plans | 2 | 75.50 | 151.00
  Delay penalty | | | 9,000.00`,
  {
    playbook: {
      name: "Ours",
      rules: [
        { title: "Penalties", position: "Penalties are capped at 2% of the contract price." },
      ],
    },
  },
);
const GOOD =
  "For “Flat 12 survey” you charge 1,420.00, although 3 × 140.00 is 420.00. Please credit 1,000.00.";

async function draft(...replies: { finding: number; text: string }[][]) {
  const requests: ModelRequest[] = [];
  const run = runLocally(async (request) => ({
    kind: "value",
    value: JSON.stringify({
      paragraphs: replies[Math.min(requests.push(request), replies.length) - 1],
    }),
  }));
  return {
    requests,
    ...(await draftObjection(findings, {
      language: "en",
      describe: auditWording("en").finding,
      run,
    })),
  };
}

it("takes a draft whose every amount was computed for the finding that it cites", async () => {
  expect(await draft([{ finding: 1, text: GOOD }])).toMatchObject({
    by: "model",
    paragraphs: [{ text: GOOD }],
  });
});

it.each([
  ["another amount", 1, `${GOOD} With interest that is 1,050.00.`, "amount"],
  ["an amount in words", 1, `${GOOD} We claim two thousand more.`, "amount"],
  ["a period", 1, `${GOOD} Reply within 3 days.`, "amount"],
  ["a currency", 1, GOOD.replace("1,000.00", "€1,000.00"), "amount"],
  ["a link", 1, `${GOOD} See www.example.com.`, "wording"],
  ["no finding", 2, GOOD, "uncited"],
  ["no difference", 1, "The survey is charged at 1,420.00.", "omitted"],
])("throws away a draft with %s, and asks again", async (_, finding, text, fault) => {
  expect(await draft([{ finding, text }], [{ finding: 1, text: GOOD }])).toMatchObject({
    by: "model",
    rejected: [fault],
  });
});

it("falls back on the template after three drafts", async () => {
  const { by, paragraphs, requests } = await draft([{ finding: 1, text: "You owe us 5,000.00." }]);
  expect([by, requests.length]).toEqual(["template", 3]);
  expect(paragraphs).toMatchObject([{ text: expect.stringContaining("a difference of 1,000.00") }]);
});

it("keeps the playbook's cap from the model and from the other side", async () => {
  const { requests, paragraphs } = await draft([]);
  expect(findings.map(({ code }) => code)).toContain("playbook-cap");
  expect(JSON.stringify([requests, paragraphs])).not.toMatch(/playbook|7,000/);
});
