import { expect, it } from "vitest";
import { advised, advising } from "../../../tests/support/advice.ts";
import { del, docx, ins, p } from "../../../tests/support/build.ts";
import { begin } from "../../../tests/support/negotiation.ts";
import { quoting } from "../../../tests/support/review.ts";
import { issuesReport } from "./issues-report.ts";

it("shows the client the gravest first, each suggested wording, and what is asked of them", async () => {
  const goods = ["apples", "pears", "plums", "figs", "limes", "dates"];
  const { round, changes } = await begin(
    docx(
      goods.map((name, at) =>
        p(
          `${at + 1}. The Supplier sends ${name} `,
          del("Ann", "daily"),
          ins("Ann", "at will"),
          ".",
        ),
      ),
    ),
  );
  const side = {
    sides: { us: ["Customer"], them: ["Supplier"] },
    playbook: { name: "Test", rules: [] },
  };
  const result = await advised(
    { ...round, side },
    advising({
      weigh: ({ id }) => (id === "C4" ? { risk: "high", question: "Is weekly enough?" } : {}),
      answer: ({ id }, asked) =>
        id === "C4"
          ? {
              answer: "counter",
              edits: [{ ...quoting(asked, "figs at will"), replacement: "figs weekly" }],
            }
          : {},
    }),
  );
  const { sections } = issuesReport(
    result.round,
    changes,
    new Map(),
    round.received,
    new Date(0),
    "en",
  );
  expect(sections.map(({ heading }) => heading)).toEqual([
    "At a glance",
    "Their changes and our answers",
  ]);
  expect(sections[0].rows.slice(0, 2).map(({ cells }) => cells)).toEqual([
    ["Section 4", "High risk", "Suggested answer: counter"],
    ["Section 1", "Low risk", "Suggested answer: accept"],
  ]);
  expect(sections[1].rows[3].cells.slice(3)).toEqual([
    expect.stringContaining("Suggested wording: 4. The Supplier sends figs weekly."),
    "Judged by AI: It is harmless.",
    "Yes\nIs weekly enough?",
  ]);
});
