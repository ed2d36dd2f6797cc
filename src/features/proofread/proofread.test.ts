import { expect, it } from "vitest";
import { typed } from "../../../tests/support/typed.ts";
import { translator } from "../../locales/translator.ts";
import { unavailable } from "../../model/outcome.ts";
import { runLocally } from "../../model/run-locally.ts";
import { findingOf, proofread } from "./index.ts";

const snapshot = typed(
  "1. The Buyer shall pay the Buyer within 30 days of delivery.",
  "2. The Seller may charge interest once the 45 days for payment have passed.",
);
const t = translator("en");

async function findingsFor(...slips: object[]) {
  const run = runLocally(async () => ({ kind: "value", value: JSON.stringify({ slips }) }));
  const done = await proofread(snapshot, "en", run);
  return { ...done, findings: done.slips.map((slip) => findingOf(slip, t)) };
}

const PAYS_ITSELF = {
  kind: "party",
  quotes: [{ block: "b1", quote: "shall pay the Buyer" }],
  why: 'The Buyer pays itself, and "pay the Seller" is meant.',
  edits: [{ block: "b1", quote: "pay the Buyer", replacement: "pay the Seller" }],
};

it("gives a slip with its quote and its fix, as the model's", async () => {
  expect((await findingsFor(PAYS_ITSELF)).findings).toMatchObject([
    {
      rule: "party",
      by: "model",
      message: `Wrong party. ${PAYS_ITSELF.why}`,
      evidence: [{ block: "b1", quote: "shall pay the Buyer", start: 13 }],
      edits: [{ quote: "pay the Buyer", replacement: "pay the Seller" }],
    },
  ]);
});

it("counts a slip with no true quote, and never shows an invented one", async () => {
  const invented = { block: "b2", quote: "shall never pay" };
  const { findings, setAside } = await findingsFor(
    { ...PAYS_ITSELF, quotes: [invented] },
    { ...PAYS_ITSELF, quotes: [...PAYS_ITSELF.quotes, invented], why: 'It says "pay nothing".' },
  );
  expect(setAside).toBe(1);
  expect(findings.map(({ evidence }) => evidence.length)).toEqual([1]);
  expect(findings[0].message).toContain("It says pay nothing. It also relied on words");
  expect(findings[0].message).toContain("Not found in the contract");
});

it("lets a fix take its figure from a quote, and holds one that invents it", async () => {
  const to = (replacement: string) => ({
    kind: "contradiction",
    quotes: [
      { block: "b1", quote: "within 30 days" },
      { block: "b2", quote: "the 45 days for payment" },
    ],
    why: "The periods differ.",
    edits: [{ block: "b1", quote: "30 days", replacement }],
  });
  expect((await findingsFor(to("45 days"))).findings[0].edits).toHaveLength(1);
  expect((await findingsFor(to("60 days"))).findings).toMatchObject([
    { edits: [], held: [{ reason: "untraced" }] },
  ]);
});

it("keeps a slip whose fix is refused, and says so", async () => {
  const { findings } = await findingsFor({
    ...PAYS_ITSELF,
    edits: [{ block: "b1", quote: "Buyer", replacement: "Seller" }],
  });
  expect(findings).toMatchObject([{ edits: [], message: expect.stringContaining("set aside") }]);
});

it("reads in parts what the model cannot take whole, and reports a part that fails", async () => {
  const long = typed(
    ...Array.from({ length: 30 }, (_, at) => `${at + 1}. ${"It is so agreed. ".repeat(100)}`),
  );
  const replies = [unavailable("too-long"), { kind: "value", value: { slips: [] } }];
  const run = async () => (replies.shift() ?? unavailable("busy")) as never;
  expect(await proofread(long, "en", run)).toMatchObject({
    isInParts: true,
    failure: { cause: "busy" },
  });
});
