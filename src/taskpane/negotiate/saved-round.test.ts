import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { docx, field, ins, p, r } from "../../../tests/support/build.ts";
import { begin, edited, markupIn, slipped } from "../../../tests/support/negotiation.ts";
import { reject } from "../../features/negotiate/answers/respond.ts";
import { stancesOf } from "../../features/negotiate/answers/stance.ts";
import { changesIn } from "../../features/negotiate/changes/changes.ts";
import { issuesReport } from "../../features/negotiate/issues-report.ts";
import { writtenIn } from "../../features/negotiate/round.ts";
import { redlineCopy } from "../../hosts/docx/clean/clean.ts";
import { isSameRound, outgoingOf, roundAfter, sentFor, type SavedRound } from "./saved-round.ts";

// As version 1 stored it. Every later release must open this file as it is.
const SAVED = JSON.parse(readFileSync("tests/fixtures/saved-round-1.json", "utf8")) as SavedRound;
const outgoing = SAVED.outgoing!.markup;

it("opens a round of version 1 whole, with each answer on its issue", () => {
  const round = SAVED;
  const changes = changesIn(round);
  const stances = stancesOf(round.received.snapshot, changes, round.side!);
  const [theirs, asks] = issuesReport(
    round,
    changes,
    stances,
    outgoing,
    new Date(0),
    "en",
  ).sections;
  expect(theirs.rows.map(({ cells: [, risk, , ...rest] }) => [risk, ...rest])).toEqual([
    [
      "High risk",
      "Countered\nIt now reads: The Customer shall pay within 45 days.",
      "Time to pay: Unacceptable",
      "No",
    ],
    [
      "Medium risk",
      "Parked",
      expect.stringContaining("Cover is now optional."),
      "Yes\nAsk the broker.",
    ],
  ]);
  // Its reply is not in the document, so the list does not claim it, and the round still has it.
  expect(writtenIn(round)).toEqual(["We will revert."]);
  expect(asks.rows[0].cells[1]).toBe("Modified");
});

it("tells the file that it is about from their next answer", () => {
  const answered = {
    ...outgoing,
    pieces: [...outgoing.pieces, { text: "New.", block: 2, inserted: { id: "x", author: "Ann" } }],
  };
  const unsent = { ...SAVED, outgoing: undefined };
  expect([
    isSameRound(SAVED, outgoing),
    isSameRound(unsent, outgoing),
    isSameRound(unsent, SAVED.received),
  ]).toEqual([true, true, true]);
  expect([isSameRound(SAVED, answered), isSameRound(unsent, answered)]).toEqual([false, false]);
});

it.each([[["Us"]], [[]]])(
  "resumes on any file of our own, with %j ticked as ours",
  async (ours) => {
    const sent = await edited(
      docx([
        p("Pay within 30 days of the invoice."),
        p("The law of England governs."),
        p("The fee is £100."),
      ]),
      "Us",
      [{ quote: "30", replacement: "60" }],
    );
    const back = await edited(sent, "Ann", [
      { quote: "60", replacement: "10" },
      { quote: "England", replacement: "Texas" },
    ]);
    const { round, changes, returned, host, now } = await begin(back, sent, ours);
    await reject(returned, changes.issues[0], "");
    const unsent: SavedRound = { ...round, version: 1, key: [] };
    expect(isSameRound(unsent, await now())).toBe(true);

    const working = await edited(await host.save(), "Partner", [
      { quote: "fee", replacement: "fee", comment: "Hold firm." },
    ]);
    const { threads } = await markupIn(working);
    const redline = (await redlineCopy(working, threads[0].remarks)).bytes;
    const saved = { ...unsent, outgoing: { markup: await markupIn(redline), date: "", threads } };
    const change = [{ quote: "£100", replacement: "£900" }];
    const isSame = async (bytes: Uint8Array) => isSameRound(saved, await markupIn(bytes));

    for (const file of [back, working, redline, await edited(redline, "Us", change)])
      expect(await isSame(file)).toBe(true);
    for (const file of [
      await edited(redline, "Ann", change),
      await edited(redline, "Bob", change),
      await edited(redline, "Ann", [{ quote: "fee", replacement: "fee", comment: "Why?" }]),
      await slipped(redline, change),
    ])
      expect(await isSame(file)).toBe(false);

    // Starting afresh from a file of our own finds only what was already open.
    for (const [file, count] of [
      [back, 2],
      [redline, 1],
    ] as const) {
      const received = await markupIn(file);
      const found = changesIn(
        roundAfter(saved, { received, sent: sentFor(saved, received), ours }),
      );
      expect([found.untracked, found.issues.map(({ author }) => author)]).toEqual([
        [],
        Array(count).fill("Ann"),
      ]);
    }
  },
);

it("resumes on the working copy and on the redline, though only one has hidden text and local links", async () => {
  const { round, host } = await begin(
    docx([
      p("Pay in 30 days", ins("Ann", " or never"), ".", r(" Floor: 20.", "<w:vanish/>")),
      p("See the ", field('HYPERLINK "file:///C:/rates.xlsx"', "rates"), " for the year."),
    ]),
  );
  const bytes = await edited(await host.save(), "Us", [{ quote: "year", replacement: "term" }]);
  const [working, redline] = [
    await markupIn(bytes),
    await markupIn((await redlineCopy(bytes, [])).bytes),
  ];
  const saved = { ...round, outgoing: outgoingOf(redline, working) };
  const tampered = await markupIn(await slipped(bytes, [{ quote: "30", replacement: "90" }]));

  expect([working, redline, tampered].map((one) => isSameRound(saved, one))).toEqual([
    true,
    true,
    false,
  ]);
});
