import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import {
  by,
  comment,
  commented,
  del,
  docx,
  field,
  footnote,
  ins,
  mark,
  p,
  props,
  r,
} from "../../../../tests/support/build.ts";
import {
  anonymised,
  begin,
  changesOf,
  edited,
  editedAtRandom,
  markupIn,
  slipped,
} from "../../../../tests/support/negotiation.ts";
import { applyEdits } from "../../../../tests/support/redline.ts";
import { redlineCopy } from "../../../hosts/docx/clean/clean.ts";
import { issuesReport } from "../issues-report.ts";
import { untrackedId } from "../changes/changes.ts";
import type { Decision, Round } from "../round.ts";
import { accept, comment as reply, reject } from "./respond.ts";
import { decisionOn, openPoints, untrackedStatus } from "./status.ts";
import { editsRestoring } from "./take-back.ts";

const claiming = (round: Round, id: string, decision: Decision): Round => ({
  ...round,
  answers: { [id]: { decision, replies: ["Dover."] } },
});

it("reads each answer from the document with no record, and believes no record without it", async () => {
  const back = docx(
    [
      p("Pay in ", del("Ann", "30"), ins("Ann", "90"), " days", ins("Bob", " net"), "."),
      p("Interest is ", del("Ann", "2"), ins("Ann", "8"), "% a year."),
      p(commented(1, "Ship by sea.")),
      p("The law of ", del("Ann", "England"), ins("Ann", "Texas"), " governs."),
    ],
    { comments: comment(1, "Ann", "Which port?") },
  );
  const { round, changes, returned, host, now } = await begin(back);
  const [days, , , port, law] = changes.issues;
  await reject(returned, days, "");
  await applyEdits(host, [{ quote: "8", replacement: "4" }]);
  await reply(returned, port, "Dover.", port.threads[0]);
  await accept(returned, law);

  const answers = ["rejected", undefined, "countered", "replied", "accepted"] as const;
  for (const state of [await now(), await markupIn(anonymised(await host.save()))])
    expect(changes.issues.map((issue) => decisionOn(issue, round, state))).toEqual(answers);
  const reloaded = await markupIn(back);
  for (const issue of changes.issues)
    for (const claim of ["accepted", "rejected", "countered", "replied"] as const)
      expect(decisionOn(issue, claiming(round, issue.id, claim), reloaded)).toBeUndefined();
});

it("counts other words in the clause as a counter only where they were meant as one", async () => {
  const { round, changes, host, now } = await begin(
    docx(p("Pay in ", del("Ann", "30"), ins("Ann", "90"), " days of the invoice.")),
  );
  const [issue] = changes.issues;
  await applyEdits(host, [{ quote: "invoice", replacement: "order" }]);
  expect(decisionOn(issue, round, await now())).toBeUndefined();
  expect(decisionOn(issue, claiming(round, issue.id, "countered"), await now())).toBe("countered");
});

it("does not guess whether a format was accepted or rejected", async () => {
  const { round, changes, returned, now } = await begin(
    docx(p(r("Bold", `<w:b/><w:rPrChange ${by("Ann")}><w:rPr/></w:rPrChange>`))),
  );
  await reject(returned, changes.issues[0], "No.");
  expect(decisionOn(changes.issues[0], round, await now())).toBe("settled");
});

it.each(["en", "fa", "ar"])("tells random answers apart in the %s sample", async (language) => {
  for (const seed of [1, 2, 3]) {
    const back = await editedAtRandom(
      readFileSync(`samples/services-${language}.docx`),
      "Ann",
      seed,
      14,
    );
    const { round, changes, returned, now } = await begin(back);
    const given = [];
    for (const [index, issue] of changes.issues.entries()) {
      const answer = (["accepted", "rejected", undefined] as const)[(index + seed) % 3];
      const handled =
        answer &&
        (await (answer === "accepted" ? accept(returned, issue) : reject(returned, issue, "")));
      given.push(handled === "done" ? answer : undefined);
    }
    const state = await now();
    expect(changes.issues.map((issue) => decisionOn(issue, round, state))).toEqual(given);
  }
});

