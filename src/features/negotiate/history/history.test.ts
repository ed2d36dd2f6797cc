import { expect, it, onTestFinished, vi } from "vitest";
import { docx, p } from "../../../../tests/support/build.ts";
import {
  begin,
  edited,
  markupIn,
  resolved,
  slipped,
} from "../../../../tests/support/negotiation.ts";
import { applyEdits } from "../../../../tests/support/redline.ts";
import { accept, reject } from "../answers/respond.ts";
import { changesIn } from "../changes/changes.ts";
import { issuesReport } from "../issues-report.ts";
import { nextRound } from "../next-round.ts";
import type { Round } from "../round.ts";
import { historyOf } from "./history-of.ts";

const INSURES = "The Seller insures the goods until they are delivered.";
const DRAFT = docx(
  [
    "1. Pay within 30 days of the invoice.",
    "2. Interest is 2% a year.",
    INSURES,
    "3. The fee is £100 a month.",
    "4. The law of England governs this Agreement.",
    "5. Notices are sent by post.",
  ].map((text) => p(text)),
);

/** The round that their next file starts, as it is after being stored. */
async function after(earlier: Round, redline: Uint8Array, back: Uint8Array) {
  const [sent, begun] = [await markupIn(redline), await begin(back)];
  const next = nextRound(earlier, sent, { received: begun.round.received, sent, ours: ["Us"] });
  const round = { ...next, history: structuredClone(next.history) };
  return { ...begun, round, changes: changesIn(round) };
}

it("follows each point through three rounds", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-01") });
  onTestFinished(() => void vi.useRealTimers());
  const opening = await edited(DRAFT, "Us", [
    { quote: "30", replacement: "60" },
    { quote: "post", replacement: "email" },
  ]);
  const first = await begin(
    await edited(await slipped(opening, [{ quote: "£100", replacement: "£900" }]), "Ann", [
      { quote: "60", replacement: "10" },
      { quote: "2%", replacement: "8%" },
      { quote: INSURES, replacement: "" },
    ]),
    opening,
  );
  await applyEdits(first.host, [
    { quote: "10 days", replacement: "45 days" },
    { quote: "£900", replacement: "£100" },
  ]);
  await reject(first.returned, first.changes.issues[2], "");
  const answers = { [first.changes.issues[1].id]: { decision: "parked" } } as const;
  const reply = await first.host.save();

  vi.setSystemTime("2026-03-08");
  const second = await after(
    { ...first.round, answers },
    reply,
    await edited(reply, "Ann", [
      { quote: "45", replacement: "40" },
      { quote: INSURES, replacement: "" },
      { quote: "England", replacement: "Texas" },
    ]),
  );
  const [pay, interest, insurance, law] = second.changes.issues;
  for (const issue of [pay, insurance]) await accept(second.returned, issue);
  for (const issue of [interest, law]) await reject(second.returned, issue, "");
  const rejoinder = await second.host.save();

  vi.setSystemTime("2026-03-15");
  const settled = await resolved(await resolved(rejoinder, "Us", "accept"), "Ann", "accept");
  const { round, changes } = await after(
    second.round,
    rejoinder,
    await edited(settled, "Ann", [{ quote: "England", replacement: "Texas" }]),
  );
  const history = historyOf(round, changes, round.received);

  expect(
    history.points.map(({ turns, outcome }) =>
      [...turns.map(({ round: at, by, move }) => `${at} ${by} ${move}`), outcome].join(", "),
    ),
  ).toEqual([
    "0 us asked, 1 them countered, 1 us countered, 2 them countered, 2 us accepted, agreed",
    "1 them asked, 1 us parked, 2 us rejected, 3 them accepted, agreed",
    "1 them asked, 1 us rejected, 2 them rejected, 2 us accepted, agreed",
    "1 them untracked, 1 us rejected, 2 them accepted, agreed",
    "2 them asked, 2 us rejected, 3 them rejected, with-us",
    "0 us asked, 1 them accepted, agreed",
  ]);
  const { sections } = issuesReport(round, changes, new Map(), round.received, new Date(0), "en");
  expect(sections.at(-1)?.rows[0].cells).toEqual([
    expect.stringContaining("Section 1"),
    "Agreed",
    expect.stringMatching(
      /30 days[^]*60 days[^]*10 days[^]*45 days[^]*40 days[^]*Round 2 · We accepted$/,
    ),
  ]);
});

it.each([
  ["leave it", (bytes: Uint8Array) => bytes, [], "with-us"],
  [
    "take it back",
    (bytes: Uint8Array) => resolved(bytes, "Ann", "reject"),
    ["2 them accepted"],
    "agreed",
  ],
])("tells our ask once, where we park their counter and they %s", async (_, act, last, outcome) => {
  const opening = await edited(DRAFT, "Us", [{ quote: "30", replacement: "60" }]);
  const back = await edited(opening, "Ann", [{ quote: "60", replacement: "10" }]);
  const first = await begin(back, opening);
  const answers = { [first.changes.issues[0].id]: { decision: "parked" } } as const;
  const next = await edited(await act(back), "Ann", [{ quote: "post", replacement: "hand" }]);
  const { round, changes } = await after({ ...first.round, answers }, back, next);
  const [point] = historyOf(round, changes, round.received).points;
  expect([point.outcome, point.turns.map((one) => `${one.round} ${one.by} ${one.move}`)]).toEqual([
    outcome,
    ["0 us asked", "1 them countered", "1 us parked", ...last],
  ]);
});
