import type { Evidence } from "../../core/contract/evidence.ts";
import type { Declined } from "../../core/language/asking/asking-words.ts";
import type { SentenceFault } from "../../core/proposal/gates/sentences.ts";
import type { Worked } from "../../core/proposal/gates/workings.ts";
import type { Source } from "../../core/source/source.ts";
import type { failureKey } from "../../model/outcome.ts";
import type { FoundClause, KeyFact } from "./found.ts";
import type { SentenceKind } from "./roles/ask.ts";

// An answer is plain data, and the pane stores it as it is.

/** One in a source has the whole paragraph as its quote, since the editor cannot show it. */
export type Citation = Pick<Evidence, "block" | "clause" | "source"> & { readonly quote?: string };

export interface Sentence {
  readonly text: string;
  /** With none, it reports what the contract says. */
  readonly kind?: SentenceKind;
  readonly citations: readonly Citation[];
  /** The statutes and cases in it that no source holds and, in a judgement, such figures and names. */
  readonly unverified?: readonly string[];
  /** Of a sentence on the law: each article that it cites is in a source, and has the words quoted. */
  readonly isChecked?: boolean;
}

export interface Answer {
  readonly status: "answered" | "not-in-document" | "needs-more" | "declined" | "failed";
  readonly sentences: readonly Sentence[];
  readonly workings?: readonly Worked[];
  /** What the model was given: all of the contract, or these clauses. */
  readonly read?: "all" | readonly Citation[];
  /** The other papers that it was given. */
  readonly sources?: readonly Pick<Source, "name" | "isKnown" | "excerpt">[];
  /** True if the model says that reading the whole contract could change its answer. */
  readonly needsContract?: boolean;
  /** The search's best, for the lawyer to read whatever the model said. */
  readonly clauses: readonly FoundClause[];
  /** With no model, in place of sentences for a question about the whole document. */
  readonly facts?: readonly KeyFact[];
  readonly declined?: Declined;
  /** Why the answer stops where it does. */
  readonly cutShort?: SentenceFault;
  readonly failure?: ReturnType<typeof failureKey>;
  /** Set if the search had to go by words alone. */
  readonly embeddingFailure?: ReturnType<typeof failureKey>;
}
