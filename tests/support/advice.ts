import { advise, analyseRound } from "../../src/features/negotiate/index.ts";
import type { Round } from "../../src/features/negotiate/round.ts";
import { recording } from "../../src/model/calls.ts";
import { scriptedRoles, type Asked } from "./review.ts";

export interface Change {
  id: string;
  before: string;
  after: string;
  mayAccept?: boolean;
  answer?: string;
}
export type Advised = Omit<Asked, "changes" | "returned"> & {
  changes: Change[];
  decide: string[];
  commentOn: string[];
  returned?: { id: string; objection: string }[];
};
type Each = (change: Change, asked: Advised) => object | undefined;

export interface AdviceScript {
  /** These answer for one change, on top of a harmless change that is accepted. */
  weigh?: Each;
  answer?: Each;
  critic?: (asked: Asked) => object;
  trades?: object[];
  comment?: string;
  coverNote?: string;
}

/** Plays the roles that weigh and answer their changes. */
export function advising({ weigh, answer, critic, trades = [], ...outward }: AdviceScript = {}) {
  const { comment = "We trust that this suits you.", coverNote = "Here are our answers." } =
    outward;
  const each = (asked: Advised, usual: object, own?: Each) =>
    asked.changes
      .filter(({ id }) => asked.decide.includes(id))
      .map((change) => ({ id: change.id, ...usual, ...own?.(change, asked) }));
  return {
    ...(critic && { critic }),
    weigh: (asked: Advised) => ({
      changes: each(
        asked,
        { evidence: [], meaning: "It is harmless.", rules: [], risk: "low" },
        weigh,
      ),
    }),
    answer: (asked: Advised) => ({
      answers: each(asked, { reason: "It costs us little.", answer: "accept", edits: [] }, answer),
      trades,
    }),
    reply: ({ commentOn }: Advised) => ({
      comments: commentOn.map((id) => ({ id, comment })),
      coverNote,
    }),
  };
}

export async function advised(round: Round, script: object, now = round.received) {
  const roles = scriptedRoles(script);
  const analysis = analyseRound(round, round.side);
  const result = await advise(round, analysis, recording(roles.run, []), { language: "en" }, now);
  const ids = analysis.changes.issues.map(({ id }) => id);
  return {
    ...roles,
    ...result,
    ids,
    names: roles.requests.map(({ name }) => name),
    insights: ids.map((id) => result.round.insights[id]),
    drafts: ids.map((id) => result.round.drafts?.[id]),
  };
}
