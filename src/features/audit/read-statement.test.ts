import { expect, it } from "vitest";
import { withoutPages, type Attachment } from "../../core/document/tables/attachment.ts";
import { statementOf } from "../../core/document/tables/statement.ts";
import { runLocally } from "../../model/run-locally.ts";
import { readStatement, settle } from "./read-statement.ts";

/** South's February should be 310.40, and East's March 250.00. */
const FIRST_READING = [
  ["Site", "Jan", "Feb", "Mar", "Total"],
  ["North", "120.10", "80.25", "60.00", "260.35"],
  ["South", "45.00", "370.40", "12.15", "367.55"],
  ["East", "99.99", "15.01", "205.00", "365.00"],
  ["Total", "265.09", "405.66", "322.15", "992.90"],
];
const statement = statementOf(
  [
    {
      caption: "",
      rows: FIRST_READING.map((row, top) =>
        row.map((text, left) => ({
          text,
          box: { page: 1, top, left, right: left + 1, bottom: top + 1 },
        })),
      ),
    },
  ],
  [],
);

async function settled(secondOfFebruary: string, typed = {}) {
  const reread: string[] = [];
  const scan: Attachment = {
    ...withoutPages(statement),
    async reread({ top, left }) {
      reread.push(FIRST_READING[top][left]);
      return top === 2 && left === 2 ? secondOfFebruary : FIRST_READING[top][left];
    },
  };
  const result = await settle(scan, statement, { typed }, {});
  if (result.kind !== "audited") throw new Error(result.kind);
  return { ...result.audit, reread };
}

it("reads again only the cells that no correct sum vouches for", async () => {
  const { findings, reread } = await settled("370.40");
  expect(reread.sort()).toEqual(["12.15", "15.01", "205.00", "370.40"]);
  expect(findings.map(({ difference }) => difference)).toEqual(["60.00", "-45.00"]);
});

it.each(["310.40", "376.40", "-370.40", "37040", ""])(
  "calls a cell unauditable if it then reads “%s”, and goes on",
  async (second) => {
    const { findings, unauditable } = await settled(second);
    expect(unauditable).toMatchObject([
      { reason: "readings-differ", cell: { row: "South", column: "Feb" } },
    ]);
    expect(findings.map(({ cell }) => cell)).toEqual([{ row: "East", column: "Mar" }]);
  },
);

it("takes the user's word for a cell", async () => {
  const { findings, unauditable, reread } = await settled("310.40", { "1.3.3": "320.40" });
  expect(unauditable).toEqual([]);
  expect(reread).not.toContain("370.40");
  expect(findings.map(({ difference }) => difference)).toEqual(["10.00", "-45.00"]);
});

const PICTURE = "data:image/png;base64,AAAA";
const scan: Attachment = {
  ...withoutPages(statement),
  pages: 3,
  glance: async () => ({ hasFigures: true, picture: () => PICTURE }),
  read: async (_, { transcribe }) =>
    statementOf(
      [],
      (await transcribe!(PICTURE, 2)).map((text) => ({ text })),
    ),
};
const saying = (reply: object) =>
  runLocally(async () => ({ kind: "value", value: JSON.stringify(reply) }));

it("stops at a first page with nothing to audit", async () => {
  expect(await readStatement(scan, { vision: saying({ isAuditable: false }) })).toEqual({
    kind: "nothing",
    unreadPages: 2,
  });
});

it("refuses a transcription that has lost a strip", async () => {
  expect(
    await readStatement(scan, { everyPage: true, vision: saying({ strips: ["12.00"] }) }),
  ).toEqual({ kind: "invalid" });
});
