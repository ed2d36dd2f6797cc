import type { PlaybookRule } from "./playbook.ts";

/** All of a rule that lies behind its opening position. */
export const privateTextsOf = (rule: PlaybookRule): string[] => [
  ...(rule.fallbacks ?? []),
  rule["walk-away"] ?? "",
];
