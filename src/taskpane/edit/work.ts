import { structureOf } from "../../core/contract/clauses/find-clauses.ts";
import { understand } from "../../core/contract/contract.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import type { TwinEffect } from "../../features/edit/impact/effect.ts";
import { draftPlan, planRequest } from "../../features/edit/index.ts";
import type { DraftedPlan } from "../../features/edit/plan/draft-plan.ts";
import { planEdit, type EditPlan, type PlanItem } from "../../features/edit/plan/plan.ts";
import { twinPlan } from "../../features/edit/plan/twin-plan.ts";
import { renameable } from "../../features/edit/rename/names.ts";
import type { RenameProblem } from "../../features/edit/rename/rename.ts";
import type { EditRequest } from "../../features/edit/request.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import type { SavedEditPlan, SavedItem, SavedPlan } from "./plan/saved-plan.ts";

export { commentRequests } from "../../features/edit/comment-requests.ts";
export { impactOf } from "../../features/edit/impact/impact.ts";
export { followUp, proposeEdits } from "../../features/edit/index.ts";
export { planRename, renameEdits } from "../../features/edit/rename/rename.ts";

// A plan's lines belong to the contract, which stays here. The pane has the plan as it is saved.

const OPENING_LENGTH = 110;

const savedItem = (item: PlanItem): SavedItem => ({
  ...item,
  lines: item.lines.map(({ order }) => order),
});

const savedPlan = (plan: EditPlan): SavedEditPlan => ({
  ...plan,
  items: plan.items.map(savedItem),
});

function itemsIn(snapshot: Snapshot, items: readonly SavedItem[]): PlanItem[] {
  const { lines } = structureOf(snapshot);
  return items.map((item) => ({
    ...item,
    lines: item.lines.flatMap((order) => lines[order] ?? []),
  }));
}

/** The first words of each item. */
export const openingsOf = ({ request, items }: SavedEditPlan): string[] =>
  itemsIn(request.snapshot, items).map(({ lines }) => {
    const text = lines.map(({ block }) => block.text.trim()).join(" ");
    return text.length > OPENING_LENGTH
      ? `${text.slice(0, OPENING_LENGTH).replace(/\s\S*$/, "")} …`
      : text;
  });

export async function plan(
  request: EditRequest,
  run: RunRole,
  signal: AbortSignal,
): Promise<Outcome<SavedPlan | { readonly problem: RenameProblem }>> {
  const outcome = await planRequest(request, run, signal);
  if (outcome.kind !== "value") return outcome;
  const { value } = outcome;
  if ("problem" in value) return { ...outcome, value };
  if ("items" in value) return { ...outcome, value: savedPlan(value) };
  return { ...outcome, value: { snapshot: value.snapshot, from: value.from, to: value.to } };
}

export async function replan(
  request: EditRequest,
  run: RunRole,
  signal: AbortSignal,
): Promise<Outcome<SavedEditPlan>> {
  const outcome = await planEdit(request, run, signal);
  return outcome.kind === "value" ? { ...outcome, value: savedPlan(outcome.value) } : outcome;
}

type Drafted = Omit<DraftedPlan, "remaining" | "untouched"> &
  Readonly<Record<"remaining" | "untouched", readonly SavedItem[]>>;

const savedDraft = (drafted: DraftedPlan): Drafted => ({
  ...drafted,
  remaining: drafted.remaining.map(savedItem),
  untouched: drafted.untouched.map(savedItem),
});

export async function draft(
  saved: SavedEditPlan,
  items: readonly SavedItem[],
  run: RunRole,
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Drafted> {
  const { snapshot } = saved.request;
  const opened = { ...saved, items: itemsIn(snapshot, saved.items) };
  return savedDraft(
    await draftPlan(opened, run, { items: itemsIn(snapshot, items), signal, onProgress }),
  );
}

export const draftTwin = async (
  snapshot: Snapshot,
  effect: TwinEffect,
  language: LanguageCode,
  run: RunRole,
  signal: AbortSignal,
): Promise<Drafted> =>
  savedDraft(await draftPlan(twinPlan(snapshot, effect, language), run, { signal }));

export const renameableIn = (snapshot: Snapshot): readonly string[] =>
  renameable(understand(snapshot));
