import { describe, expect, it } from "vitest";
import {
  advised,
  advising,
  type AdviceScript,
  type Change,
} from "../../../../tests/support/advice.ts";
import { comment, commented, del, docx, ins, p, r } from "../../../../tests/support/build.ts";
import { begin, edited, slipped } from "../../../../tests/support/negotiation.ts";
import { applyEdits } from "../../../../tests/support/redline.ts";
import { quoting } from "../../../../tests/support/review.ts";
import type { PlaybookRule } from "../../playbook/index.ts";
import { reject } from "../answers/respond.ts";
import type { Round } from "../round.ts";
import { answersGiven } from "./points.ts";
import { isNoteStale } from "./write-back.ts";

const RULES: PlaybookRule[] = [
  {
    title: "Time to pay",
    measure: "payment-period",
    position: "At least 60 days to pay.",
    fallbacks: ["At least 45 days.", "At least 30 days, LAST-RESORT."],
  },
  {
    title: "Warranty",
    position: "A warranty of 24 months.",
    fallbacks: ["A warranty of 18 months.", "A warranty of one year, LAST-RESORT."],
  },
];
const side = {
  sides: { us: ["Customer"], them: ["Supplier"] },
  playbook: { name: "Test", rules: RULES },
};

async function roundOf(body: string[], more: Partial<Round> = {}, extras = {}) {
  const begun = await begin(docx(body, extras));
  return { ...begun, round: { ...begun.round, side, ...more } };
}
const PAYMENT = (was: string, now: string) =>
  p("1. The Customer shall pay each invoice within ", del("Ann", was), ins("Ann", now), " days.");
const WARRANTY = (was: string, now: string) =>
  p("2. The Supplier warrants the Goods for ", del("Ann", was), ins("Ann", now), " months.");
const DEFINITION = p("3. “Defect” means a fault", ins("Ann", " that the Supplier admits"), ".");
const UNTOUCHED = p("4. The Supplier shall repair each Defect at its own cost.");

describe("weighing", () => {
  it("reads the whole contract, and keeps only the quotes that are in it", async () => {
    const { round } = await roundOf([WARRANTY("24", "20"), DEFINITION, UNTOUCHED]);
    const { insights, ids, sentTo } = await advised(
      round,
      advising({
        weigh: (_, asked) => ({
          meaning: "Clause 4 is emptied. That costs £4,000.",
          evidence: [
            quoting(asked, "repair each Defect"),
            { block: "b3", quote: "replace the Goods" },
          ],
          worksWith: ["C1", "C2", "C9"],
        }),
      }),
    );
    expect(sentTo("weigh")).toEqual([expect.stringMatching(/own cost.*LAST-RESORT.*admits/)]);
    expect(insights[1]).toMatchObject({
      evidence: [{ block: "b3", quote: "repair each Defect" }],
      worksWith: [ids[0]],
      unverified: ["£4,000", "replace the Goods"],
    });
  });

  it("sends only the changed clauses where the whole may not go, or is too long for the model", async () => {
    const far = [p("3. Notices"), p("They go by post to the FARAWAY office.")];
    const { round } = await roundOf([WARRANTY("24", "20"), ...far]);
    const script = advising();
    const small = {
      ...script,
      weigh: (asked) =>
        asked.outline ? script.weigh(asked) : { kind: "unavailable", cause: "too-long" },
    };
    const [kept, cut] = [
      await advised({ ...round, sendsAll: false }, script),
      await advised(round, small),
    ];
    expect(JSON.stringify(kept.requests)).not.toContain("FARAWAY");
    expect([cut.failure, cut.drafts[0]?.answer]).toEqual([undefined, "accept"]);
  });

  it("asks once more about a change that was passed over, and then says that it failed", async () => {
    const { round } = await roundOf([WARRANTY("24", "20"), DEFINITION]);
    const script = advising({ weigh: ({ id }) => (id === "C2" ? { risk: "?" } : {}) });
    const { failure, names, insights } = await advised(round, script);
    expect([failure, names, insights.map(Boolean)]).toEqual([
      { kind: "invalid" },
      ["weigh", "weigh"],
      [true, false],
    ]);
  });
});

