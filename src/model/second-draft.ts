import type { RefusalReason } from "../core/edit/outcome.ts";
import type { Outcome } from "./outcome.ts";

export interface Judges<Draft> {
  /** What code holds against a draft, in words for the model. */
  faultIn(draft: Draft): string | undefined;
  /** The value is undefined where the critic passes the draft, or it has no edit to judge. */
  criticise(draft: Draft): Promise<Outcome<string | undefined>>;
  redraft(draft: Draft, objection: string): Promise<Outcome<Draft>>;
}

export interface Judged<Draft> {
  readonly draft: Draft;
  /** The critic's, to the second draft. Its edits must then be set aside. */
  readonly objection?: string;
}

/** A draft that code or the critic sends back is written once more, and the critic has the last word. */
export async function withSecondDraft<Draft>(
  first: Draft,
  judges: Judges<Draft>,
): Promise<Outcome<Judged<Draft>>> {
  let objection = judges.faultIn(first);
  if (objection === undefined) {
    const critique = await judges.criticise(first);
    if (critique.kind !== "value") return critique;
    objection = critique.value;
  }
  if (objection === undefined) return { kind: "value", value: { draft: first } };

  const second = await judges.redraft(first, objection);
  if (second.kind !== "value") return second;
  const last = await judges.criticise(second.value);
  if (last.kind !== "value") return last;
  return { kind: "value", value: { draft: second.value, objection: last.value } };
}

export const refusalFault = (reasons: readonly RefusalReason[]): string =>
  `Code refused an edit (${[...new Set(reasons)].join(", ")}). Copy each quote exactly, so that it occurs once in its paragraph, and change a figure in both its words and its digits.`;
