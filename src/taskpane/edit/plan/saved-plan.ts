import { understand } from "../../../core/contract/contract.ts";
import type { Snapshot } from "../../../core/document/snapshot.ts";
import type { EditPlan, PlanItem } from "../../../features/edit/plan/plan.ts";
import { planRename, type Renaming } from "../../../features/edit/rename/rename.ts";

/** Names all that is saved of the rename or the plan in hand. */
export const PLAN = "edit.plan";

/** An item of a plan, with its lines given by their order. */
export type SavedItem = Omit<PlanItem, "lines"> & { readonly lines: readonly number[] };

export type SavedPlan =
  | (Omit<EditPlan, "items"> & { readonly items: readonly SavedItem[] })
  | Pick<Renaming, "snapshot" | "from" | "to">;

export const savedItem = (item: PlanItem): SavedItem => ({
  ...item,
  lines: item.lines.map(({ order }) => order),
});

export function itemsIn(snapshot: Snapshot, items: readonly SavedItem[]): PlanItem[] {
  const { lines } = understand(snapshot);
  return items.map((item) => ({
    ...item,
    lines: item.lines.flatMap((order) => lines[order] ?? []),
  }));
}

export const savedPlan = (plan: EditPlan | Renaming): SavedPlan =>
  "mentions" in plan
    ? { snapshot: plan.snapshot, from: plan.from, to: plan.to }
    : { ...plan, items: plan.items.map(savedItem) };

export function openPlan(saved: SavedPlan): EditPlan | Renaming | undefined {
  if ("items" in saved) return { ...saved, items: itemsIn(saved.request.snapshot, saved.items) };
  const renaming = planRename(saved.snapshot, saved.from, saved.to);
  return "problem" in renaming ? undefined : renaming;
}
