import { describe, expect, it } from "vitest";
import { replacing } from "../../../../tests/support/edit-plan.ts";
import { amends, reviewWith, scriptedRoles } from "../../../../tests/support/review.ts";
import { typed } from "../../../../tests/support/typed.ts";
import { amended } from "../../../core/edit/amended.ts";
import type { Proposal } from "../../../core/proposal/proposal.ts";
import { draftCounter } from "../../negotiate/answers/counter.ts";
import { proposalsOf } from "../../review/proposals.ts";
import { proposeEdits } from "../propose-edits.ts";

const snapshot = typed(
  'This contract is between Alpha Ltd (the "Customer") and Beta Ltd (the "Supplier"). || این قرارداد میان شرکت آلفا («خریدار») و شرکت بتا («فروشنده») بسته می‌شود.',
  "1. The Customer shall pay each invoice within 30 days. || ۱. خریدار باید هر صورتحساب را ظرف ۳۰ روز از دریافت آن بپردازد.",
  "2. The Supplier shall deliver the goods to the warehouse. || ۲. فروشنده باید کالا را در انبار خریدار به او تحویل دهد.",
  "3. Either party may end this contract under clause 2. || ۳. هر یک از طرفین می‌تواند این قرارداد را طبق بند ۲ فسخ کند.",
);
const language = "en";
const selection = { snapshot, blocks: [snapshot.blocks[2]] };
const longer = replacing("30 days", "45 days");
const mirrors = (replacement: string) => () => ({
  changes: [{ id: 0, edits: [{ block: "b4", quote: "۳۰ روز", replacement }] }],
});
const textAfter = ({ edits }: Proposal) =>
  amended(snapshot, edits)
    .blocks.map(({ text }) => text)
    .join("\n");

async function edit(script: object, more = {}) {
  const roles = scriptedRoles(script);
  const request = { selection, language, instruction: "SECRET: make it 45 days", ...more } as const;
  const outcome = await proposeEdits(request, roles.run);
  return {
    ...roles,
    proposals: (outcome.kind === "value" ? outcome.value.proposals : []) as Proposal[],
  };
}

describe("an edit", () => {
  it("is one proposal in both languages, and the translator is not told why", async () => {
    const { proposals, sentTo } = await edit({ edit: longer, mirror: mirrors("۴۵ روز") });
    expect(proposals).toMatchObject([{ untraced: [] }]);
    expect(textAfter(proposals[0])).toMatch(/within 45 days.\n.*ظرف ۴۵ روز/);
    expect(sentTo("mirror").join()).not.toMatch(/SECRET|warehouse/);
  });

  it("goes back once if the figures differ, and then waits for a tick", async () => {
    const { proposals, sentTo } = await edit({ edit: longer, mirror: mirrors("۵۴ روز") });
    expect(sentTo("mirror")).toHaveLength(2);
    expect(proposals[0].untraced).toEqual([
      { text: "45 days", change: "unmatched" },
      { text: "۵۴ روز", change: "unmatched" },
    ]);
  });

  it("is kept, and waits for a tick, if the other language cannot be written", async () => {
    const { proposals } = await edit({ edit: longer, mirror: () => ({ kind: "refused" }) });
    expect(proposals).toMatchObject([{ edits: [{}], untraced: [{ change: "unmatched" }] }]);
  });

  it("joins the drafter's own two halves, with no other call", async () => {
    const edits = [
      { block: "b3", quote: "30 days", replacement: "45 days" },
      { block: "b4", quote: "۳۰ روز", replacement: "۴۵ روز" },
    ];
    const { proposals, sentTo } = await edit({ edit: () => ({ edits }) }, { withContext: true });
    expect(proposals).toMatchObject([{ edits: [{}, {}], untraced: [] }]);
    expect(sentTo("mirror")).toEqual([]);
  });
});

it("puts a new clause beside its translation, and renumbers both languages", async () => {
  const text = "The Supplier shall not assign this contract.";
  const { proposals } = await edit({
    edit: () => ({ edits: [], newClauses: [{ after: "b3", isPlaceAsked: true, text }] }),
    mirror: () => ({
      changes: [
        {
          id: 0,
          edits: [],
          newClause: { heading: "", text: "فروشنده نباید این قرارداد را واگذار کند." },
        },
      ],
    }),
  });
  expect(proposals).toMatchObject([{ untraced: [] }]);
  expect(textAfter(proposals[0]).split("\n").slice(3)).toEqual([
    `2. ${text}`,
    snapshot.blocks[3].text,
    "۲. فروشنده نباید این قرارداد را واگذار کند.",
    "3. The Supplier shall deliver the goods to the warehouse.",
    "۳. فروشنده باید کالا را در انبار خریدار به او تحویل دهد.",
    "4. Either party may end this contract under clause 3.",
    "۴. هر یک از طرفین می‌تواند این قرارداد را طبق بند ۳ فسخ کند.",
  ]);
});

it("does the same for a review's amendment", async () => {
  const { review } = await reviewWith(snapshot, [{ title: "Payment", position: "45 days." }], {
    review: amends("30 days", "45 days"),
    mirror: mirrors("۴۵ روز"),
  } as object);
  expect(proposalsOf(review).map(textAfter)).toEqual([expect.stringMatching(/45 days.\n.*۴۵ روز/)]);
});

it("and for a counter", async () => {
  const { run } = scriptedRoles({ edit: longer, mirror: mirrors("۴۵ روز") } as object);
  const request = { snapshot, blocks: [2], instruction: "45 days", background: "", earlier: "" };
  expect(await draftCounter({ ...request, language }, run)).toMatchObject({
    value: { proposals: [{ edits: [{}, {}], untraced: [] }] },
  });
});
