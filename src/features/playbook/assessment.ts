import type { Evidence } from "../../core/contract/evidence.ts";
import type { Edit } from "../../core/edit/edit.ts";

/** What code has to say of a rule. The locales word it. */
export type AssessmentNote =
  | { readonly code: "figure" | "mutual-figure" | "unclear-figure"; readonly figure: string }
  | { readonly code: "uncapped" };

/** How a contract's figures stand against one rule. */
export interface Assessment {
  readonly status: "unacceptable" | "missing" | "fallback" | "meets";
  /** Which fallback it meets, from 1. */
  readonly fallback?: number;
  readonly note?: AssessmentNote;
  readonly evidence: readonly Evidence[];
  /** Those that restate its figures. */
  readonly edits: readonly Edit[];
}
