import type { Gated } from "../core/proposal/gate.ts";
import type { Outcome } from "./outcome.ts";

export interface Redrafting<Draft, Objection> {
  readonly mostDrafts: number;
  /** After the first time, it is given the last draft and what was wrong with it. */
  readonly write: (returned?: Required<Judged<Draft, Objection>>) => Promise<Outcome<Draft>>;
  /** What code holds against a draft. It spares the critic a call, but the last draft is judged as it is. */
  readonly faultIn?: (draft: Draft) => Objection | undefined;
  /** The value is undefined where the draft passes. */
  readonly criticise: (
    draft: Draft,
  ) => Outcome<Objection | undefined> | Promise<Outcome<Objection | undefined>>;
}

export interface Judged<Draft, Objection> {
  readonly draft: Draft;
  /** Set where even the last draft did not pass. It must then be set aside. */
  readonly objection?: Objection;
}

/** Has a draft written again for as long as it is sent back, up to a limit. */
export async function redraftUntilPassed<Draft, Objection>({
  mostDrafts,
  write,
  faultIn,
  criticise,
}: Redrafting<Draft, Objection>): Promise<Outcome<Judged<Draft, Objection>>> {
  let written = await write();
  for (let count = 1; written.kind === "value"; count++) {
    const [draft, isLast] = [written.value, count >= mostDrafts];
    let objection = isLast ? undefined : faultIn?.(draft);
    if (objection === undefined) {
      const critique = await criticise(draft);
      if (critique.kind !== "value") return critique;
      objection = critique.value;
    }
    if (objection === undefined || isLast) return { kind: "value", value: { draft, objection } };
    written = await write({ draft, objection });
  }
  return written;
}

/**
 * What the gates hold against some suggestions, in words for the model.
 * @param unaccounted Opens the list of values that have no source.
 */
export function faultAmong(gated: readonly Gated[], unaccounted: string): string | undefined {
  const reasons = new Set(gated.flatMap((one) => ("status" in one ? one.reason : [])));
  if (reasons.size > 0)
    return `Code refused an edit (${[...reasons].join(", ")}). Copy each quote exactly, so that it occurs once in its paragraph, and change a figure in both its words and its digits.`;
  const invented = gated
    .flatMap((one) => ("status" in one ? [] : one.untraced))
    .flatMap(({ text, change }) => (change === "added" ? text : []));
  if (invented.length > 0) return `${unaccounted}: ${invented.join("; ")}.`;
  const secret = gated
    .flatMap((one) => ("status" in one ? [] : one.untraced))
    .flatMap(({ text, change }) => (change === "private" ? text : []));
  return secret.length > 0
    ? `These words come from a private source. Unless the instruction calls for them, and you give their line in taken, leave them out: ${secret.join("; ")}.`
    : undefined;
}