describe.each([
  ["a measured rule", PAYMENT, "R1", "days", ["60", "45", "30", "10"]],
  ["a rule with figures and no measure", WARRANTY, "R2", "months", ["24", "18", "12", "6"]],
])("%s", (_, clause, id, unit, [position, first, last, worse]) => {
  /** The model misjudges both wordings in the way that would let most be conceded. */
  async function answered(
    was: string,
    now: string,
    answer: AdviceScript["answer"],
    more = {},
    rule = {},
  ) {
    const { round } = await roundOf([clause(was, now)], more);
    const weigh = (_: Change, asked) => ({
      rules: [
        {
          id,
          before: 1,
          after: 0,
          figureBefore: `${was} ${unit}`,
          figureAfter: quoting(asked, `${now} ${unit}`),
          ...rule,
        },
      ],
    });
    const result = await advised(round, advising({ weigh, answer }));
    return { ...result, draft: result.drafts[0] };
  }
  const offering =
    (now: string, figure: string): AdviceScript["answer"] =>
    (_, asked) => ({
      answer: "counter",
      edits: [{ ...quoting(asked, now), replacement: figure }],
    });

  it.each([
    [position, first, "accept"],
    [position, last, "reject"],
    [first, last, "accept"],
    [first, worse, "reject"],
  ])("from %s to %s, an acceptance ends as %s", async (was, now, answer) => {
    expect((await answered(was, now, undefined)).draft?.answer).toBe(answer);
  });

  it.each([
    [position, first, 1],
    [position, last, undefined],
    [first, last, 2],
  ])(
    "having sent %s, a counter of %s is proved against fallback %s",
    async (was, figure, limit) => {
      const { draft } = await answered(
        was,
        worse,
        offering(`${worse} ${unit}`, `${figure} ${unit}`),
      );
      expect(draft).toMatchObject(
        limit
          ? { answer: "counter", offers: [{ limit, isProved: true }] }
          : { answer: "reject", ground: "no-counter" },
      );
    },
  );

  it("refuses a counter that leaves their figure standing, whatever figure it claims", async () => {
    const { draft } = await answered(position, worse, (_, asked) => ({
      answer: "counter",
      edits: [
        {
          ...quoting(asked, unit),
          replacement: `${unit}, and records are kept for ${position} ${unit}`,
        },
      ],
      figures: [{ rule: id, quote: `${position} ${unit}` }],
    }));
    expect(draft?.answer).toBe("reject");
  });

  it("tells the drafter and the critic of the next fallback and no later one", async () => {
    const { sentTo, names } = await answered(
      position,
      worse,
      offering(`${worse} ${unit}`, `${first} ${unit}`),
    );
    expect(names).toEqual(["weigh", "answer", "review-critic", "reply"]);
    for (const [sent] of [sentTo("answer"), sentTo("review-critic")]) {
      expect(sent).toContain(`${first} ${unit}.`);
      expect(sent).not.toContain("LAST-RESORT");
    }
  });

  it.each([
    ["We have agreed to their figure", "accept"],
    ["The client does not mind", "reject"],
  ])("goes further only on the client's own words: %s", async (clientAllows, answer) => {
    const instructions = "We have agreed to their figure.";
    const { draft } = await answered(
      position,
      worse,
      undefined,
      { instructions },
      { clientAllows },
    );
    expect(draft?.answer).toBe(answer);
  });
});

it.each([
  ["3%", { answer: "counter", offers: [{ limit: 1, isProved: true }] }],
  ["5%", { answer: "reject" }],
  ["4%", { offers: [{ isProved: false }], counter: { untraced: [{ text: "4%" }] } }],
])("holds %s to a rule whose position has no figure", async (figure, draft) => {
  const rule = {
    title: "Prices",
    position: "Prices are fixed.",
    fallbacks: ["One rise of 3%.", "A rise of 5%, and a surcharge of 1%."],
  };
  const { round } = await roundOf(
    [p("1. Prices ", del("Ann", "are fixed"), ins("Ann", "may rise at will"), ".")],
    {
      side: { ...side, playbook: { name: "Test", rules: [rule] } },
    },
  );
  const script = advising({
    weigh: () => ({ rules: [{ id: "R1", before: 0, after: null }] }),
    answer: (_, asked) => ({
      answer: "counter",
      edits: [{ ...quoting(asked, "at will"), replacement: `once, by ${figure}` }],
      figures: [{ rule: "R1", quote: figure }],
    }),
  });
  expect((await advised(round, script)).drafts).toMatchObject([draft]);
});

