import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { by, del, docx, ins, mark, p, table } from "../../../../tests/support/build.ts";
import { begin, editedAtRandom } from "../../../../tests/support/negotiation.ts";
import { applyEdits } from "../../../../tests/support/redline.ts";
import { wouldResolveTo } from "../../../core/document/resolved.ts";
import { reopen } from "./reopen.ts";
import { accept, comment, reject } from "./respond.ts";
import { decisionOn } from "./status.ts";

const FILE = docx([
  p(
    "1. Pay within ",
    del("Ann", "60"),
    ins("Ann", "10"),
    " days, plus ",
    del("Bob", "2"),
    ins("Bob", "8"),
    "% interest.",
  ),
  p(mark("ins", "Ann"), ins("Ann", "2. The Buyer waives every claim.")),
  p(mark("ins", "Ann"), ins("Ann", "3. The Buyer pays all costs.")),
  p("4. Notices are in writing."),
  p(mark("del", "Ann"), del("Ann", "5. The Seller insures the goods.")),
  p("6. English law governs."),
]);

it.each([0, 1, 2, 3, 4])("takes out the rejection of issue %i, and no other", async (at) => {
  const { returned, round, changes, now } = await begin(FILE);
  for (const issue of changes.issues) await reject(returned, issue, "");
  expect(await reopen(returned, round, changes, changes.issues[at])).toBe("done");
  const state = await now();
  expect(changes.issues.map((issue) => decisionOn(issue, round, state))).toEqual(
    changes.issues.map((_, index) => (index === at ? undefined : "rejected")),
  );
  expect(await accept(returned, changes.issues[at])).toBe("done");
});

it("takes out a counter with its comment, and leaves the answer beside it", async () => {
  const { returned, round: begun, changes, host, now } = await begin(FILE);
  const [issue, other] = changes.issues;
  await reject(returned, other, "");
  const before = wouldResolveTo(await now());
  await applyEdits(host, [{ quote: "10 days", replacement: "45 working days" }]);
  await comment(returned, issue, "Will this do?");
  const round = { ...begun, answers: { [issue.id]: { replies: ["Will this do?"] } } };

  expect(await reopen(returned, round, changes, issue)).toBe("done");
  expect([wouldResolveTo(await now()), (await now()).threads]).toEqual([before, []]);
});

it.each([0, 2, 4])("rejects issue %i after it was accepted, and reopens that too", async (at) => {
  const { returned, round, changes, now } = await begin(FILE);
  const issue = changes.issues[at];
  await accept(returned, issue);
  const steps = [() => reject(returned, issue, ""), () => reopen(returned, round, changes, issue)];
  const seen = [];
  for (const step of steps) seen.push(await step(), decisionOn(issue, round, await now()));
  expect(seen).toEqual(["done", "rejected", "done", "accepted"]);
});

it.each([
  ["added", "ins"],
  ["removed", "del"],
] as const)("takes out the rejection of a row that they %s", async (_, kind) => {
  const words = (text: string) => p(mark(kind, "Ann"), { ins, del }[kind]("Ann", text));
  const rows = table([p("Day"), p("120")], [words("Night"), words("260")], [p("Sunday"), p("300")])
    .split("<w:tr>")
    .map((row, at) => (at === 2 ? `<w:trPr><w:${kind} ${by("Ann")}/></w:trPr>${row}` : row))
    .join("<w:tr>");
  const { returned, round, changes, now } = await begin(docx([p("1. Rates"), rows, p("Signed.")]));
  const [issue] = changes.issues;
  expect([
    await reject(returned, issue, ""),
    await reopen(returned, round, changes, issue),
  ]).toEqual(["done", "done"]);
  const { alterations } = await now();
  expect([wouldResolveTo(await now()), alterations.map((one) => one.revision.author)]).toEqual([
    wouldResolveTo(round.received),
    ["Ann"],
  ]);
});

it.each(["en", "fa"])(
  "gives back the %s file as it came, once each random rejection is reopened",
  async (language) => {
    const file = await editedAtRandom(
      readFileSync(`samples/services-${language}.docx`),
      "Ann",
      3,
      12,
    );
    const { returned, round, changes, now } = await begin(file);
    for (const issue of changes.issues) await reject(returned, issue, "");
    for (const issue of changes.issues)
      expect(await reopen(returned, round, changes, issue)).toBe("done");
    expect(wouldResolveTo(await now())).toBe(wouldResolveTo(round.received));
  },
);
