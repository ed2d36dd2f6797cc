import { describe, expect, it } from "vitest";
import {
  cites,
  MEMO,
  memoRule,
  paperOf,
  RULES_OF_MEMO,
  type AskedOfMemo,
} from "../../../../tests/support/making.ts";
import { scriptedRoles } from "../../../../tests/support/review.ts";
import { snapshotOf, type Paper } from "../../../core/document/paper.ts";
import { LONGEST_FIELD, MOST_FALLBACKS, MOST_RULES } from "../playbook.ts";
import { readPlaybook, writePlaybook } from "../read-playbook.ts";
import { makePlaybook } from "./make-playbook.ts";

async function making(memo: string[] | Paper, reply: object | ((asked: AskedOfMemo) => unknown)) {
  const asked: AskedOfMemo[] = [];
  const { run } = scriptedRoles({
    memo(given) {
      const one = given as unknown as AskedOfMemo;
      asked.push(one);
      return typeof reply === "function" ? reply(one) : one.secondLook ? { rules: [] } : reply;
    },
  });
  const memos = [Array.isArray(memo) ? paperOf("memo.md", ...memo) : memo];
  return { asked, result: await makePlaybook({ memos }, run, { concurrency: 4 }) };
}

/** Whatever is made must read back as it is. */
async function made(...given: Parameters<typeof making>) {
  const { asked, result } = await making(...given);
  if (!("playbook" in result)) throw new Error(JSON.stringify(result));
  const { playbook } = result;
  expect(readPlaybook(writePlaybook(playbook))).toEqual({
    playbook: { ...playbook, version: "1" },
  });
  return { asked, playbook, rule: playbook.rules[0] };
}

