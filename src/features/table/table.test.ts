import { describe, expect, it } from "vitest";
import { docx, ins, p, r } from "../../../tests/support/build.ts";
import {
  contractText,
  QUESTIONS,
  replyTo,
  truly,
  type Column,
  type Sent,
} from "../../../tests/support/table.ts";
import { snapshotOf } from "../../core/document/paper.ts";
import { openPaper } from "../../hosts/files/open-paper.ts";
import { translator } from "../../locales/translator.ts";
import { unavailable, type Failure } from "../../model/outcome.ts";
import { runLocally } from "../../model/run-locally.ts";
import type { Playbook } from "../playbook/index.ts";
import { enquiryOf, isClutter, obstacleTo, questionOf, runTable, type Cell } from "./index.ts";
import { sortedBy } from "./order.ts";
import type { Said } from "./roles/table.ts";
import type { Tabling } from "./run-table.ts";
import { notChecked } from "./table.ts";

interface Script extends Partial<Tabling> {
  questions?: string[];
  playbook?: Playbook;
  client?: string;
  answer?: (column: Column, sent: Sent) => Partial<Said>;
  fail?: (sent: Sent, count: number) => Failure | undefined | false;
}

async function fill(files: Record<string, string | Uint8Array>, script: Script = {}) {
  const { questions = QUESTIONS, playbook, client, answer, fail } = script;
  const calls: Sent[] = [];
  const run = runLocally(({ messages }) => {
    const sent = JSON.parse(messages[1].content) as Sent;
    calls.push(sent);
    const failure = fail?.(sent, calls.length);
    const reply = replyTo(sent, (one) => ({ ...truly(one, sent), ...answer?.(one, sent) }));
    return Promise.resolve(failure || { kind: "value", value: JSON.stringify(reply) });
  });
  const { rows } = await runTable(
    Object.entries(files).map(([name, content]) => ({ name, read: () => Buffer.from(content) })),
    enquiryOf({ questions: questions.map((text) => questionOf({ text })), playbook, client }),
    { run, model: "scripted", concurrency: 1, open: openPaper, explain: String, ...script },
  );
  const shown = rows.map(({ cells }) => cells.map((one) => one.answer ?? one.gap ?? one.status));
  return { rows, calls, shown, cell: rows[0].cells[0] };
}

const ONE = { "a.txt": contractText("England") };
const TWO = { ...ONE, "b.txt": contractText("Oman", 45) };
const PAYMENT = [QUESTIONS[1]];

