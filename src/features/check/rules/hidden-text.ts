import { hiddenIn, invisibleIn } from "../../../core/contract/visible.ts";
import type { Fault, CheckRule } from "../finding.ts";

export const hiddenText: CheckRule = {
  name: "hidden-text",
  check({ lines }) {
    const found = {
      "hidden-text": lines.filter(({ block }) => !block.isOffPage).flatMap(hiddenIn),
      "invisible-characters": lines.flatMap(invisibleIn),
    };
    return (["hidden-text", "invisible-characters"] as const).flatMap((code): Fault | [] => {
      const evidence = found[code];
      return evidence.length === 0
        ? []
        : { severity: "warning", message: { code, count: evidence.length }, evidence };
    });
  },
};