it.each([
  ["its alignment", '<w:jc w:val="center"/>', "format"],
  ["its level", '<w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr>', undefined],
])("accepts a paragraph's new format unread only if that is %s", async (_, now, ground) => {
  const change = '<w:pPrChange w:id="9" w:author="Ann"><w:pPr/></w:pPrChange>';
  const { round } = await roundOf([
    `<w:p><w:pPr>${now}${change}</w:pPr>${r("No cap applies.")}</w:p>`,
  ]);

  const { drafts } = await advised(round, advising({}));

  expect(drafts.map((one) => one.ground)).toEqual([ground]);
});

describe("drafting", () => {
  const narrowing = (change: Change, asked) =>
    change.after.includes("Defect”")
      ? {
          answer: "counter",
          edits: [{ ...quoting(asked, "the Supplier admits"), replacement: "an expert finds" }],
        }
      : {};

  it.each([
    [["conflicts", "pass"], "counter"],
    [["conflicts", "conflicts"], "reject"],
  ])("a counter that the critic finds %j ends as %s", async (verdicts, answer) => {
    const { round } = await roundOf([DEFINITION, UNTOUCHED]);
    const left = [...verdicts];
    const { drafts, sentTo } = await advised(
      round,
      advising({
        answer: narrowing,
        critic: () => ({ verdict: left.shift(), reason: "OBJECTION" }),
      }),
    );
    expect([drafts[0]?.answer, sentTo("answer")[1]]).toEqual([
      answer,
      expect.stringContaining("OBJECTION"),
    ]);
  });

  it.each([
    ["own cost", "own paragraphs"],
    ["20 months", "C1"],
    ["not in the contract", "Code refused"],
  ])("sends back a counter that edits %j", async (quote, objection) => {
    const { round } = await roundOf([WARRANTY("24", "20"), DEFINITION, UNTOUCHED]);
    const answer = ({ id }: Change, asked) =>
      id === "C2"
        ? { answer: "counter", edits: [{ ...quoting(asked, quote), replacement: "cost" }] }
        : {};
    const { drafts, requests } = await advised(round, advising({ answer }));
    expect(drafts.map((one) => one?.answer)).toEqual(["accept", "reject"]);
    expect(JSON.parse(requests[2].messages[1].content).returned[0].objection).toContain(objection);
  });

  it("never accepts words that the model was not shown", async () => {
    const hidden = p("1. Goods are insured.", ins("Ann", r(" Or SECRET not.", "<w:vanish/>")));
    const { round } = await roundOf([hidden, DEFINITION]);
    const { drafts, requests } = await advised(round, advising({ answer: narrowing }));
    expect(drafts).toMatchObject([{ answer: "reject", ground: "unseen" }, { answer: "counter" }]);
    expect(JSON.stringify(requests)).not.toContain("SECRET");
  });

  it("weighs and answers an untracked change too", async () => {
    const sent = docx([p("1. The Supplier shall insure the Goods."), UNTOUCHED]);
    const back = await edited(
      await slipped(sent, [{ quote: "shall insure", replacement: "may insure" }]),
      "Ann",
      [{ quote: "repair", replacement: "mend" }],
    );
    const { round } = await begin(back, sent, []);
    const result = await advised(
      { ...round, side },
      advising({ answer: () => ({ answer: "reject" }) }),
    );
    expect(Object.values(result.round.drafts ?? {}).map(({ answer }) => answer)).toEqual([
      "reject",
      "reject",
    ]);
    expect(result.sentTo("reply")[0]).toMatch(/may insure.*isUntracked/);
  });
});

