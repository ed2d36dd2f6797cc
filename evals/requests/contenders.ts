import * as z from "zod/mini";
import { isProposal } from "../../src/core/proposal/gate.ts";
import { RESULT_MARK } from "../../src/core/proposal/gates/workings.ts";
import { proposeEach, type Proposed } from "../../src/core/proposal/proposal.ts";
import { ask } from "../../src/features/ask/index.ts";
import type { AskOutput } from "../../src/features/ask/roles/ask.ts";
import { answerLines } from "../../src/features/ask/wording.ts";
import { draftPlan, planRequest, proposeEdits } from "../../src/features/edit/index.ts";
import { renameEdits } from "../../src/features/edit/rename/rename.ts";
import type { EditOutput } from "../../src/features/edit/roles/edit.ts";
import { translator } from "../../src/locales/translator.ts";
import type { Model } from "../../src/model/model.ts";
import type { RunRole } from "../../src/model/role.ts";
import { askPlainly } from "../plain-prompt.ts";
import { textOf } from "../review/matters.ts";
import { markedUp, placedByHand, PlainEdits } from "../review/work-product.ts";
import type { Request } from "./cases.ts";

export interface Result {
  /** What the lawyer is shown. */
  readonly shown: string;
  /** Where a gate or the critic stepped in: the model's first draft, taken at its word. */
  readonly ungated?: string;
  /** True if the model asked for the whole contract, which is then allowed. */
  readonly readAll: boolean;
  /** True if an edit waits for the lawyer to confirm a value. */
  readonly isHeld: boolean;
  readonly calls: number;
}

export async function fromVerbatim(request: Request, model: RunRole): Promise<Result> {
  let calls = 0;
  for (const withContext of [false, true]) {
    const drafts: unknown[] = [];
    const run: RunRole = async (role, input, signal) => {
      const reply = await model(role, input, signal);
      calls++;
      if (reply.kind === "value" && ["ask", "edit"].includes(role.name)) drafts.push(reply.value);
      return reply;
    };
    const work = request.kind === "questions" ? answered : edited;
    const { needsContract, ...result } = await work(request, withContext, run, drafts);
    if (!needsContract || withContext) return { ...result, readAll: withContext, calls };
  }
  throw new Error("Unreachable");
}

type Work = (
  request: Request,
  withContext: boolean,
  run: RunRole,
  drafts: readonly unknown[],
) => Promise<Omit<Result, "readAll" | "calls"> & { needsContract?: boolean }>;

const answered: Work = async (
  { snapshot, request, selected, side, language },
  withContext,
  run,
  drafts,
) => {
  const within = selected.length > 0 ? selected : undefined;
  const answer = await ask({ snapshot, question: request, within, withContext, client: side }, run);
  const [first, second] = (drafts as AskOutput[]).filter(({ sentences }) => sentences.length > 0);
  return {
    shown: answerLines({ ...answer, read: undefined }, translator(language), language).join("\n"),
    ungated:
      first &&
      second &&
      [
        ...first.sentences.map(({ text }) =>
          text.replace(RESULT_MARK, (mark, at) => first.workings?.[at - 1]?.expected ?? mark),
        ),
      ].join("\n"),
    needsContract: answer.needsContract,
    isHeld: false,
  };
};

async function proposed(
  { snapshot, request, selected, side, language }: Request,
  withContext: boolean,
  run: RunRole,
): Promise<Proposed> {
  const asked = { instruction: request, language, withContext, client: side };
  const nothing = { proposals: [], note: "" };
  if (selected.length > 0) {
    const outcome = await proposeEdits(
      { ...asked, selection: { snapshot, blocks: selected } },
      run,
    );
    return outcome.kind === "value" ? outcome.value : nothing;
  }
  const plan = await planRequest({ ...asked, snapshot }, run);
  if (plan.kind !== "value" || "problem" in plan.value) return nothing;
  if ("mentions" in plan.value)
    return proposeEach(
      renameEdits(plan.value).map(({ verdict }) => verdict),
      "lawyer",
    );
  return plan.value.needsContract
    ? { ...nothing, needsContract: true }
    : draftPlan(plan.value, run);
}

const asMarkUp = (edits: readonly string[], note: string): string =>
  [
    ...(edits.length > 0 ? edits : ["No change."]),
    ...(note.trim() ? [`Note: ${note.trim()}`] : []),
  ].join("\n");

const edited: Work = async (request, withContext, run, drafts) => {
  const { proposals, note, needsContract } = await proposed(request, withContext, run);
  const passed = proposals.filter(isProposal);
  const held = passed.flatMap(({ untraced }) => untraced.map(({ text }) => text));
  const [first, second] = drafts as EditOutput[];
  return {
    shown: asMarkUp(
      markedUp(passed.flatMap(({ edits }) => edits)),
      [
        ...passed.map(({ reason }) => reason),
        note,
        held.length > 0 ? `To confirm: ${held.join("; ")}` : "",
      ].join(" "),
    ),
    ungated:
      first &&
      second &&
      asMarkUp(
        [
          ...placedByHand(
            request.snapshot,
            first.edits.map((edit) => ({ ...edit, clause: edit.block ?? "" })),
          ),
          ...(first.newClauses ?? []).map(
            ({ after, heading, text }) => `(a new clause after ${after}) {+${heading}\n${text}+}`,
          ),
        ],
        [...first.edits.map(({ reason }) => reason), first.note].filter(Boolean).join(" "),
      ),
    needsContract,
    isHeld: held.length > 0,
  };
};

/** The whole contract and the request. */
export async function fromPlainPrompt(
  { kind, snapshot, side, selected, request }: Request,
  model: Model,
): Promise<string> {
  const papers = [
    `# The contract\n\n${textOf(snapshot)}`,
    `# Our client\n\n${side}`,
    ...(selected.length > 0
      ? [`# The selected text\n\n${textOf({ ...snapshot, blocks: selected })}`]
      : []),
    `# The lawyer's request\n\n${request}`,
    "# Your task\n\nYou are a senior lawyer.",
  ].join("\n\n");
  if (kind === "questions") {
    const task = "Answer the question in its own language, citing the clauses. Reply in JSON.";
    return (
      await askPlainly(
        model,
        "plain-answer",
        `${papers} ${task}`,
        z.strictObject({ answer: z.string() }),
      )
    ).answer;
  }
  const task =
    "Carry out the instruction. Reply in JSON with the exact edits (the clause, the words to replace copied exactly, and the words that replace them; to add text, quote the words before it and repeat them) and a short note to the lawyer.";
  const shape = z.strictObject({ edits: PlainEdits, note: z.string() });
  const { edits, note } = await askPlainly(model, "plain-edit", `${papers} ${task}`, shape);
  return asMarkUp(placedByHand(snapshot, edits), note);
}
