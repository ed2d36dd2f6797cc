import { languageOf } from "../core/language/script.ts";
import { draftPlan, planRequest, proposeEdits } from "../features/edit/index.ts";
import type { EditRequest } from "../features/edit/request.ts";
import type { DocxHost } from "../hosts/docx/docx-host.ts";
import { messages } from "../locales/en.ts";
import { failureKey, type Failure } from "../model/outcome.ts";
import { connect } from "../model/provider/connect.ts";
import type { RunRole } from "../model/role.ts";
import { LIBRARY } from "./caller.ts";
import { blocksToEdit } from "./choices.ts";
import type { Editing, EditOptions } from "./edit-types.ts";
import { InputError } from "./input-error.ts";
import { settingsFor } from "./model.ts";
import { briefingOf, requiredText } from "./options.ts";
import { checkedRenaming } from "./rename.ts";
import { plannedClauses, planResult, writeReady } from "./results/edits.ts";
import { writeRenaming } from "./results/rename.ts";

const NOTHING: Editing = { complete: true, results: [], affects: [] };

const stopped = (error: string): Editing => ({ ...NOTHING, complete: false, error });
const failed = (failure: Failure): Editing => stopped(messages.failure[failureKey(failure)]);

export async function edit(
  host: DocxHost,
  instruction: string,
  options: EditOptions,
): Promise<Editing> {
  const { blocks, clauses, confirm: confirmed, planOnly = false } = options;
  const words = requiredText("The instruction", instruction);
  const run = connect(settingsFor(options.model));
  const snapshot = await host.read();
  const request = {
    ...{ instruction: words, language: languageOf(words), confirmed },
    ...(await briefingOf(options)),
  };
  if (!blocks && !clauses) return editWhole(host, { ...request, snapshot }, run, planOnly);
  if (planOnly) throw new InputError("option", "planOnly cannot go with blocks or clauses.");

  const chosen = blocksToEdit(snapshot, blocks ?? [], clauses ?? [], LIBRARY);
  const outcome = await proposeEdits({ ...request, selection: { snapshot, blocks: chosen } }, run);
  return outcome.kind === "value" ? writeReady(host, outcome.value) : failed(outcome);
}

/** A half-made change is worse than none, so a failure writes nothing. */
async function editWhole(
  host: DocxHost,
  request: EditRequest,
  run: RunRole,
  planOnly: boolean,
): Promise<Editing> {
  const planned = await planRequest(request, run);
  if (planned.kind !== "value") return failed(planned);
  if (!("kind" in planned.value)) {
    const renaming = checkedRenaming(planned.value);
    const plan = { kind: "rename", from: renaming.from, to: renaming.to };
    if (planOnly) return { ...NOTHING, plan };
    const { result } = await writeRenaming(host, renaming);
    const results = result.results.map((one, at) => ({
      ...one,
      ...{ change: at + 1, untraced: [], flips: [] },
    }));
    return { ...NOTHING, plan, results, renaming: result };
  }

  const { kind, items, needsContract } = planned.value;
  const known = { plan: planResult(planned.value), needsContract };
  if (kind === "question") return { ...stopped("This is a question. Put it to ask."), ...known };
  if (items.length === 0 && kind !== "new-clause")
    return { ...stopped("No clause was found for this. Name one in clauses or blocks."), ...known };
  if (planOnly) return { ...NOTHING, ...known };

  const drafted = await draftPlan(planned.value, run);
  if (drafted.failure) return { ...failed(drafted.failure), ...known };
  return {
    ...(await writeReady(host, drafted)),
    plan: known.plan,
    needsContract: needsContract || drafted.needsContract,
    untouched: plannedClauses(request.snapshot, drafted.untouched),
  };
}