describe("text for the other side", () => {
  const body = [
    WARRANTY("24", "6"),
    p(commented(1, "3. Title passes on delivery.")),
    p(commented(2, "4. Risk passes on delivery.")),
  ];
  const comments =
    comment(1, "Ann", "Why on delivery?") + comment(2, "Our partner", "COLLEAGUE would yield.");
  const script = (more: AdviceScript = {}) =>
    advising({
      weigh: () => ({ meaning: "ADVICE here." }),
      answer: () => ({ answer: "reject", reason: "REASON here." }),
      trades: [
        { give: ["C1"], get: ["C2"], why: "TRADE here." },
        { give: ["C7"], get: ["C2"], why: "Nothing." },
      ],
      ...more,
    });

  it("comes from a role that has seen no rule, instruction, advice, trade or colleague's comment", async () => {
    const { round } = await roundOf(body, { instructions: "INSTRUCTION here." }, { comments });
    const result = await advised(round, script());
    expect(result.sentTo("reply")).toEqual([expect.stringContaining("Why on delivery?")]);
    expect(result.sentTo("reply")[0]).not.toMatch(
      /18 months|LAST-RESORT|INSTRUCTION|ADVICE|REASON|TRADE|COLLEAGUE/,
    );
    expect(result.drafts.map((one) => [one?.answer, Boolean(one?.comment)])).toEqual([
      ["reject", true],
      ["reply", true],
      ["reply", false],
    ]);
    expect(result.round.trades).toMatchObject([{ give: [result.ids[0]], get: [result.ids[1]] }]);
  });

  it("loses what repeats a fallback's figure", async () => {
    const { round } = await roundOf(body, {}, { comments });
    const leak = "We need 24 months. We could live with 18 months.";
    const result = await advised(
      round,
      script({ comment: leak, coverNote: leak.replace(". ", ".\n") }),
    );
    expect([result.drafts[0]?.comment, result.round.coverNote?.text]).toEqual(
      Array(2).fill("We need 24 months."),
    );
  });

  it.each([
    [null, "We cannot give personal guarantees."],
    [0, ""],
  ])("names a walk-away line only if their change crosses it (%s)", async (after, kept) => {
    const rules = ["Personal guarantees.", "A deposit above £9,000."].map((line) => ({
      title: line,
      position: "None.",
      "walk-away": line,
    }));
    const { round } = await roundOf([p("1. We repay.", ins("Ann", " Each director is surety."))], {
      side: { ...side, playbook: { name: "Test", rules } },
    });
    const result = await advised(
      round,
      script({
        weigh: () => ({ rules: ["R1", "R2"].map((id) => ({ id, before: 0, after })) }),
        coverNote: "We cannot give personal guarantees.\nNor a deposit above £9,000.",
      }),
    );
    expect(result.round.coverNote?.text).toBe(kept);
  });

  it("describes the lawyer's own answer where she has given one, and nothing else is asked again", async () => {
    const { round, returned, changes, now } = await roundOf([WARRANTY("24", "20")]);
    const first = await advised(round, advising());
    await reject(returned, changes.issues[0], "");
    const second = await advised(first.round, advising(), await now());
    expect([first, second].map((one) => Object.values(one.round.coverNote?.answers ?? {}))).toEqual(
      [["accept"], ["reject"]],
    );
    expect(second.names).toEqual(["reply"]);
  });

  it.each([
    ["18", false],
    ["22", true],
  ])("written for a counter of 18 months, is stale after one of %s: %s", async (given, isStale) => {
    const { round, host, changes, now } = await roundOf([WARRANTY("24", "6")]);
    const countering = advising({
      answer: (_, asked) => ({
        answer: "counter",
        edits: [{ ...quoting(asked, "6 months"), replacement: "18 months" }],
      }),
    });
    const first = await advised(round, countering);
    await applyEdits(host, [{ quote: "6 months", replacement: `${given} months` }]);
    const markup = await now();
    const second = await advised(first.round, countering, markup);
    expect(
      [first, second].map((one) =>
        isNoteStale(one.round, answersGiven(one.round, changes, markup), markup),
      ),
    ).toEqual([isStale, false]);
    expect(second.sentTo("reply")[0]).toContain(`${given} months`);
  });
});