describe("a playbook from a memo", () => {
  it("has rules with their words, the guidance, and a list of the rest, from one call", async () => {
    const { playbook, asked } = await made(MEMO, RULES_OF_MEMO);
    expect(playbook).toEqual({
      name: "Our buying terms",
      language: "en",
      for: ["Customer"],
      guidance: [MEMO[2]],
      rules: [
        {
          title: "Time to pay",
          position: "We have at least 45 days to pay.",
          fallbacks: ["At least 30 days."],
          "escalate-to": "CFO",
          "escalate-when": ["Less than 30 days goes to the CFO."],
          measure: "payment-period",
          of: "us",
          from: [{ file: "memo.md", quote: MEMO[1] }],
        },
      ],
      unused: [{ file: "memo.md", quote: "Hello team." }],
    });
    expect(asked).toHaveLength(1);
  });

  it.each([
    ["Ask for 45 days.", "At least 60 days."],
    ["Ask for 45 days.", "At least 45 months."],
    ["Ask for 45 days.", "At least ninety days."],
    ["Cap it at £1m.", "Cap it at $1,000,000."],
    ["Cap it at 2x fees.", "Cap it at 3x fees."],
    ["مهلت پرداخت دست‌کم ۴۵ روز باشد.", "مهلت پرداخت دست‌کم شصت روز باشد."],
    ["الغرامة لا تتجاوز ١٠٪ من قيمة العقد.", "الغرامة لا تتجاوز ٢٠٪ من قيمة العقد."],
  ])("keeps “%s” where the model wrote “%s”", async (said, written) => {
    const { rule, asked } = await made([said], { rules: [memoRule("Limit", cites(written, 1))] });
    expect(rule.position).toBe(said);
    expect(asked[1].secondLook?.returned).toHaveLength(1);
  });

  it("takes a figure only from the sentences cited, and takes the second draft", async () => {
    const { playbook } = await made(MEMO, ({ secondLook }) =>
      secondLook
        ? RULES_OF_MEMO
        : { ...RULES_OF_MEMO, rules: [memoRule("Time to pay", cites("At least 30 days.", 2))] },
    );
    expect(playbook.rules.map(({ position }) => position)).toEqual([
      "We have at least 45 days to pay.",
    ]);
  });

  it("gives one rule, named by its position, where both drafts invent a figure in its title", async () => {
    const { playbook } = await made(["Pay slowly."], () => ({
      rules: [memoRule("Net 90", cites("We pay slowly.", 1))],
    }));
    expect(playbook.rules.map(({ title }) => title)).toEqual(["We pay slowly."]);
  });

  it("makes nothing of a statement that cites no sentence", async () => {
    const rules = [
      memoRule("Pay", cites("Pay late.", 2), { walkAway: cites("Never.", 99) }),
      memoRule("Audit", cites("We may audit.")),
    ];
    const { playbook, rule } = await made(MEMO, { rules });
    expect([playbook.rules.length, rule["walk-away"]]).toEqual([1, undefined]);
  });

  it("never offers the memo's own remarks as a clause", async () => {
    const memo = ["Cap our liability.", "Try “capped at £50,000”, though we would go to £90,000."];
    const { rule } = await made(memo, {
      rules: [memoRule("Cap", cites(memo[0], 1), { wording: cites("Capped at £60,000.", 2) })],
    });
    expect([rule.wording, rule.notes]).toEqual([undefined, [memo[1]]]);
  });

  it("keeps a sentence whole if its rule dropped one of its figures", async () => {
    const memo = ["3. Payment", "Ask for 45 days, or 60 days above £100,000."];
    const { rule } = await made(memo, {
      rules: [{ title: cites("Payment", 1), position: cites("We have 45 days.", 2) }],
    });
    expect(rule.notes).toEqual([memo[1]]);
  });

  it("asks again about what was overlooked, and gives the review what is still left", async () => {
    const { playbook, rule, asked } = await made(MEMO, ({ secondLook }) => ({
      rules: secondLook
        ? [memoRule("Time to pay", null, { fallbacks: [cites("30 days.", 3)] })]
        : [memoRule("Time to pay", cites("45 days.", 2)), "malformed"],
      background: [1],
    }));
    expect(asked[1].secondLook?.overlooked).toEqual([3, 4, 5]);
    expect(rule.fallbacks).toEqual(["30 days."]);
    expect(playbook.guidance).toEqual(["Anything shorter goes to the CFO.", MEMO[2]]);
  });

  it("reads a table by its rows, with the unit in a column's heading", async () => {
    const cells = [
      ["Term", "Days"],
      ["Payment", "45"],
    ].flatMap((texts, row) => texts.map((text, column) => ({ text, cell: { row, column } })));
    const { rule, asked } = await made(
      { name: "terms.xlsx", snapshot: snapshotOf(cells), isScanned: false },
      { rules: [memoRule("Payment", cites("We have 45 days.", 2, 3, 4))], background: [1] },
    );
    expect(asked[0].memo[3]).toEqual({ row: 1, column: 1, sentences: { 4: "45" } });
    expect(rule.position).toBe("We have 45 days.");
  });

  it("keeps the row of a cell that was dropped, and takes no row's number for a figure", async () => {
    const cells = [
      ["1", "Payment", "45 days", "30"],
      ["2", "Audit", "Never"],
    ].flatMap((texts, row) => texts.map((text, column) => ({ text, cell: { row, column } })));
    const { playbook } = await made(
      { name: "terms.xlsx", snapshot: snapshotOf(cells), isScanned: false },
      {
        rules: [
          memoRule("Payment", cites("We have 45 days.", 1, 2, 3, 4)),
          memoRule("Audit", cites("None.", 5, 6, 7)),
        ],
      },
    );
    expect(playbook.rules.map(({ notes }) => notes)).toEqual([
      ["1 | Payment | 45 days | 30"],
      undefined,
    ]);
    expect(playbook.rules[1].from).toEqual([{ file: "terms.xlsx", quote: "2 | Audit | Never" }]);
  });

  it("sends a tick, which may be all that a cell says", async () => {
    const { asked } = await making(["CFO", "✓", "---"], { rules: [] });
    expect(asked[0].memo.map(({ sentences }) => sentences)).toEqual([{ 1: "CFO" }, { 2: "✓" }]);
  });

  it("gives the review the words of a rule that has no position", async () => {
    const rules = [...RULES_OF_MEMO.rules, { title: cites("Tone", 5), position: null }];
    expect((await made(MEMO, { rules, background: [1] })).playbook.guidance).toEqual([
      `Tone: ${MEMO[2]}`,
    ]);
  });

  it("does not measure a rule that code cannot", async () => {
    const { rule } = await made(["Pay slowly."], {
      rules: [
        memoRule("Pay", cites("We pay slowly.", 1), { measure: "payment-period", topic: "cash" }),
      ],
    });
    expect([rule.measure, rule.topic]).toEqual([undefined, undefined]);
  });

  it("loses nothing to a playbook's limits", async () => {
    const word = (at: number) =>
      `w${at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)])}w`;
    const words = (start: number, count: number) =>
      Array.from({ length: count }, (_, at) => word(start + at));
    const [position, approver] = [words(0, LONGEST_FIELD / 4), words(6000, 60)];
    const [fallbacks, others] = [words(7000, MOST_FALLBACKS + 2), words(8000, MOST_RULES + 2)];
    const { playbook } = await made(["Be firm."], {
      rules: [
        memoRule("Same", cites(position.join(" "), 1), {
          escalateTo: cites(approver.join(" "), 1),
          fallbacks: fallbacks.map((one) => cites(one, 1)),
        }),
        ...others.map((one) => memoRule("Same", cites(one, 1))),
      ],
    });
    const kept = new Set(writePlaybook(playbook).match(/\w+/g));
    expect(
      [...position, ...approver, ...fallbacks, ...others].filter((one) => !kept.has(one)),
    ).toEqual([]);
  });

  describe("that is long", () => {
    const LONG = Array.from({ length: 30 }, () => `Stand firm ${"and firm ".repeat(200)}always.`);
    const rulesFor = ({ memo, part }: AskedOfMemo) => ({
      rules: memo
        .flatMap(({ sentences }) => Object.keys(sentences).map(Number))
        .filter((one) => !part || (one >= part.first && one <= part.last))
        .map((one) => memoRule("x".repeat(one), cites("Stand firm.", one))),
    });

    it("is read in parts, each with all of it in view", async () => {
      const { playbook, asked } = await made(LONG, rulesFor);
      expect(asked.map(({ memo }) => memo.length)).toEqual([30, 30, 30]);
      expect(playbook.rules.map(({ title }) => title.length)).toEqual(LONG.map((_, at) => at + 1));
    });

    it("is cut smaller for a model with less room", async () => {
      const { playbook } = await made(LONG, (asked) =>
        asked.memo.length > 6 ? { kind: "unavailable", cause: "too-long" } : rulesFor(asked),
      );
      expect(playbook.rules).toHaveLength(30);
    });

    it("gives no playbook if one part fails", async () => {
      const { result } = await making(LONG, (asked) =>
        asked.part?.last === 30 ? { kind: "refused" } : rulesFor(asked),
      );
      expect(result).toMatchObject({ failure: { kind: "refused" } });
    });
  });

  it.each([
    [[], "no-text"],
    [["Lunch is at noon."], "no-rules"],
    [Array.from({ length: 260 }, () => "word ".repeat(200)), "too-long"],
  ])("says why there is none (%#)", async (memo, problem) => {
    expect((await making(memo, { rules: [] })).result).toMatchObject({ problem });
  });
});
