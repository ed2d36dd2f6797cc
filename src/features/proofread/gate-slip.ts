import type { Contract } from "../../core/contract/contract.ts";
import type { Evidence } from "../../core/contract/evidence.ts";
import { quoteOf } from "../../core/contract/mention.ts";
import { blockIndex } from "../../core/document/snapshot.ts";
import { gate, type Gated } from "../../core/proposal/gate.ts";
import { evidenceFor } from "../../core/proposal/gates/evidence.ts";
import { proseTracer, sentencesIn, unquoted } from "../../core/proposal/gates/prose.ts";
import type { ProofreadInput, ProofreadOutput, SlipKind } from "./roles/proofread.ts";

/** A place where, in the model's judgement, the contract does not say what was meant. */
export interface Slip {
  readonly kind: SlipKind;
  readonly why: string;
  /** At least one. The words that are wrong come first. */
  readonly evidence: readonly Evidence[];
  /** True if the model also quoted words that are not in the contract. They are not shown. */
  readonly isPartlyQuoted: boolean;
  /** The figures, names and quotations in `why` that are not in the contract. */
  readonly unverified: readonly string[];
  /** Undefined where only the parties can say what is right. */
  readonly fix?: Gated;
}

/** Gives a function that proves what can be proved of a slip. One with no true quote comes back undefined. */
export function slipGate(
  contract: Contract,
  paragraphs: ProofreadInput["paragraphs"],
): (said: ProofreadOutput["slips"][number]) => Slip | undefined {
  const { snapshot } = contract;
  const scope = paragraphs.flatMap(({ block }) => snapshot.blocks[blockIndex(block)] ?? []);
  const notInContract = proseTracer(
    paragraphs.map(({ text }) => text),
    contract,
  );

  return ({ kind, quotes, why, edits }) => {
    const evidence = quotes.flatMap((quote) => evidenceFor(snapshot, paragraphs, quote) ?? []);
    if (evidence.length === 0) return undefined;
    const notInFix = proseTracer(edits?.map(({ replacement }) => replacement) ?? [], contract);
    const sentences = sentencesIn(why).map((sentence) => ({
      sentence,
      doubts: notInContract(sentence).filter(({ start }) =>
        notInFix(sentence).some((one) => one.start === start),
      ),
    }));
    // A fix may take its figure from the clause that shows the slip.
    const [fix] = gate([{ edits: edits ?? [], reason: "" }], {
      snapshot,
      scope,
      sources: evidence.map(({ quote }) => quote),
    });
    return {
      kind,
      why: sentences.map(({ sentence, doubts }) => unquoted(sentence, doubts)).join(" "),
      evidence,
      isPartlyQuoted: evidence.length < quotes.length,
      unverified: [...new Set(sentences.flatMap(({ doubts }) => doubts.map(quoteOf)))],
      fix,
    };
  };
}
