import { expect, it } from "vitest";
import { CONTRACT } from "../../../tests/support/review-matter.ts";
import { scriptedRoles, type Script } from "../../../tests/support/review.ts";
import { BOARD_NOTE, citing, ORDER_FORM } from "../../../tests/support/sources.ts";
import { draftPlan, planRequest, proposeEdits } from "./index.ts";
import type { EditPlan } from "./plan/plan.ts";

const REQUEST = { instruction: "Conform this to the other paper.", language: "en" } as const;
const pay = (replacement: string, more = {}) => ({
  change: 1,
  block: "b11",
  quote: "ten (10) days",
  replacement,
  ...more,
});

async function edit(reply: (asked: object) => object, sources = [ORDER_FORM]) {
  const { run } = scriptedRoles({ edit: reply } as Script);
  const selection = { snapshot: CONTRACT, blocks: CONTRACT.blocks };
  const outcome = await proposeEdits({ ...REQUEST, selection, sources }, run);
  return outcome.kind === "value" ? outcome.value.proposals : [];
}

it("gives each change the line that it follows, even where the model names none", async () => {
  const proposals = await edit((asked) => ({
    edits: [
      pay("forty-five (45) days"),
      {
        change: 2,
        block: "b7",
        quote: "print the logo",
        replacement: "print the logo for £12,500",
      },
    ],
    taken: [{ change: 1, ...citing(asked, "due within 45 days") }],
  }));

  expect(proposals).toMatchObject([
    {
      untraced: [],
      taken: [
        { quote: "due within 45 days", clause: "Section 1.1", source: { name: "order.docx" } },
      ],
    },
    { untraced: [], taken: [{ quote: "Licence |  | £12,500" }] },
  ]);
});

it("does not take a source's 45 days for 45 months", async () => {
  expect(await edit(() => ({ edits: [pay("forty-five (45) months")] }))).toMatchObject([
    { untraced: [{ text: "forty-five (45) months" }] },
  ]);
});

it("takes a value from a private source, but no margin comment from a drafter that has read one", async () => {
  const reply = () => ({
    edits: [pay("seventy-five (75) days", { comment: "Our cash is short." })],
  });

  expect(await edit(reply, [BOARD_NOTE])).toMatchObject([
    { untraced: [], edits: [{ comment: "" }], taken: [{ source: { isKnown: false } }] },
  ]);
  expect(await edit(reply, [{ ...BOARD_NOTE, isKnown: true }])).toMatchObject([
    { edits: [{ comment: "Our cash is short." }] },
  ]);
});

it("holds a private source's words that are not in a line that the edit follows", async () => {
  const proposals = await edit(
    (asked) => ({
      edits: [pay("seventy-five (75) days (ZEBRA-7731)")],
      taken: [citing(asked, "75 days to pay")],
    }),
    [BOARD_NOTE],
  );

  expect(proposals).toMatchObject([
    { untraced: expect.arrayContaining([{ text: "ZEBRA-7731", change: "private" }]) },
  ]);
});

it("gives the planner, the drafter and the critic the sources", async () => {
  const { run, sentTo } = scriptedRoles({
    plan: () => ({ intent: "local-edit", blocks: ["b10", "s1b3"] }),
    edit: () => ({ edits: [pay("forty-five (45) days")] }),
  } as Script);
  const request = { ...REQUEST, snapshot: CONTRACT, withContext: true, sources: [ORDER_FORM] };
  const plan = (await planRequest(request, run)) as { value: EditPlan };

  expect((await draftPlan(plan.value, run)).proposals).toMatchObject([{ untraced: [] }]);
  for (const role of ["plan", "edit", "critic"])
    expect(sentTo(role)[0]).toContain("due within 45 days");
});
