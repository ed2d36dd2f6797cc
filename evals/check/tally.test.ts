import { expect, it } from "vitest";
import type { Item } from "./folder.ts";
import { tally } from "./tally.ts";

const ITEMS: Item[] = [
  { id: "a/error-1", kind: "error", group: "numbering" },
  { id: "a/error-2", kind: "error", group: "missing-clause" },
];

it("counts verdicts in all and by rule", () => {
  const table = tally(ITEMS, { "a/error-1": { verdict: true }, "a/error-2": { verdict: false } });

  expect(table).toContain("| Errors that are true | All | 1 of 2 (50%) |");
  expect(table).toContain("| Errors that are true | numbering | 1 of 1 (100%) |");
});

it("gives no figure for a folder that is half judged", () => {
  expect(() => tally(ITEMS, { "a/error-1": { verdict: true } })).toThrow("a/error-2");
});
