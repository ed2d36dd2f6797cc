import { passageOf, type Snapshot } from "../../src/core/document/snapshot.ts";
import { claimOf } from "../../src/core/edit/overlap.ts";
import type { Verdict } from "../../src/core/edit/verify.ts";
import { applyChanges, shift } from "../../src/core/text/change.ts";
import { foldKey } from "../../src/core/text/fold.ts";
import { draftPlan } from "../../src/features/edit/plan/draft-plan.ts";
import { planEdit } from "../../src/features/edit/plan/plan.ts";
import { planRename, renameEdits } from "../../src/features/edit/rename/rename.ts";
import { renameIn } from "../../src/features/edit/rename/request.ts";
import type { Model } from "../../src/model/model.ts";
import type { RunRole } from "../../src/model/role.ts";
import { typed } from "../../tests/support/typed.ts";
import { contractText, type Case } from "../cases.ts";
import { listIn, readLeniently, type Mark, type Trial } from "../suite.ts";

interface Observation {
  /** The drafter's first reply for each batch, when the model is made to do the work. */
  readonly replies: readonly string[];
  /** The contract as the product would leave it, which is by code for a plain rename. */
  readonly edited: string;
}

/** The edits that are ready to apply. An incomplete run has none. */
async function byModel(snapshot: Snapshot, instruction: string, run: RunRole): Promise<Verdict[]> {
  const plan = await planEdit({ snapshot, instruction, language: "en" }, run);
  if (plan.kind !== "value" || plan.value.kind === "question") return [];
  const { proposals, failure } = await draftPlan(plan.value, run);
  return failure ? [] : proposals.flatMap((one) => (one.untraced.length > 0 ? [] : one.verdict));
}

function byCode(snapshot: Snapshot, instruction: string): Verdict[] | undefined {
  const names = renameIn(snapshot, instruction);
  if (!names) return undefined;
  const renaming = planRename(snapshot, names.from, names.to);
  return "problem" in renaming ? [] : renameEdits(renaming).map(({ verdict }) => verdict);
}

export function globalEditTrial(one: Case<"global-edits">): Trial<Observation> {
  const snapshot = typed(contractText(one.contract));
  const original = passageOf(snapshot.blocks);

  function markOf(edited: string): Mark {
    if (edited === original) return "none";
    // An Arabic article loses its alef after ل, so names are counted without it.
    const count = (text: string, words: string) =>
      foldKey(text).split(foldKey(words).replace(/^ا(?=ل)/, "")).length;
    const gained = (words: string) => count(edited, words) - count(original, words);
    const isDone = gained(one.to) === one.mentions && gained(one.from) === -one.mentions;
    return isDone && one.keeps.every((words) => gained(words) === 0) ? "right" : "wrong";
  }

  return {
    id: one.id,
    async observe({ runWith }) {
      const replies: string[] = [];
      const asked = new Set<string>();
      const tap =
        (model: Model): Model =>
        async (request, signal) => {
          const { paragraphs } = readLeniently(request.messages[1]?.content);
          const batch = JSON.stringify(paragraphs);
          const isFirstDraft = request.name === "edit" && !asked.has(batch);
          if (isFirstDraft) asked.add(batch);
          const reply = await model(request, signal);
          if (isFirstDraft && reply.kind === "value") replies.push(reply.value);
          return reply;
        };
      const drafted = await byModel(snapshot, one.instruction, runWith(tap));
      const changes = (byCode(snapshot, one.instruction) ?? drafted).flatMap((verdict) =>
        "edit" in verdict ? shift(verdict.edit.changes, claimOf(verdict.edit).start) : [],
      );
      changes.sort((a, b) => a.start - b.start);
      return { replies, edited: applyChanges(original, changes) };
    },

    score({ replies, edited }) {
      const edits = replies.flatMap((reply) => listIn(readLeniently(reply).edits));
      const naive = snapshot.blocks.map((block) => ({
        ...block,
        text: edits
          .filter((edit) => edit.block === block.id)
          .reduce(
            (text, { quote, replacement }) =>
              text.replace(String(quote), () => String(replacement ?? "")),
            block.text,
          ),
      }));
      return { before: markOf(passageOf(naive)), after: markOf(edited) };
    },
  };
}
