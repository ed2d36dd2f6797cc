import { pairsOf } from "../../../core/contract/bilingual.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { wholeOf } from "../../../core/contract/mention.ts";
import type { Fault, CheckRule } from "../finding.ts";

const LEAST_LENGTH = 40;
/** A translation is seldom under half as long as its original. */
const LEAST_RATIO = 0.4;

const lengthOf = (lines: readonly Line[]): number =>
  lines.reduce((sum, { text }) => sum + text.replace(/\P{L}/gu, "").length, 0);

export const oneLanguage: CheckRule = {
  name: "one-language",
  check: (contract) =>
    pairsOf(contract).flatMap((pair): Fault | [] => {
      const [shorter = [], longer = []] = pair.toSorted((a, b) => lengthOf(a) - lengthOf(b));
      const isMissing =
        lengthOf(longer) >= LEAST_LENGTH &&
        shorter.length < longer.length &&
        lengthOf(shorter) < lengthOf(longer) * LEAST_RATIO;
      return isMissing
        ? { severity: "warning", message: { code: "one-language" }, evidence: longer.map(wholeOf) }
        : [];
    }),
};
