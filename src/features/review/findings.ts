import type { Evidence, Severity } from "../../core/contract/evidence.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { plainEdit } from "../../core/edit/plain-edit.ts";
import { clash } from "../../core/proposal/clashes.ts";
import type { Flip } from "../../core/proposal/gates/flips.ts";
import type { UntracedValue } from "../../core/proposal/gates/values.ts";
import { translator } from "../../locales/translator.ts";
import type { Status } from "../playbook/index.ts";
import { proposalsOf, type RuleProposal } from "./proposals.ts";
import type { Review } from "./review.ts";
import { byGravity, findingText, flagsOf, gapText, remarksOn, statusText } from "./wording.ts";

const SEVERITIES: Readonly<Record<Status, Severity>> = {
  unacceptable: "error",
  missing: "error",
  fallback: "warning",
  "not-checked": "warning",
  meets: "info",
};

interface Held {
  readonly reason: "untraced" | "overlap";
  readonly untraced: readonly UntracedValue[];
  readonly edit: Edit;
}

export interface ReviewFinding {
  readonly rule: string;
  readonly severity: Severity;
  readonly status: Status | "flagged";
  readonly message: string;
  readonly evidence: readonly Evidence[];
  readonly edits: readonly Edit[];
  readonly held: readonly Held[];
  readonly flips: readonly Flip[];
}

/** Why a proposal needs the lawyer first. Of two rivals, the earlier rule's goes ahead. */
export function holdOn(
  proposal: RuleProposal,
  all: readonly RuleProposal[],
): Held["reason"] | undefined {
  if (proposal.untraced.length > 0) return "untraced";
  if (proposal.rivals.length === 0) return undefined;
  const earlier = all.slice(0, all.indexOf(proposal));
  return earlier.some(
    (other) => clash(other.edits[0], proposal.edits[0]) && !holdOn(other, earlier),
  )
    ? "overlap"
    : undefined;
}

/** A review as plain data for other programs, the gravest first. */
export function findingsOf(review: Review, proposals = proposalsOf(review)): ReviewFinding[] {
  const { brief, scans } = review;
  const t = translator(brief.language);
  const ruled = byGravity(review).map(({ result, index }) => {
    const own = proposals.filter(({ rules }) => rules[0] === index);
    const { status, fallback, by, gap, evidence, setAside, log } = result;
    return {
      rule: brief.playbook.rules[index]?.title ?? "",
      severity: SEVERITIES[status],
      status,
      fallback,
      by,
      gap,
      message: [
        `${statusText(result, t)}.`,
        findingText(result, t),
        status === "meets"
          ? ""
          : `${t("playbook.position")}: ${brief.playbook.rules[index]?.position ?? ""}`,
        ...remarksOn(result, t),
      ]
        .filter(Boolean)
        .join(" "),
      evidence,
      edits: own
        .filter((one) => !holdOn(one, proposals))
        .flatMap(({ edits }) => edits.map(plainEdit)),
      held: own.flatMap((one) => {
        const reason = holdOn(one, proposals);
        return reason ? { reason, untraced: one.untraced, edit: plainEdit(one.edits[0]) } : [];
      }),
      flips: own.flatMap(({ flips }) => flips),
      setAside,
      criticLog: log,
    };
  });
  const outside = { severity: "warning", edits: [], held: [], flips: [] } as const;
  return [
    ...ruled,
    ...flagsOf(review, t).map(({ title, advice, evidence, by }) => ({
      ...outside,
      rule: title,
      status: "flagged" as const,
      by,
      message: advice,
      evidence,
    })),
    ...[...new Set(scans.flatMap(({ gap }) => gap ?? []))].map((gap) => ({
      ...outside,
      rule: t("review.outside"),
      status: "not-checked" as const,
      gap,
      message: t("review.scanGap", { why: gapText(gap, t) }),
      evidence: [],
    })),
  ];
}