it.each([
  ["changed", { quote: "£100", replacement: "£900" }],
  ["removed", { quote: "Seller insures the goods.", replacement: "" }],
  ["added", { quote: "Seller insures the goods.", paragraphs: ["Buyer waives every claim."] }],
])(
  "lets a paragraph %s without tracking stand until it is put back or accepted",
  async (_, edit) => {
    const sent = docx([
      p("The fee is £100 a month."),
      p("Seller insures the goods."),
      p("The law of England governs this Agreement."),
    ]);
    const { round, changes, host, now } = await begin(await slipped(sent, [edit]), sent);
    const [change] = changes.untracked;
    const edits = editsRestoring(change, round.received, await now())!;
    expect(
      untrackedStatus(change, claiming(round, untrackedId(change), "accepted"), await now()),
    ).toBe("accepted");
    const elsewhere = await edited(await host.save(), "Us", [
      { quote: "month", replacement: "year" },
    ]);
    expect(untrackedStatus(change, round, await markupIn(elsewhere))).toBe("standing");
    await applyEdits(host, edits);
    expect(untrackedStatus(change, round, await now())).toBe("restored");
    host.undo();
    expect(untrackedStatus(change, round, await now())).toBe("standing");
  },
);

it("lets words made hidden stand until they are in view", async () => {
  const version = (format: string) => docx(p("Seller is ", r("not ", format), "liable for delay."));
  const { round, changes } = await begin(version("<w:vanish/>"), version(""));
  const statusIn = async (format: string) =>
    untrackedStatus(changes.untracked[0], round, await markupIn(version(format)));
  expect([await statusIn("<w:vanish/>"), await statusIn("")]).toEqual(["standing", "restored"]);
});

const linked = (address: string, words: string, fee: string) =>
  docx(p("The ", field(`HYPERLINK "${address}"`, words), ` apply, and the fee is ${fee} a month.`));

it.each([
  ["beside it", "terms", "£900"],
  ["in it", "rules", "£100"],
])("lets a changed link stand once the words %s are back", async (_, words, fee) => {
  const sent = linked("https://example.com/a", "terms", "£100");
  const { round, changes, host, now } = await begin(
    linked("https://example.com/b", words, fee),
    sent,
  );
  const [change] = changes.untracked;
  await applyEdits(host, editsRestoring(change, round.received, await now())!);

  expect(openPoints(round, changes, await now())).toMatchObject([{ kind: "untracked" }]);
  expect(untrackedStatus(change, round, await markupIn(sent))).toBe("restored");
  const report = issuesReport(round, changes, new Map(), await now(), new Date(), "en");
  expect(report.sections[0].rows[0].cells.join()).toContain("https://example.com/b");
});

it("does not take the answer to one change of link for that to another", async () => {
  const [sent, ...others] = ["a", "b", "c"].map((page) =>
    linked(`https://example.com/${page}`, "terms", "£100"),
  );
  const [one, other] = await Promise.all(others.map((back) => begin(back, sent)));
  expect(untrackedId(one.changes.untracked[0])).not.toBe(untrackedId(other.changes.untracked[0]));
});

it("does not blame them for what the copy for sending leaves out", async () => {
  const hidden = (text: string) => r(text, "<w:vanish/>");
  const ours = docx(
    [
      p("Pay ", hidden("(floor: 20) "), "in ", del("Us", "60"), ins("Us", "30"), " days."),
      p(props("<w:rPr><w:vanish/></w:rPr>"), hidden("Ask finance.")),
      p("See the ", field('HYPERLINK "file:///C:/deals/rates.xlsx"', "rates"), " for the year."),
      p("Ship by sea.", '<w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id="2"/></w:r>'),
    ],
    { footnotes: footnote(2, "Or by air, if pressed.") },
  );
  const { bytes } = await redlineCopy(ours, []);

  expect((await changesOf(bytes, ours)).untracked).toEqual([]);
  expect((await changesOf(ours, bytes)).untracked).toHaveLength(4);
});

it.each([
  ["a cell", [p(del("Ann", "£1,200,000"), ins("Ann", "£1,400,000"))]],
  [
    "a paragraph",
    [
      p(mark("del", "Ann"), del("Ann", "The Seller insures the goods.")),
      p(mark("ins", "Ann"), ins("Ann", "The Buyer insures the goods.")),
    ],
  ],
])("does not take %s that they replaced with its like for answered", async (_, replaced) => {
  const { returned, round, changes, now } = await begin(
    docx([
      p("Pay in ", del("Ann", "30"), ins("Ann", "10"), " days."),
      p("Fees."),
      ...replaced,
      p("Signed."),
    ]),
  );
  const [other, issue] = changes.issues;
  await reject(returned, other, "");
  expect(decisionOn(issue, round, await now())).toBeUndefined();
  await reject(returned, issue, "");
  expect(decisionOn(issue, round, await now())).toBe("rejected");
});
