import type { EditPlan, PlanItem } from "../../../features/edit/plan/plan.ts";
import type { Renaming } from "../../../features/edit/rename/rename.ts";

/** Names all that is saved of the rename or the plan in hand. */
export const PLAN = "edit.plan";

/** An item of a plan, with its lines given by their order. */
export type SavedItem = Omit<PlanItem, "lines"> & { readonly lines: readonly number[] };

export type SavedEditPlan = Omit<EditPlan, "items"> & { readonly items: readonly SavedItem[] };

export type SavedRenaming = Pick<Renaming, "snapshot" | "from" | "to">;

export type SavedPlan = SavedEditPlan | SavedRenaming;
