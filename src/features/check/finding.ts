import type { Contract } from "../../core/contract/contract.ts";
import type { Evidence, Severity } from "../../core/contract/evidence.ts";
import type { Mend } from "../../core/contract/mend.ts";
import type { Mention } from "../../core/contract/mention.ts";
import type { Edit } from "../../core/edit/edit.ts";
import type { FindingMessage } from "./message.ts";

/** What a rule says. `check` turns it into a finding, and keeps its mend only if that verifies. */
export interface Fault {
  readonly severity: Severity;
  readonly message: FindingMessage;
  readonly evidence: readonly Mention[];
  /** Only where nothing else could be meant. */
  readonly mends?: readonly Mend[];
}

export interface CheckRule {
  readonly name: string;
  readonly check: (contract: Contract) => Fault[];
}

export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: FindingMessage;
  readonly evidence: readonly Evidence[];
  readonly edits: readonly Edit[];
}

export const MOST_CARDS = 5;

/** Past a handful, faults of one kind become a single card. */
export function gathered(
  faults: readonly Fault[],
  severity: Severity,
  message: FindingMessage,
): Fault[] {
  return faults.length <= MOST_CARDS
    ? [...faults]
    : [{ severity, message, evidence: faults.flatMap(({ evidence }) => evidence.slice(0, 1)) }];
}
