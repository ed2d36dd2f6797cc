import { understand, type Contract } from "../../../core/contract/contract.ts";
import { languageIn } from "../../../core/contract/lines.ts";
import type { Sides } from "../../../core/contract/sides.ts";
import { blockIndex, type Snapshot } from "../../../core/document/snapshot.ts";
import type { Edit } from "../../../core/edit/edit.ts";
import { topicCues } from "../../../core/language/deal/deal.ts";
import { plain } from "../../../core/text/plain.ts";
import { shortened } from "../../../core/text/segments.ts";
import {
  measure,
  topicOf,
  type Assessment,
  type Playbook,
  type PlaybookRule,
} from "../../playbook/index.ts";
import type { Changes } from "../changes/changes.ts";
import type { Issue } from "../changes/issues.ts";

export interface Side {
  readonly sides: Sides;
  readonly playbook: Playbook;
}

export type Standing =
  | { readonly status: "meets" | "unacceptable" | "missing" }
  | { readonly status: "fallback"; readonly fallback: number };

/** How an issue stands against the playbook, as far as code can tell. */
export interface Stance {
  /** The place in the playbook of the rule that most likely bears on it. */
  readonly rule?: number;
  /** Against that, where the change moves a figure that the rule measures. */
  readonly standing?: Standing;
  /** The fallback after the one that our last wording met. It may be past the last. */
  readonly nextFallback: number;
}

const MOST_RULES = 3;

/** 0 for the position, N for fallback N, and one more than the last for a wording that reaches none. */
export const rankOf = (
  { status, fallback = 1 }: Pick<Assessment, "status" | "fallback">,
  { fallbacks = [] }: PlaybookRule,
): number => (status === "meets" ? 0 : status === "fallback" ? fallback : fallbacks.length + 1);

export const standingAt = (rank: number, { fallbacks = [] }: PlaybookRule): Standing =>
  rank === 0
    ? { status: "meets" }
    : rank <= fallbacks.length
      ? { status: "fallback", fallback: rank }
      : { status: "unacceptable" };

export function stancesOf(
  received: Snapshot,
  { issues, before }: Changes,
  { sides, playbook }: Side,
): Map<string, Stance> {
  const contract = understand(received);
  const measured = playbook.rules.map((rule) =>
    [before, received].map((one) => rule.measure && measure(understand(one), sides, rule)),
  );

  return new Map(
    issues.map((issue) => {
      const figuresIn = (assessment: Assessment | undefined): string =>
        assessment?.evidence
          .filter(({ block }) => issue.blocks.includes(blockIndex(block)))
          .map(({ quote }) => quote)
          .join() ?? "";
      const moved = measured.findIndex(
        ([was, now], index) =>
          now &&
          figuresIn(was) !== figuresIn(now) &&
          (playbook.rules[index]?.measure !== "presence" || was?.status !== now.status),
      );
      const [was, now] = measured[moved] ?? [];
      return [
        issue.id,
        {
          rule: now ? moved : rulesOn(issue, playbook, contract)[0],
          standing: now && standingOf(now),
          nextFallback: (was?.status === "fallback" ? Number(was.fallback) : 0) + 1,
        },
      ];
    }),
  );
}

function standingOf({ status, fallback = 1 }: Assessment): Standing {
  return status === "fallback" ? { status, fallback } : { status };
}

/** The places of the rules whose words the issue uses, the likeliest first. */
export function rulesOn(issue: Issue, { rules }: Playbook, contract: Contract): number[] {
  if (issue.kind === "format") return [];
  const lower = (text: string): string => plain(text).toLowerCase();
  const words = lower(
    issue.passages.flatMap(({ segments }) => shortened(segments).map(({ text }) => text)).join(" "),
  );
  const heading = issue.place.isAfter ? "" : lower(issue.place.heading);
  const cues = topicCues(languageIn(words, contract));
  const isOn = (rule: PlaybookRule, text: string): boolean => {
    const topic = topicOf(rule);
    return (
      (topic !== undefined && cues[topic].test(text)) ||
      [rule.title, ...(rule.find ?? [])].some((word) => text.includes(lower(word)))
    );
  };
  return rules
    .map((rule, index) => ({
      index,
      score: 2 * Number(isOn(rule, heading)) + Number(isOn(rule, words)),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_RULES)
    .map(({ index }) => index);
}

/** Edits that bring a measured figure in these blocks to the position (0) or a fallback. */
export function counterInCode(
  now: Snapshot,
  blocks: readonly number[],
  sides: Sides,
  rule: PlaybookRule,
  aim: number,
): Edit[] {
  return (measure(understand(now), sides, rule, aim)?.edits ?? []).filter(({ block }) =>
    blocks.includes(blockIndex(block ?? "")),
  );
}
