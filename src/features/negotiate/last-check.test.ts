import { expect, it } from "vitest";
import { comment, commented, del, docx, ins, item, p } from "../../../tests/support/build.ts";
import {
  anonymised,
  begin,
  edited,
  markupIn,
  slipped,
} from "../../../tests/support/negotiation.ts";
import { redlineCopy } from "../../hosts/docx/clean/clean.ts";
import { accept, comment as reply } from "./answers/respond.ts";
import { untrackedId } from "./changes/changes.ts";
import { lastCheck } from "./last-check.ts";
import type { Round } from "./round.ts";

it("lists blanks, and errors that are new", async () => {
  const { round, changes } = await begin(
    docx([
      p(item(0), "Pay ten (20) dollars on [●]."),
      p(item(0), "Deliver in thirty (", del("Ann", "30"), ins("Ann", "90"), ") days."),
    ]),
  );
  const { unfinished, errors } = lastCheck(round.received, round, changes, []);
  expect([
    unfinished.map(({ rule }) => rule),
    errors.map(({ evidence }) => evidence[0].quote),
  ]).toEqual([["blank"], ["thirty (90) days"]]);
});

const SENT = docx(
  [p(commented(1, "Pay in 30 days.")), p("Ship by sea."), p("The law of England governs.")],
  { comments: comment(1, "Us", "As discussed.") },
);
const noting = (quote: string, text: string) => [{ quote, replacement: quote, comment: text }];

/** A colleague writes in their file before the round begins, and in their thread after it has. */
async function answeredRound(change = (bytes: Uint8Array) => bytes) {
  const back = await edited(SENT, "Ann", [
    { quote: "30", replacement: "10" },
    ...noting("Ship", "Which port?"),
  ]);
  const begun = await begin(
    change(await edited(back, "Pat", noting("law", "We could give this up."))),
    SENT,
  );
  const port = begun.changes.issues[1];
  await reply(begun.returned, port, "Dover.", port.threads[0]);
  await reply(begun.returned, port, "Any port would do.", port.threads[0]);
  const bytes = await begun.host.save();
  const checkWith = async (more: Partial<Round> = {}) =>
    lastCheck(await markupIn(bytes), { ...begun.round, ...more }, begun.changes, ["Dover."]);
  const goingOut = async (more?: Partial<Round>) => {
    const copy = await redlineCopy(bytes, (await checkWith(more)).comments.leftOut);
    return (await markupIn(copy.bytes)).threads.flatMap(({ remarks }) =>
      remarks.map(({ text }) => text),
    );
  };
  return { checkWith, goingOut };
}

it("sends only what they have seen, what was written for them, and what is ticked", async () => {
  const { checkWith, goingOut } = await answeredRound();
  expect(await goingOut()).toEqual(["As discussed.", "Which port?", "Dover."]);
  const ticks = Object.fromEntries(
    (await checkWith()).comments.unseen.map(({ key, isTicked }) => [key, !isTicked]),
  );
  expect(await goingOut({ ticks })).toEqual([
    "As discussed.",
    "Which port?",
    "Any port would do.",
    "We could give this up.",
  ]);
});

it("takes nobody for the other side in a file with no names, and says which reply that strands", async () => {
  const { checkWith, goingOut } = await answeredRound(anonymised);
  expect(await goingOut()).toEqual(["As discussed."]);
  const { comments, open } = await checkWith();
  expect(comments.unseen.filter(({ isStranded }) => isStranded)).toMatchObject([
    { remark: { text: "Dover." } },
  ]);
  expect(open.map(({ kind }) => kind)).toEqual(["change", "comment", "comment"]);
});

it("asks whose side each is on where two names are on the changes", async () => {
  const back = await edited(SENT, "Ann", [
    { quote: "30", replacement: "10", comment: "Cash flow." },
  ]);
  const { round, changes } = await begin(
    await edited(back, "Pat", [{ quote: "sea", replacement: "air", comment: "A bluff." }]),
    SENT,
  );
  const leftOut = (theirs?: string[]) =>
    lastCheck(round.received, { ...round, theirs }, changes, []).comments.leftOut.map(
      ({ text }) => text,
    );
  expect([leftOut(), leftOut(["Ann"])]).toEqual([["Cash flow.", "A bluff."], ["A bluff."]]);
});

it("is clear, and gives a clean copy unasked, only once every point is answered", async () => {
  const back = await edited(await slipped(SENT, [{ quote: "sea", replacement: "air" }]), "Ann", [
    { quote: "30", replacement: "10" },
  ]);
  const { round, changes, returned, now } = await begin(back, SENT);
  const verdict = async (more: Partial<Round> = {}) => {
    const { isClear, mayClean } = lastCheck(await now(), { ...round, ...more }, changes, []);
    return [isClear, mayClean];
  };
  const id = untrackedId(changes.untracked[0]);
  const answers = { [id]: { decision: "accepted" } } as const;

  expect(await verdict({ answers })).toEqual([false, false]);
  expect(await verdict({ cleanAccepts: [id] })).toEqual([false, false]);
  expect(await verdict({ cleanAccepts: [id, changes.issues[0].id] })).toEqual([false, true]);
  await accept(returned, changes.issues[0]);
  expect(await verdict()).toEqual([false, false]);
  expect(await verdict({ answers })).toEqual([true, true]);
  expect(await verdict({ answers, sent: undefined })).toEqual([false, true]);
});
