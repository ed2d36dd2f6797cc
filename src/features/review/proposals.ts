import { verify, type VerifiedEdit } from "../../core/edit/verify.ts";
import { clashesAmong, mergeClashes, type Settled } from "../../core/proposal/clashes.ts";
import { placed, type NewClause } from "../../core/proposal/place-clause.ts";
import type { Proposal } from "../../core/proposal/proposal.ts";
import { privateTextsOf, type Amendment } from "../playbook/index.ts";
import type { Review } from "./review.ts";

interface Source extends Amendment {
  readonly rule: number;
}

export interface RuleProposal extends Proposal {
  readonly edits: readonly [VerifiedEdit];
  /** The places in the playbook of the rules that it carries out. */
  readonly rules: readonly number[];
  /** The same for as long as the rules' amendments are. */
  readonly key: string;
  /** Rules whose edits change the same words in another way. */
  readonly rivals: readonly number[];
}

/** A review's amendments, verified in its snapshot. New clauses are numbered as if all were written together. */
export function proposalsOf({ snapshot, results }: Review): RuleProposal[] {
  const earlier: NewClause[] = [];
  const all = results.flatMap(({ amendments }, rule) =>
    amendments.flatMap((amendment): Settled<Source> | [] => {
      const { change } = amendment;
      const sources = [{ ...amendment, rule }] as const;
      if ("text" in change) {
        const edit = placed(snapshot, change, { earlier: [...earlier] });
        // One that waits for a tick may never be written, and must leave no gap in the numbers.
        if (amendment.untraced.length === 0) earlier.push(change);
        return edit ? { edit, sources } : [];
      }
      const verdict = verify(snapshot, change);
      return verdict.status === "verified" ? { edit: verdict.edit, sources } : [];
    }),
  );
  const isFree = ({ sources }: Settled<Source>): boolean => sources[0].untraced.length === 0;
  const settled = [...mergeClashes(all.filter(isFree)), ...all.filter((one) => !isFree(one))];
  const clashes = clashesAmong(settled);
  return settled
    .map(({ edit, sources }, at): RuleProposal => {
      const { change } = sources[0];
      return {
        edits: [edit],
        origin: sources.some(({ by }) => by === "ai") ? "ai" : "playbook",
        reason: "",
        untraced: sources.flatMap(({ untraced }) => untraced),
        flips: [...new Set(sources.flatMap(({ flips }) => flips))],
        rules: sources.map(({ rule }) => rule),
        key: JSON.stringify(sources.map((one) => [one.rule, one.change])),
        clause: "text" in change ? change : undefined,
        rivals: (clashes[at] ?? []).flatMap((other) => settled[other]?.sources[0].rule ?? []),
      };
    })
    .sort((a, b) => (a.rules[0] ?? 0) - (b.rules[0] ?? 0));
}

/** All that a comment on a proposal must keep from the other side. */
export function privateTextsFor({ brief, results }: Review, rules: readonly number[]): string[] {
  return [
    brief.instructions,
    ...rules.map((rule) => results[rule]?.advice ?? ""),
    ...brief.playbook.rules.flatMap(privateTextsOf),
  ];
}
