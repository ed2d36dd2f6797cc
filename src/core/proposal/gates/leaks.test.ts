import { expect, it } from "vitest";
import { hintsAtFallback } from "./leaks.ts";

it.each([
  "This goes beyond our playbook.",
  "این بند با خط‌مشی مذاکره ما سازگار نیست.",
  "این بند با راهنمای مذاکره ما سازگار نیست.",
  "هذا البند يخالف سياسة التفاوض لدينا.",
  "هذا البند يخالف دليل التفاوض لدينا.",
])("takes a mention of the playbook for a hint: %s", (comment) => {
  expect(hintsAtFallback(comment, "")).toBe(true);
});
