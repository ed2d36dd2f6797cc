import { describe, expect, it } from "vitest";
import { advising } from "../../tests/support/advice.ts";
import { by, commented, del, docx, ins, item, p, r } from "../../tests/support/build.ts";
import { picks, replacing, type PlanScript } from "../../tests/support/edit-plan.ts";
import { markupIn, redlineOf } from "../../tests/support/negotiation.ts";
import { retainerFor, scriptedRoles } from "../../tests/support/review.ts";
import { understand } from "../core/contract/contract.ts";
import { segmentsOf } from "../core/text/segments.ts";
import { recording } from "../model/calls.ts";
import { ask } from "./ask/ask.ts";
import { search } from "./ask/search.ts";
import { draftPlan } from "./edit/plan/draft-plan.ts";
import { planEdit } from "./edit/plan/plan.ts";
import { twinPlan } from "./edit/plan/twin-plan.ts";
import { proposeEdits } from "./edit/propose-edits.ts";
import { counterWith, draftCounter } from "./negotiate/answers/counter.ts";
import type { Side } from "./negotiate/answers/stance.ts";
import { changesIn } from "./negotiate/changes/changes.ts";
import { rewordingOf } from "./negotiate/changes/rewording.ts";
import { advise, analyseRound } from "./negotiate/index.ts";
import { asksToRehearse, materialFor } from "./rehearse/script.ts";
import { runReview } from "./review/index.ts";

const side: Side = {
  sides: { us: ["Customer"], them: ["Supplier"] },
  playbook: { name: "Test", rules: [] },
};
const language = "en";

