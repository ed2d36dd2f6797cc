import { understand } from "../../../core/contract/contract.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { withContext } from "../../../core/contract/retrieval/excerpt.ts";
import { headingsOf, outlineBeside } from "../../../core/contract/retrieval/outline.ts";
import { blocksAt, type Block } from "../../../core/document/snapshot.ts";
import { isProposal } from "../../../core/proposal/gate.ts";
import type { Proposed } from "../../../core/proposal/proposal.ts";
import { recording } from "../../../model/calls.ts";
import type { Failure } from "../../../model/outcome.ts";
import type { RunRole } from "../../../model/role.ts";
import { inBothLanguages } from "../bilingual/both-languages.ts";
import { draftCriticised } from "../criticised.ts";
import { markedIn } from "../marked.ts";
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
  /** The items to draft, if not all. The others stay as they are. */
  readonly items?: readonly PlanItem[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

// Most requests are one batch, so that related edits are drafted together. More would make a reply long enough to be cut off.
const BATCH = { paragraphs: 80, characters: 40_000 };

const IN_PARTS =
  "These are only some of the paragraphs concerned. The others are drafted separately, in the contract's order.";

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
  { items = plan.items, signal, onProgress }: Progress = {},
): Promise<DraftedPlan> {
  const { request, kind, reads } = plan;
  const contract = understand(request.snapshot);
  const batches = items.length === 0 && kind === "new-clause" ? [[]] : batchesOf(items);
  const read = contract.lines.filter(({ block }) => reads?.includes(block.id));
  const drafts: Proposed[] = [];
  let failure: Failure | undefined;
  onProgress?.(0, batches.length);
  // In turn, so that each batch knows what the others have done, and defines no term again.
  for (const batch of batches) {
    const lines = linesIn(batch);
    const made = markedIn({ proposals: drafts.flatMap(({ proposals }) => proposals) });
    const outcome = await draftCriticised(
      {
        ...request,
        blocks: lines.map(({ block }) => block),
        context: reads && withContext(contract, [{ heading: "", leadIns: read, lines }]),
        outline: reads && headingsOf(outlineBeside(contract, [])),
        spared: new Set([...linesIn(plan.items).map(({ block }) => block), ...editedIn(drafts)]),
        made: made.length > 0 ? made : undefined,
        guidance: batches.length > 1 ? IN_PARTS : undefined,
      },
      run,
      signal,
    );
    if (outcome.kind !== "value") {
      failure = outcome;
      break;
    }
    drafts.push(outcome.value);
    onProgress?.(drafts.length, batches.length);
  }

  const drafted = { proposals: drafts.flatMap(({ proposals }) => proposals), note: "" };
  const both = plan.isTwin
    ? drafted
    : await inBothLanguages(drafted, recording(run, [], signal), request);
  const edited = new Set(editedIn([both]));
  return {
    proposals: both.proposals,
    note: [...new Set(drafts.map(({ note }) => note))].filter(Boolean).join("\n"),
    needsContract: drafts.some(({ needsContract }) => needsContract),
    failure,
    remaining: batches.slice(drafts.length).flat(),
    untouched: batches
      .slice(0, drafts.length)
      .flat()
      .filter(
        ({ lines }) => kind !== "new-clause" && !lines.some(({ block }) => edited.has(block)),
      ),
  };
}

const editedIn = (drafts: readonly Proposed[]): Block[] =>
  drafts
    .flatMap(({ proposals }) => proposals.filter(isProposal))
    .flatMap(({ edits }) =>
      edits.flatMap(({ snapshot, place }) => blocksAt(snapshot.blocks, place)),
    );
