import type { Evidence } from "../contract/evidence.ts";
import type { Refusal } from "../edit/outcome.ts";
import type { Verdict, VerifiedEdit } from "../edit/verify.ts";
import type { NewClause } from "./clause-site.ts";
import type { Flip } from "./gates/flips.ts";
import type { UntracedValue } from "./gates/values.ts";
import type { Worked } from "./gates/workings.ts";

export type Origin = "ai" | "lawyer" | "check" | "playbook";

export type Taken = Pick<Evidence, "clause" | "quote" | "source">;

/** One decision for the lawyer. Its edits are applied together or not at all. */
export interface Proposal {
  /** At least one, all verified in one snapshot. */
  readonly edits: readonly VerifiedEdit[];
  readonly origin: Origin;
  /** For our side. It is never written to the document. */
  readonly reason: string;
  /** It may not be written until the lawyer has confirmed each of these. */
  readonly untraced: readonly UntracedValue[];
  readonly flips: readonly Flip[];
  /** The values that go with deleted words. They are pointed out, and need no tick. */
  readonly dropped?: readonly string[];
  /** The sums that code did for its new values. */
  readonly workings?: readonly Worked[];
  /** The other places in the contract from which it takes a value, and the lines of a source that it follows. */
  readonly taken?: readonly Taken[];
  /** What the lawyer asked for, the latest last. A follow-up goes on from these. */
  readonly asked?: readonly string[];
  /** Set for a new clause, whose place and number follow the document. */
  readonly clause?: NewClause;
  /** How many of the edits, the last, put that clause in and make room for it. */
  readonly clauseEdits?: number;
}

/** All that one request gave. */
export interface Proposed {
  /** In the order offered. A refusal stands for one that failed a gate. */
  readonly proposals: readonly (Proposal | Refusal)[];
  readonly note: string;
  /** True if the model says that it needs to read the whole contract. */
  readonly needsContract?: boolean;
}

/** For edits that code or the lawyer wrote, whose values need no source. */
export const proposalOf = (edits: readonly VerifiedEdit[], origin: Origin): Proposal => ({
  edits,
  origin,
  reason: "",
  untraced: [],
  flips: [],
});

/** A proposal for each edit that was verified. */
export const proposeEach = (verdicts: readonly Verdict[], origin: Origin): Proposed => ({
  proposals: verdicts.map((one) => ("edit" in one ? proposalOf([one.edit], origin) : one)),
  note: "",
});
