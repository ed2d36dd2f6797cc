import type { Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { planEdit, type EditPlan } from "./plan/plan.ts";
import { planRename } from "./rename/rename.ts";
import { renameIn } from "./rename/request.ts";
import type { EditRequest } from "./request.ts";

/** Plans a request about the whole contract. A plain rename is planned by code, and nothing is sent. */
export async function planRequest(
  request: EditRequest,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<EditPlan | ReturnType<typeof planRename>>> {
  const names = renameIn(request.snapshot, request.instruction);
  return names
    ? { kind: "value", value: planRename(request.snapshot, names.from, names.to) }
    : planEdit(request, run, signal);
}
