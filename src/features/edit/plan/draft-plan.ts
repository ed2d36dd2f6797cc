import pLimit from "p-limit";
import { understand } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { excerptOf } from "../../../core/contract/retrieval/excerpt.ts";
import { blocksAt } from "../../../core/document/snapshot.ts";
import { isProposal } from "../../../core/proposal/gate.ts";
import type { Proposed } from "../../../core/proposal/proposal.ts";
import { unavailable, type Failure, type Outcome } from "../../../model/outcome.ts";
import type { RunRole } from "../../../model/role.ts";
import { draftCriticised } from "../criticised.ts";
import { proposeEdits } from "../propose-edits.ts";
import { newClauseDrafter } from "./new-clause.ts";
import type { EditPlan, PlanItem } from "./plan.ts";

export interface DraftedPlan extends Proposed {
  /** Set if any call failed. The proposals are then only a part of the change. */
  readonly failure?: Failure;
  /** What is still to be drafted, after a failure. */
  readonly remaining: readonly PlanItem[];
  /** What the model read and proposed no usable edit for. */
  readonly untouched: readonly PlanItem[];
}

interface Progress {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

// Small enough that a reply is not cut off, and that a small model skips no paragraph.
const BATCH = { paragraphs: 12, characters: 6000 };
const CONCURRENCY = 3;

const linesIn = (items: readonly PlanItem[]): Line[] => items.flatMap(({ lines }) => lines);
const fits = (lines: readonly Line[]): boolean =>
  lines.length <= BATCH.paragraphs &&
  lines.reduce((sum, { block }) => sum + block.text.length, 0) <= BATCH.characters;

/** Greedy: a piece that fits nowhere goes alone. */
function packed<Piece>(pieces: readonly Piece[], fit: (some: Piece[]) => boolean): Piece[][] {
  const packs: Piece[][] = [];
  for (const piece of pieces) {
    const last = packs.at(-1);
    if (last && fit([...last, piece])) last.push(piece);
    else packs.push([piece]);
  }
  return packs;
}

/** A clause is split only if it is too long for one batch. */
function batchesOf(items: readonly PlanItem[]): PlanItem[][] {
  const pieces = items.flatMap((item) =>
    packed(item.lines, fits).map((lines) => ({ index: lines[0]?.index ?? item.index, lines })),
  );
  return packed(pieces, (some) => fits(linesIn(some)));
}

/** Drafts an approved plan. Every proposal has passed the gates and the critic, or is refused. */
export async function draftPlan(
  plan: EditPlan,
  run: RunRole,
  { signal, onProgress }: Progress = {},
): Promise<DraftedPlan> {
  const isNew = plan.kind === "new-clause";
  const batches = isNew ? [batchesOf(plan.items)[0] ?? []] : batchesOf(plan.items);
  let failure: Failure | undefined;
  let done = 0;
  onProgress?.(done, batches.length);
  const outcomes = await pLimit(CONCURRENCY).map(batches, async (items) => {
    // Once the service is down, the other batches would only wait to fail too.
    if (failure?.kind === "unavailable") return { items, outcome: failure };
    const outcome = signal?.aborted
      ? unavailable("cancelled")
      : await draftBatch(plan, linesIn(items), run, signal);
    if (outcome.kind === "value") onProgress?.(++done, batches.length);
    else failure ??= outcome;
    return { items, outcome };
  });

  const drafts = outcomes.flatMap(({ outcome }) => (outcome.kind === "value" ? outcome.value : []));
  const proposals = drafts.flatMap((draft) => draft.proposals);
  const edited = new Set(
    proposals
      .filter(isProposal)
      .flatMap(({ edits }) =>
        edits.flatMap(({ snapshot, place }) => blocksAt(snapshot.blocks, place)),
      ),
  );
  const itemsWhere = (isDrafted: boolean): PlanItem[] =>
    outcomes.flatMap(({ items, outcome }) =>
      (outcome.kind === "value") === isDrafted ? items : [],
    );
  return {
    proposals,
    note: [...new Set(drafts.map(({ note }) => note))].filter(Boolean).join("\n"),
    failure,
    remaining: itemsWhere(false),
    untouched: itemsWhere(true).filter(
      ({ lines }) => !isNew && !lines.some(({ block }) => edited.has(block)),
    ),
  };
}

function draftBatch(
  plan: EditPlan,
  lines: readonly Line[],
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<Proposed>> {
  const { request } = plan;
  const sent = excerptOf(understand(request.snapshot), lines);
  const selection = { snapshot: request.snapshot, blocks: lines.map(({ block }) => block) };
  return draftCriticised(
    request,
    sent,
    plan.kind === "new-clause"
      ? newClauseDrafter(plan, sent, run, signal)
      : (guidance) => proposeEdits({ ...request, selection, guidance }, run, signal),
    run,
    signal,
  );
}
