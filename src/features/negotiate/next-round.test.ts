import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { docx, p } from "../../../tests/support/build.ts";
import {
  anonymised,
  begin,
  changesOf,
  edited,
  editedAtRandom,
  markupIn,
  redlineOf,
  resolved,
  slipped,
} from "../../../tests/support/negotiation.ts";
import { applyEdits } from "../../../tests/support/redline.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { accept, reject } from "./answers/respond.ts";
import { openPoints } from "./answers/status.ts";
import { changesIn, untrackedId, type Changes } from "./changes/changes.ts";
import { nextRound } from "./next-round.ts";
import type { Round } from "./round.ts";

const listed = ({ issues }: Changes) =>
  issues.map(({ passages }) => passages.map(({ segments }) => redlineOf(segments)).join());

/** They make four changes and slip in a fifth. We reject one, counter one, and park the rest. */
async function firstRound() {
  const sent = await edited(
    docx(
      [
        "Pay within 30 days of the invoice.",
        "Give notice of 30 days to end this Agreement.",
        "Interest is 2% a year.",
        "Seller insures the goods until delivery.",
        "The fee is £100 a month.",
        "The law of England governs this Agreement.",
      ].map((text) => p(text)),
    ),
    "Us",
    [{ block: "b2", quote: "30", replacement: "60" }],
  );
  const back = await edited(await slipped(sent, [{ quote: "£100", replacement: "£900" }]), "Ann", [
    { block: "b1", quote: "30", replacement: "10" },
    { quote: "60", replacement: "10", comment: "Too long." },
    { quote: "2%", replacement: "8%" },
    { quote: "Seller insures the goods until delivery.", replacement: "" },
  ]);
  const { round, changes, returned, host } = await begin(back, sent);
  await reject(returned, changes.issues[0], "");
  await applyEdits(host, [{ quote: "8%", replacement: "4%" }]);
  const answers = {
    [changes.issues[1].id]: { decision: "parked", note: "Ask operations." },
    [untrackedId(changes.untracked[0])]: { note: "Ask finance." },
  } as const;
  return { round: { ...round, answers }, redline: await host.save() };
}
const OPEN = [
  "Give notice of [-60-]{+10+} days to end this Agreement.",
  "[-Seller insures the goods until delivery.-]",
];
const NEW = "The law of [-England-]{+Texas+} governs this Agreement.";
const answered = (bytes: Uint8Array) =>
  edited(bytes, "Ann", [{ quote: "England", replacement: "Texas" }]);

const notesIn = (round: Round) =>
  openPoints(round, changesIn(round), round.received).map(({ id, kind }) => [
    kind,
    round.answers[id]?.note,
  ]);
async function after(earlier: Round, redline: Uint8Array, back: Uint8Array) {
  const sent = await markupIn(redline);
  return nextRound(earlier, sent, { received: await markupIn(back), sent, ours: ["Us"] });
}

it.each([[["Us"]], [[]]])(
  "lists from the two files alone what we left unanswered, with %j as ours",
  async (ours) => {
    const { redline } = await firstRound();
    const changes = await changesOf(await answered(redline), redline, ours);
    expect([listed(changes), changes.untracked, changes.stillOpen.length]).toEqual([
      [...OPEN, NEW],
      [],
      2,
    ]);
    expect(changes.issues[0].threads).toHaveLength(1);
  },
);

it.each([false, true])(
  "keeps open points and their notes for two more rounds (names removed: %s)",
  async (isAnonymous) => {
    const { round, redline } = await firstRound();
    const back = isAnonymous ? anonymised(await answered(redline)) : await answered(redline);
    const second = await after(round, redline, back);
    const third = await after(second, back, back);
    for (const later of [second, third]) {
      expect(listed(changesIn(later))).toEqual([...OPEN, NEW]);
      expect(notesIn(later)).toEqual([
        ["untracked", "Ask finance."],
        ["change", "Ask operations."],
        ["change", undefined],
        ["change", undefined],
      ]);
    }
  },
);

it("keeps a point open that they accepted for us, and drops one that they took back", async () => {
  const { round, redline } = await firstRound();
  const accepted = await after(round, redline, await resolved(redline, "Ann", "accept"));
  expect(changesIn(accepted).untracked.map(({ segments }) => redlineOf(segments))).toEqual(
    expect.arrayContaining(OPEN),
  );
  expect(notesIn(accepted)).toContainEqual(["untracked", "Ask operations."]);

  const withdrawn = await after(
    round,
    redline,
    await slipped(redline, [{ quote: "£900", replacement: "£100" }]),
  );
  expect(withdrawn.standing).toEqual([]);
});

it.each(["en", "fa", "ar"])(
  "lists just what was left unanswered among random changes in the %s sample",
  async (language) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    for (const seed of [1, 2, 3]) {
      vi.setSystemTime("2026-03-01");
      const sent = await editedAtRandom(
        readFileSync(`samples/services-${language}.docx`),
        "Us",
        seed + 9,
        6,
      );
      vi.setSystemTime("2026-03-08");
      const { round, changes, returned, host } = await begin(
        await editedAtRandom(sent, "Ann", seed, 12),
        sent,
      );
      const left = [];
      for (const [index, issue] of changes.issues.entries()) {
        const answer = [accept, reject, undefined][(index + seed) % 3];
        if ((await answer?.(returned, issue, "")) !== "done") left.push(issue);
      }
      const redline = await host.save();
      const wordsOf = (issues: Changes["issues"]) =>
        issues.flatMap(({ passages }) =>
          passages.flatMap(({ segments }) => segments.filter(({ kind }) => kind !== "kept")),
        );
      for (const found of [
        await changesOf(redline, redline),
        changesIn(await after(round, redline, redline)),
      ])
        expect([wordsOf(found.issues), found.untracked]).toEqual([wordsOf(left), []]);
    }
  },
);

it.each([
  ["England", "Texas", NEW],
  [" of England", "", "The law[- of England-] governs this Agreement."],
  ["governs", "alone governs", "The law of England {+alone +}governs this Agreement."],
])(
  "keeps open a change of %j that they make again after each refusal",
  async (quote, replacement, open) => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-01") });
    onTestFinished(() => void vi.useRealTimers());
    const later = (bytes: Uint8Array, edit: Edit) => {
      vi.setSystemTime(Date.now() + 86_400_000);
      return edited(bytes, "Ann", [edit]);
    };
    let sent = docx([p("Pay within 30 days."), p("The law of England governs this Agreement.")]);
    for (let refusals = 0; refusals < 3; refusals++) {
      const back = await later(sent, { quote, replacement });
      const { round, changes, returned, host } = await begin(back, sent);
      const next = await later(back, { quote: "30", replacement: "10" });
      for (const found of [
        changesIn(await after(round, back, next)),
        await changesOf(next, back, ["Us"]),
      ])
        expect([listed(found), found.untracked]).toEqual([
          ["Pay within [-30-]{+10+} days.", open],
          [],
        ]);
      await reject(returned, changes.issues[0], "");
      sent = await host.save();
    }
  },
);

it("takes a strike through part of their insertion for our answer", async () => {
  const asked = await edited(docx([p("The law of England governs.")]), "Ann", [
    { quote: "governs", replacement: "alone and always governs" },
  ]);
  const sent = await edited(asked, "Us", [{ quote: " and always", replacement: "" }]);
  expect(listed(await changesOf(sent, sent, ["Us"]))).toEqual([]);
});
