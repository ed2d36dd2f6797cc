import { addressedToAiIn } from "../../../core/contract/visible.ts";
import type { Fault, Rule } from "../finding.ts";

export const addressedToAi: Rule = {
  name: "addressed-to-ai",
  check: ({ lines }) =>
    lines
      .map(addressedToAiIn)
      .filter((evidence) => evidence.length > 0)
      .map((evidence): Fault => ({
        severity: "warning",
        message: { code: "addressed-to-ai" },
        evidence,
      })),
};
