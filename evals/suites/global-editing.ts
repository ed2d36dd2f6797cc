import { passageOf } from "../../src/core/document/snapshot.ts";
import { claimOf } from "../../src/core/edit/overlap.ts";
import type { VerifiedEdit } from "../../src/core/edit/verify.ts";
import { applyChanges, shift } from "../../src/core/text/change.ts";
import { foldKey } from "../../src/core/text/fold.ts";
import { draftPlan, planRequest } from "../../src/features/edit/index.ts";
import { planEdit } from "../../src/features/edit/plan/plan.ts";
import type { EditRequest } from "../../src/features/edit/request.ts";
import { renameEdits } from "../../src/features/edit/rename/rename.ts";
import type { Model } from "../../src/model/model.ts";
import { connect } from "../../src/model/provider/connect.ts";
import type { RunRole } from "../../src/model/role.ts";
import { typed } from "../../tests/support/typed.ts";
import { contractText, type Case } from "../cases.ts";
import { listIn, readLeniently, type Mark, type Trial } from "../suite.ts";
import { readyEdits } from "./editing.ts";

interface Observation {
  /** The drafter's first reply for each batch, when the model is made to do the work. */
  readonly replies: readonly string[];
  /** The contract as the product would leave it, which is by code for a plain rename. */
  readonly edited: string;
}

/** The edits that are ready to apply. An incomplete run has none. */
async function byModel(request: EditRequest, run: RunRole): Promise<VerifiedEdit[]> {
  const plan = await planEdit(request, run);
  if (plan.kind !== "value" || plan.value.kind === "question") return [];
  const { proposals, failure } = await draftPlan(plan.value, run);
  return failure ? [] : readyEdits(proposals);
}

/** Undefined where the product would ask the model. */
async function byCode(request: EditRequest): Promise<VerifiedEdit[] | undefined> {
  const plan = await planRequest(request, connect(undefined));
  if (plan.kind !== "value") return undefined;
  const edits = "mentions" in plan.value ? renameEdits(plan.value) : [];
  return edits.flatMap(({ verdict }) => ("edit" in verdict ? verdict.edit : []));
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
      const request = { snapshot, instruction: one.instruction, language: "en" as const };
      const drafted = await byModel(request, runWith(tap));
      const changes = ((await byCode(request)) ?? drafted).flatMap((edit) =>
        shift(edit.changes, claimOf(edit).start),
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
