import type { Paper } from "../../../core/document/paper.ts";
import { recording, type Call } from "../../../model/calls.ts";
import type { Failure } from "../../../model/outcome.ts";
import type { RunRole } from "../../../model/role.ts";
import type { Playbook } from "../playbook.ts";
import { assemble } from "./assemble.ts";
import { draftFromDeals } from "./from-deals.ts";
import { draftFromMemos } from "./from-memos.ts";

/** Memos and tables of positions; or a template, the deals signed on it, and our side in it. */
export type Papers =
  | { readonly memos: readonly Paper[] }
  | { readonly template: Paper; readonly deals: readonly Paper[]; readonly client: string };

export interface MakingOptions {
  readonly concurrency: number;
  readonly signal?: AbortSignal;
}

export type MakingProblem = "no-text" | "too-long" | "no-rules";

export type Making = { readonly calls: readonly Call[] } & (
  | { readonly playbook: Playbook }
  | { readonly problem: MakingProblem }
  | { readonly failure: Failure }
);

/** Has a model propose rules, and keeps of them what the papers bear out. */
export async function makePlaybook(
  papers: Papers,
  run: RunRole,
  { concurrency, signal }: MakingOptions,
): Promise<Making> {
  const calls: Call[] = [];
  const ask = recording(run, calls, signal);
  const [first, draft] =
    "memos" in papers
      ? [papers.memos[0], await draftFromMemos(papers.memos, ask, concurrency)]
      : [papers.template, await draftFromDeals(papers, ask)];
  if (typeof draft === "string") return { calls, problem: draft };
  if ("kind" in draft) return { calls, failure: draft };
  if (draft.rules.length === 0) return { calls, problem: "no-rules" };
  return { calls, playbook: assemble(draft, first?.name ?? "") };
}
