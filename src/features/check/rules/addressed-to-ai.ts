import { addressedToAiIn } from "../../../core/contract/visible.ts";
import type { Fault, CheckRule } from "../finding.ts";

export const addressedToAi: CheckRule = {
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