describe.each([
  ["hidden", "<w:vanish/>"],
  ["white", '<w:color w:val="FFFFFF"/>'],
])("%s text", async (_, format) => {
  const secret = (place: string) => r(` SECRET ${place}`, format);
  const struck = `<w:del ${by("Ann")}>${secret("struck").replaceAll("w:t", "w:delText")}</w:del>`;
  const markup = await markupIn(
    docx(
      [
        p(item(0), "Payment", secret("heading")),
        p(item(1), "The Customer shall pay", secret("between"), " within 30 days.", secret("last")),
        p(item(0), "Insurance"),
        p(
          item(1),
          commented(1, "The Supplier "),
          del("Ann", "shall"),
          ins("Ann", "may"),
          " insure.",
          secret("kept"),
          struck,
          ins("Ann", secret("added")),
        ),
        p(secret("alone")),
      ],
      {
        comments: `<w:comment w:id="1" w:author="Ann">${p("Fine?", r(" SECRET", "<w:vanish/>"))}</w:comment>`,
      },
    ),
  );
  const { snapshot } = markup;
  const across = replacing("pay[…] within 30 days", "settle[…] within 60 days");
  const instruction = "Settle within 60 days";

  async function sentBy(work: (run: ReturnType<typeof scriptedRoles>["run"]) => Promise<unknown>) {
    const script: PlanScript = { plan: picks("local-edit", "30 days"), edit: across };
    const roles = scriptedRoles({ ask: () => "", ...advising(), ...script } as PlanScript);
    await work(roles.run);
    expect(JSON.stringify(roles.requests)).not.toContain("SECRET");
    return [...new Set(roles.requests.map(({ name }) => name))];
  }

  it("is not sent with a selection, or a question", async () => {
    const selection = { snapshot, blocks: snapshot.blocks };
    const roles = await sentBy(async (run) => {
      await proposeEdits({ selection, instruction, language }, run);
      await ask(
        { snapshot, question: "When shall the Customer pay?", within: snapshot.blocks },
        run,
      );
      await ask({ snapshot, question: "Must the Supplier insure?" }, run);
    });
    expect(roles).toEqual(["edit", "ask"]);
  });

  it("is not sent to the planner, the drafter or the critic", async () => {
    const roles = await sentBy(async (run) => {
      const plan = await planEdit({ snapshot, instruction, language }, run);
      if (plan.kind !== "value") throw new Error(plan.kind);
      await draftPlan(plan.value, run);
      await draftPlan({ ...plan.value, kind: "new-clause" }, run);
      await draftPlan(
        twinPlan(
          snapshot,
          { kind: "twin", places: [1], was: "30 days", now: "60 days", mend: undefined },
          language,
        ),
        run,
      );
    });
    expect(roles).toEqual(["plan", "edit", "critic"]);
  });

  it("is not sent to weigh a change or to counter it", async () => {
    const roles = await sentBy(async (run) => {
      const round = { received: markup, ours: [], side, answers: {}, insights: {} };
      await advise(round, analyseRound(round, side), recording(run, []), { language });
      for (const issue of changesIn(round).issues) {
        const request = counterWith(instruction, "Customer", rewordingOf(issue, snapshot).before);
        await draftCounter({ ...request, snapshot, blocks: [1, ...issue.blocks], language }, run);
      }
    });
    expect(roles).toEqual(["weigh", "reply", "edit", "critic"]);
  });

  it("is not sent to the critic of a review's edit that runs across it", async () => {
    const rules = [
      { title: "Payment", topic: "payment" as const, position: "Settle the invoice." },
    ];
    const { run, requests, sentTo } = scriptedRoles({
      review: () => ({
        status: "unacceptable",
        evidence: [{ block: "b2", quote: "shall pay" }],
        edits: [{ block: "b2", quote: "pay within", replacement: "settle within" }],
      }),
    });
    const { points } = await runReview(snapshot, retainerFor("Customer", rules), run, {
      concurrency: 1,
    });
    expect([
      points[0].amendments.length,
      sentTo("review-critic").length,
      sentTo("outward").length,
    ]).toEqual([1, 1, 1]);
    expect(JSON.stringify(requests)).not.toContain("SECRET");
  });

  it("is not in what a rehearsal is given", () => {
    const material = materialFor(markup, ["Ann"], asksToRehearse(markup, ["Ann"]), side);
    expect(material.contract).toContain("shall insure");
    expect(material.asks[0].after).toContain("may insure");
    expect(JSON.stringify(material)).not.toContain("SECRET");
  });

  it("is not embedded", async () => {
    const embedded: string[] = [];
    await search(understand(snapshot), "cover", (texts) => {
      embedded.push(...texts);
      return Promise.resolve({ kind: "value", value: texts.map(() => [1]) });
    });
    expect(embedded.join()).toContain("Insurance");
    expect(embedded.join()).not.toContain("SECRET");
  });

  it.each([
    [
      "pay[…] within 30",
      "settle[…] within 60",
      "[-pay-]{+settle+} SECRET between within [-30-]{+60+}",
    ],
    ["pay within 30", "pay in 30", "pay SECRET between [-within-]{+in+} 30"],
    ["shall pay[…] within", "has", "[-shall pay-]{+has+} SECRET between[- within-]"],
    ["days.[…]", "days, net.", "days{+, net+}."],
    ["SECRET between", "now", "missing"],
    [
      "The Customer shall pay[…] within 30 days.",
      "",
      "[-The Customer shall pay SECRET between within 30 days. SECRET last-]",
    ],
  ])("stays as it is when a model turns %j into %j", async (quote, replacement, expected) => {
    const { run } = scriptedRoles({
      edit: () => ({ edits: [{ block: "b2", quote, replacement }] }),
    } as PlanScript);
    const selection = { snapshot, blocks: [snapshot.blocks[1]] };
    const outcome = await proposeEdits({ selection, instruction, language }, run);
    if (outcome.kind !== "value") throw new Error(outcome.kind);
    const [gated] = outcome.value.proposals;
    expect(
      "status" in gated
        ? gated.reason
        : redlineOf(segmentsOf(gated.edits[0].original, gated.edits[0].changes)),
    ).toBe(expected);
  });
});