describe("a cell", () => {
  it("has its answer, quote and clause, or says not found, from one call a contract", async () => {
    const { shown, calls, cell } = await fill(TWO, { questions: [...QUESTIONS, "Insurance"] });
    expect(shown).toEqual([
      ["England", "30 days", "not-found"],
      ["Oman", "45 days", "not-found"],
    ]);
    expect(cell.quotes).toMatchObject([
      { quote: "governed by the law of England", clause: "Section 2" },
    ]);
    expect(calls).toHaveLength(2);
  });

  const invented = { block: "b2", quote: "pay each invoice within 90 days" };
  it.each<[string, Partial<Said>, string]>([
    ["an invented quote", { quotes: [invented] }, "unproven"],
    ["no quote", { quotes: [] }, "unproven"],
    ["no answer", { answer: " " }, "unproven"],
    [
      "silence that rests on an invented quote",
      { status: "not-found", quotes: [invented] },
      "unproven",
    ],
    ["a verdict for a question", { status: "missing" }, "unproven"],
    ["a figure that is shown backwards", { answer: "\u202E30 days" }, "invalid"],
    ["another column's id", { id: "C9" }, "invalid"],
  ])("is not checked after %s, twice", async (_, said, gap) => {
    const { cell, calls } = await fill(ONE, { questions: PAYMENT, answer: () => said });
    expect([cell, calls.length]).toEqual([{ status: "not-checked", gap, quotes: [] }, 2]);
  });

  it("is asked again alone, and takes the mended answer", async () => {
    const { shown, calls } = await fill(ONE, {
      answer: ({ id, objection }) => (id === "C2" && !objection ? { answer: "60 days" } : {}),
    });
    expect(shown).toEqual([["England", "30 days"]]);
    expect(calls[1].columns).toMatchObject([{ objection: expect.stringContaining("60 days") }]);
  });

  it.each([
    [{ answer: "60 days" }, ["60 days"]],
    [{ answer: "Delaware" }, ["Delaware"]],
    [{ answer: "Left blank" }, undefined],
    [{ note: "Interest is 4% under the law of Narnia." }, ["4%", "Narnia"]],
    [{ note: "That is less than 60 days." }, undefined],
  ])("marks what in %j is not traced", async (said, unverified) => {
    const questions = ["Payment: Is it 60 days?"];
    expect((await fill(ONE, { questions, answer: () => said })).cell.unverified).toEqual(
      unverified,
    );
  });

  it("traces figures, and not names, into another script", async () => {
    const said = { answer: "قانون انگلستان", note: "مهلت آن ۹۰ روز است." };
    const { cell } = await fill(ONE, { questions: ["Law: قانون حاکم چیست؟"], answer: () => said });
    expect(cell.unverified).toEqual(["۹۰ روز"]);
  });

  it("says that a further quote was left out", async () => {
    const { cell } = await fill(ONE, {
      questions: PAYMENT,
      answer: (one, sent) => ({ quotes: [...truly(one, sent).quotes, invented] }),
    });
    expect([cell.hasLostQuote, cell.quotes.length]).toEqual([true, 1]);
  });

  it.each([
    ["1 March 2027", undefined],
    ["1 March 2028", ["1 March 2028"]],
  ])("has its date worked out by code, where the model expects %s", async (expected, marked) => {
    const quote = "It starts on 1 March 2024 and runs for 3 years.";
    const { cell } = await fill(
      { "a.txt": quote },
      {
        questions: ["When does it end?"],
        answer: () => ({
          ...{ status: "answered", answer: "{1}", quotes: [{ block: "b1", quote }] },
          workings: [{ operation: "add", values: ["1 March 2024", "3 years"], expected }],
        }),
      },
    );
    expect([cell.answer, cell.unverified]).toEqual([expected, marked]);
  });

  it("may quote a table's cell of one word, and a sentence that a page cuts in two", async () => {
    const snapshot = snapshotOf([
      { text: "Delaware", page: 1, cell: { row: 0, column: 1 } },
      { text: "Its courts shall", page: 1 },
      { text: "hear all claims.", page: 2 },
    ]);
    const quotes = [
      { block: "b1", quote: "Delaware" },
      { block: "b2", quote: "courts shall hear all claims" },
    ];
    const { cell } = await fill(ONE, {
      open: (name) => Promise.resolve({ name, snapshot, isScanned: false }),
      answer: () => ({ status: "answered", answer: "Delaware", quotes }),
    });
    expect(cell.quotes).toMatchObject([
      { quote: "Delaware", page: 1 },
      { quote: expect.stringMatching(/^courts shall\shear all claims$/), page: 1 },
    ]);
  });

  it("reads tracked changes as accepted, and its row says so", async () => {
    const file = docx([p("The Customer shall pay each invoice within ", ins("Ann", "90 days."))]);
    const { rows, cell } = await fill({ "a.docx": file }, { questions: PAYMENT });
    expect([cell.answer, rows[0].hasRevisions]).toEqual(["90 days", true]);
  });

  it("neither sends nor quotes hidden text", async () => {
    const hidden = r(" The SECRET law governs.", "<w:vanish/>");
    const { calls, rows, cell } = await fill(
      { "a.docx": docx([p("The Customer shall pay.", hidden)]) },
      {
        fail: (_, count) => count > 1 && unavailable("busy"),
        answer: () => ({
          ...{ status: "answered", answer: "Yes" },
          quotes: [{ block: "b1", quote: "The SECRET law" }],
        }),
      },
    );
    expect(JSON.stringify([calls[0], rows])).not.toContain("SECRET");
    expect([cell.status, rows[0].hasWithheld]).toEqual(["not-checked", true]);
  });
});

describe("a rule", () => {
  const rule = {
    ...{ title: "Payment", measure: "payment-period" as const },
    ...{ position: "At least 60 days to pay.", fallbacks: ["At least 45 days."] },
  };
  const script: Script = {
    ...{ questions: [], playbook: { name: "Test", rules: [rule] } },
    answer(_, sent) {
      const { quotes } = truly({ id: "", question: "Payment" }, sent);
      return { status: "meets", quotes, figure: quotes[0] };
    },
  };

  it("has its verdict made worse by the figure", async () => {
    const files = { ...TWO, "c.txt": contractText("Iran", 60) };
    const { rows } = await fill(files, { ...script, client: "Customer" });
    expect(rows.map(({ party, cells }) => [party, cells[0].verdict])).toEqual([
      ["Birch Ltd", "unacceptable"],
      ["Birch Ltd", "fallback"],
      ["Birch Ltd", "meets"],
    ]);
  });

  it("is not checked where our client is no party", async () => {
    expect((await fill(ONE, { ...script, client: "Cedar" })).shown).toEqual([["party"]]);
  });
});

describe("a failure", () => {
  it("spoils only its row", async () => {
    const { shown, rows } = await fill(
      { "0.docx": "not a zip", "1.docx": docx([p("")]), ...TWO },
      { fail: (_, count) => count === 1 && { kind: "refused" } },
    );
    expect(shown.map(([first]) => first)).toEqual(["unreadable", "no-text", "refused", "Oman"]);
    expect(rows[0].problem).toContain("Unreadable");
  });

  it.each([
    ["key", 1],
    ["network", 5],
    ["timeout", 7],
  ] as const)("of %s ends the run after %i calls of 7", async (cause, count) => {
    const files = Array.from({ length: 7 }, (_, at) => [`${at}.txt`, contractText("Oman", at)]);
    const { calls, shown } = await fill(Object.fromEntries(files), {
      fail: () => unavailable(cause),
    });
    expect([calls.length, new Set(shown.flat())]).toEqual([count, new Set([cause])]);
  });

  it("to finish a reply halves the columns", async () => {
    const fail = ({ columns }: Sent) => columns.length > 1 && ({ kind: "truncated" } as const);
    expect((await fill(ONE, { fail })).shown).toEqual([["England", "30 days"]]);
  });
});

