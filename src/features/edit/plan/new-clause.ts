import { understand } from "../../../core/contract/contract.ts";
import type { SentClause } from "../../../core/contract/retrieval/excerpt.ts";
import { refuse } from "../../../core/edit/outcome.ts";
import { gate } from "../../../core/proposal/gate.ts";
import { nameOf } from "../../../model/fields.ts";
import { unavailable } from "../../../model/outcome.ts";
import type { RunRole } from "../../../model/role.ts";
import type { Drafter } from "../criticised.ts";
import { guided } from "../propose-edits.ts";
import { editRole } from "../roles/edit.ts";
import { topicOf, type EditPlan } from "./plan.ts";

/** The edit role only replaces words, so it is given these to replace. */
const BLANK: SentClause = { block: "new", label: "", text: "[NEW CLAUSE]" };

export function newClauseDrafter(
  { request, heading }: EditPlan,
  context: readonly SentClause[],
  run: RunRole,
  signal?: AbortSignal,
): Drafter {
  const { snapshot, instruction, language, confirmed = [] } = request;
  const contract = understand(snapshot);
  const body = contract.lines.filter(({ block }) => block.part === "body");
  const written = contract.sides[0] ?? body[Math.floor(body.length / 2)]?.language ?? language;
  const task = `Return one edit, which replaces ${BLANK.text} in paragraph "${BLANK.block}" with the words of the new clause, in ${nameOf(written)}, with no number and no heading. The other paragraphs are only to read.`;

  const grounds = { snapshot, scope: [], sources: [instruction, ...confirmed] };

  return async (guidance) => {
    const input = editRole.input.safeParse({
      instruction: guided(instruction, [task, guidance].filter(Boolean).join("\n")),
      clauses: [...context, BLANK],
      language,
    });
    if (!input.success) return unavailable("too-long");
    const reply = await run(editRole, input.data, signal);
    if (reply.kind !== "value") return reply;
    const { edits, note } = reply.value;
    const own = edits.find(({ block, quote }) => block === BLANK.block || quote === BLANK.text);
    const proposals = edits.flatMap((edit) => {
      const text = edit.replacement.replace(BLANK.text, "").trim();
      if (edit !== own || text === "") return refuse(edit === own ? "unchanged" : "out-of-scope");
      const clause = { heading, text, topic: topicOf(heading) };
      return gate([{ edits: [], clause, reason: edit.reason ?? "" }], grounds);
    });
    return { kind: "value", value: { proposals, note: note ?? "" } };
  };
}
