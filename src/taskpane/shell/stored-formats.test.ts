import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { answersFor } from "../../../tests/support/drafts.ts";
import { builtInTemplates } from "../../library/built-in-templates.ts";
import { assemble } from "../../features/draft/assemble.ts";
import { outlineOf, withClause } from "../../features/draft/outline.ts";
import { readPlaybook, writePlaybook } from "../../features/playbook/read-playbook.ts";
import { problemText } from "../../features/playbook/wording.ts";
import { translator } from "../../locales/translator.ts";
import { OwnClause } from "../draft/own-clause.ts";
import { openSettings } from "./settings.ts";

// As version 1 stored them. Every later release must open these files as they are.
const stored = (name: string) => readFileSync(`tests/fixtures/${name}`, "utf8");

it("opens settings of version 1", () => {
  const storage = { getItem: () => stored("saved-settings-1.json"), setItem: () => undefined };

  expect(openSettings(() => storage).read()).toMatchObject({
    language: "fa",
    author: "A. Lawyer",
    dismissed: ["q3Zk0m1VtY8cR2xL"],
  });
});

it("opens a playbook of version 1 with every field, and exports it with its version", () => {
  const reading = readPlaybook(stored("saved-playbook-1.yaml"));

  expect(reading).toEqual({
    playbook: {
      version: "1",
      name: "Purchasing",
      about: "A model-written sample.",
      language: "en",
      for: ["Customer"],
      contracts: ["supply"],
      rules: [
        {
          title: "Time to pay",
          measure: "payment-period",
          of: "us",
          position: "At least 45 days.",
          fallbacks: ["At least 30 days."],
          "walk-away": "Less than 30 days.",
          "may-be-absent": true,
        },
        {
          title: "Cover",
          topic: "insurance",
          find: ["بیمه"],
          position: "They are insured.",
          wording: "<them> shall keep adequate insurance.",
          heading: "Insurance",
        },
      ],
    },
  });
  expect(writePlaybook({ name: "Ours", rules: [] })).toMatch(/^version: 1$/m);
});

it.each(readdirSync("playbooks"))("gives the built-in %s a version", (name) => {
  expect(readPlaybook(readFileSync(`playbooks/${name}`, "utf8"))).toMatchObject({
    playbook: { version: "1" },
  });
});

it("says of a later playbook only that it is later, whatever else has changed", () => {
  const later = stored("saved-playbook-1.yaml")
    .replace("version: 1", "version: 2")
    .replace("rules:", "clauses:");

  const reading = readPlaybook(later);

  expect(
    "problems" in reading && reading.problems.map((one) => problemText(one, translator("en"))),
  ).toEqual([expect.stringContaining("a later version of Verbatim")]);
});

it("puts a user's clause of version 1 into a draft, word for word", () => {
  const saved = JSON.parse(stored("saved-clause-1.json"));
  const [answers, template] = [answersFor("services", "en", 0), builtInTemplates("services", "en")];

  const outline = withClause(outlineOf(template, answers), OwnClause.parse(saved));

  expect(assemble(template, answers, outline).clauses).toContainEqual(
    expect.objectContaining({ heading: "Publicity", paragraphs: saved.paragraphs }),
  );
});
