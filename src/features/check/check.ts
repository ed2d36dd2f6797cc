import type { Contract } from "../../core/contract/contract.ts";
import { evidenceOf, type Severity } from "../../core/contract/evidence.ts";
import { editFor } from "../../core/contract/mend.ts";
import type { Finding, CheckRule } from "./finding.ts";
import { addressedToAi } from "./rules/addressed-to-ai.ts";
import { bilingualValues } from "./rules/bilingual-values.ts";
import { blanks } from "./rules/blanks.ts";
import { dateOrder } from "./rules/date-order.ts";
import { draftingNotes } from "./rules/drafting-notes.ts";
import { hiddenText } from "./rules/hidden-text.ts";
import { impossibleDates } from "./rules/impossible-dates.ts";
import { instalments } from "./rules/instalments.ts";
import { missingClauses } from "./rules/missing-clauses.ts";
import { missingSchedules } from "./rules/missing-schedules.ts";
import { numbering } from "./rules/numbering.ts";
import { oneLanguage } from "./rules/one-language.ts";
import { partyNames } from "./rules/party-names.ts";
import { shares } from "./rules/shares.ts";
import { statedCounts } from "./rules/stated-counts.ts";
import { termLengths } from "./rules/term-lengths.ts";
import { twiceDefinedTerms } from "./rules/twice-defined-terms.ts";
import { undefinedTerms } from "./rules/undefined-terms.ts";
import { unusedTerms } from "./rules/unused-terms.ts";
import { wordsAndDigits } from "./rules/words-and-digits.ts";
import { wrongCaptions } from "./rules/wrong-captions.ts";

const RULES: readonly CheckRule[] = [
  wordsAndDigits,
  impossibleDates,
  dateOrder,
  termLengths,
  instalments,
  shares,
  missingClauses,
  missingSchedules,
  wrongCaptions,
  numbering,
  statedCounts,
  undefinedTerms,
  unusedTerms,
  twiceDefinedTerms,
  partyNames,
  blanks,
  draftingNotes,
  hiddenText,
  addressedToAi,
  bilingualValues,
  oneLanguage,
];

export const SEVERITIES: readonly Severity[] = ["error", "warning", "info"];

/** The gravest first, and within that in the document's order. */
export function check(contract: Contract): Finding[] {
  return RULES.flatMap(({ name, check: run }) =>
    run(contract).map((fault) => ({ ...fault, rule: name })),
  )
    .sort(
      (a, b) =>
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        (a.evidence[0]?.line.order ?? 0) - (b.evidence[0]?.line.order ?? 0),
    )
    .map(({ rule, severity, message, evidence, mends = [] }) => ({
      rule,
      severity,
      message,
      evidence: evidence.map((mention) => evidenceOf(contract, mention)),
      edits: mends.flatMap((mend) => editFor(contract.snapshot, mend) ?? []),
    }));
}