describe("a contract too long for the model", () => {
  const filler = Array.from({ length: 60 }, (_, at) => `${at + 3}. ${"Keep records. ".repeat(30)}`);
  const [opening, payment, law] = contractText("Oman").split("\n");
  const LONG = { "a.txt": [opening, payment, ...filler, `63${law.slice(1)}`].join("\n") };
  const tooLong = (sent: Sent) => JSON.stringify(sent).length > 15_000 && unavailable("too-long");

  const sinceWhole = (calls: Sent[]) =>
    calls.flatMap(({ extent }) => (extent === "whole" ? [] : extent)).join();

  it("is read to its end in parts, and decided from what they quote", async () => {
    const { shown, rows, calls } = await fill(LONG, { fail: tooLong });
    expect([shown, rows[0].parts]).toEqual([[["Oman", "30 days"]], 3]);
    expect(sinceWhole(calls)).toBe("part,part,part,gathered");
  });

  it("is not checked while a part is unread, and goes on from that part", async () => {
    const store = new Map<string, string>();
    const fail = (sent: Sent, count: number) => (count === 5 ? unavailable("busy") : tooLong(sent));
    expect((await fill(LONG, { store, fail })).shown).toEqual([["busy", "busy"]]);
    const { shown, calls } = await fill(LONG, { store, fail: tooLong });
    expect(shown).toEqual([["Oman", "30 days"]]);
    expect(sinceWhole(calls)).toBe("part,gathered");
  });
});

it("asks again only what has changed, and a second copy not at all", async () => {
  const store = new Map<string, string>();
  const asked = async (files: Record<string, string>, script: Script = {}) =>
    (await fill(files, { store, concurrency: 4, ...script })).calls.map(
      ({ columns }) => columns.length,
    );
  expect(await asked({ ...TWO, "copy.txt": ONE["a.txt"] })).toEqual([2, 2]);
  expect(await asked({ "moved.txt": ONE["a.txt"] })).toEqual([]);
  expect(await asked({ ...TWO, "b.txt": contractText("Qatar") })).toEqual([2]);
  expect(await asked(TWO, { questions: ["Insurance", ...QUESTIONS] })).toEqual([1, 1]);
  expect(await asked(ONE, { model: "another" })).toEqual([2]);
  expect(await asked(ONE, { client: "Customer" })).toEqual([2]);
  for (const key of store.keys()) store.set(key, '{"cells": ');
  expect(await asked(ONE)).toEqual([2]);
});

it("gives every row when it is stopped, with all that was answered before", async () => {
  const store = new Map<string, string>();
  await fill({ "b.txt": TWO["b.txt"] }, { store });
  const { shown, calls } = await fill(TWO, { store, signal: AbortSignal.abort() });
  expect([shown.map(([first]) => first), calls]).toEqual([["cancelled", "Oman"], []]);
});

it.each([
  ["~$lease.docx|._lease.docx|a/.DS_Store|a/Thumbs.db|__MACOSX/a.pdf|~WRL0001.tmp", true],
  ["lease.doc|~ draft.docx|a/scan.tiff|deal.zip|.lease.docx.icloud", false],
])("of %s, clutter is %s", (names, expected) => {
  expect(new Set(names.split("|").map(isClutter))).toEqual(new Set([expected]));
});

it.each([
  [5001, 1, "5,000"],
  [1, 201, "200"],
  [500, 101, "50,000"],
  [0, 1, "no contracts"],
])("refuses %i contracts and %i questions", (contracts, length, words) => {
  const questions = Array.from({ length }, (_, at) => questionOf({ text: `Why ${at}?` }));
  expect(obstacleTo(enquiryOf({ questions }), contracts, translator("en"))).toContain(words);
});

it.each([
  ["en", ["1 month", "6 weeks", "60 days", "1 year"]],
  ["en", ["9 May 2019", "1 February 2020", "3 April 2020"]],
  ["en", ["$900", "$25,000", "$1.5 million"]],
  ["fa", ["۱۵ اسفند ۱۴۰۱", "۱ فروردین ۱۴۰۲", "۱ اردیبهشت ۱۴۰۲"]],
] as const)("sorts in %s as %j, and what has no answer last", (language, answers) => {
  const cells = answers.map((answer): Cell => ({ status: "answered", answer, quotes: [] }));
  const gap = notChecked("busy");
  const sorted = (direction: 1 | -1) =>
    sortedBy([gap, ...cells.slice(1), cells[0]], (one) => one, direction, language);
  expect([sorted(1), sorted(-1)]).toEqual([
    [...cells, gap],
    [...cells.toReversed(), gap],
  ]);
});
