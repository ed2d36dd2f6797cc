import type { Playbook } from "./playbook.ts";

/** All of a playbook that lies behind its opening positions. */
export const privateTextsOf = ({ guidance = [], rules }: Playbook): string[] => [
  ...guidance,
  ...rules.flatMap((rule) => [
    ...(rule.fallbacks ?? []),
    rule["walk-away"] ?? "",
    ...(rule["escalate-when"] ?? []),
    ...(rule.notes ?? []),
  ]),
];
