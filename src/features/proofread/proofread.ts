import { understand, type Contract } from "../../core/contract/contract.ts";
import { paragraphsOf, withContext } from "../../core/contract/retrieval/excerpt.ts";
import { headingsOf, outlineBeside } from "../../core/contract/retrieval/outline.ts";
import { inParts } from "../../core/contract/retrieval/parts.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { groupBy } from "../../core/group-by.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { recording } from "../../model/calls.ts";
import { failureKey, type Failure, type Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { slipGate, type Slip } from "./gate-slip.ts";
import { proofreadRole, type ProofreadInput } from "./roles/proofread.ts";

export interface Proofreading {
  readonly slips: readonly Slip[];
  /** How many more the model alleged with no quote that is in the contract. */
  readonly setAside: number;
  /** True where no one call saw it all, so that distant clauses were not compared. */
  readonly isInParts: boolean;
  /** Set if some or all of the contract was not read. */
  readonly failure?: Failure;
}

type Excerpt = Omit<ProofreadInput, "language">;

const partsOf = (contract: Contract): Excerpt[] =>
  inParts(contract).map((passages) => ({
    paragraphs: paragraphsOf(contract, withContext(contract, passages)),
    outline: headingsOf(outlineBeside(contract, passages)),
  }));

/**
 * Has the model read the whole contract for slips of meaning. It proposes fixes, and writes none.
 * @param language Of the explanations.
 */
export async function proofread(
  snapshot: Snapshot,
  language: LanguageCode,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Proofreading> {
  const [contract, ask] = [understand(snapshot), recording(run, [], signal)];
  async function read(excerpt: Excerpt): Promise<Outcome<(Slip | undefined)[]>> {
    const reply = await ask(proofreadRole, { ...excerpt, language });
    return reply.kind === "value"
      ? { kind: "value", value: reply.value.slips.map(slipGate(contract, excerpt.paragraphs)) }
      : reply;
  }

  const whole = await read({ paragraphs: paragraphsOf(contract) });
  const parts = whole.kind !== "value" && failureKey(whole) === "too-long" ? partsOf(contract) : [];
  const isInParts = parts.length > 1;
  const outcomes = isInParts ? [] : [whole];
  if (isInParts) for (const part of parts) outcomes.push(await read(part));

  const gated = outcomes.flatMap((one) => (one.kind === "value" ? one.value : []));
  // A definition goes with each part that uses it, and so may be faulted twice.
  const alike = groupBy(
    gated.filter((slip) => slip !== undefined),
    ({ kind, evidence }) => JSON.stringify([kind, evidence]),
  );
  return {
    slips: [...alike.values()].flatMap((same) => same.slice(0, 1)),
    setAside: gated.filter((slip) => !slip).length,
    isInParts,
    failure: outcomes.find((one) => one.kind !== "value"),
  };
}
