import type { VerifiedEdit } from "../../../core/edit/verify.ts";

// Indexes count in the document as it stands after the edits, and mends are verified there.

export interface DefinitionEffect {
  readonly kind: "definition-changed" | "definition-removed";
  readonly term: string;
  /** The paragraphs that use it. */
  readonly places: readonly number[];
}

export interface ReferenceEffect {
  readonly kind:
    | "reference-broken"
    | "reference-shifted"
    /** Shifted, but a field that Word will bring up to date. */
    | "reference-field";
  /** The references of one paragraph, as they are typed. */
  readonly cited: readonly string[];
  readonly places: readonly [number];
  readonly mend?: VerifiedEdit;
}

export interface TwinEffect {
  readonly kind: "twin";
  /** The paragraphs in the other language, which did not change. */
  readonly places: readonly number[];
  /** The visible words of the paragraphs that did. */
  readonly was: string;
  readonly now: string;
  readonly mend?: VerifiedEdit;
}

export type Effect = DefinitionEffect | ReferenceEffect | TwinEffect;

export const mendOf = (effect: Effect): VerifiedEdit | undefined =>
  "mend" in effect ? effect.mend : undefined;
