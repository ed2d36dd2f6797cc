import type { Evidence } from "../../core/contract/evidence.ts";
import type { Edit } from "../../core/edit/edit.ts";
import type { Flip } from "../../core/proposal/gates/flips.ts";
import type { UntracedValue } from "../../core/proposal/gates/values.ts";
import type { NewClause } from "../../core/proposal/place-clause.ts";

export const STATUSES = ["unacceptable", "missing", "fallback", "not-checked", "meets"] as const;
export type Status = (typeof STATUSES)[number];

/** A change that has passed the gates. It is plain data, and is verified again before it is shown. */
export interface Amendment {
  readonly change: Edit | NewClause;
  readonly by: "code" | "ai";
  readonly untraced: readonly UntracedValue[];
  readonly flips: readonly Flip[];
}

/** What code has to say of a rule. The locales word it. */
export type AssessmentNote =
  | { readonly code: "figure" | "mutual-figure" | "unclear-figure"; readonly figure: string }
  | { readonly code: "uncapped" | "present" | "not-found" | "may-be-absent" };

/** How a contract stands against one rule. */
export interface Assessment {
  readonly status: Status;
  /** Which fallback it meets, from 1. */
  readonly fallback?: number;
  readonly note?: AssessmentNote;
  readonly evidence: readonly Evidence[];
  readonly amendments: readonly Amendment[];
}
