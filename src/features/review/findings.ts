import type { Evidence, Severity } from "../../core/contract/evidence.ts";
import type { Edit } from "../../core/edit/edit.ts";
import { plainEdit } from "../../core/edit/plain-edit.ts";
import type { Flip } from "../../core/proposal/gates/flips.ts";
import type { UntracedValue } from "../../core/proposal/gates/values.ts";
import { translator } from "../../locales/translator.ts";
import { ranked } from "./advice.ts";
import { holdOn, type ReviewProposal } from "./proposals.ts";
import { needsAttention, type Review, type Status } from "./review.ts";
import { ruleOf } from "./reviewing.ts";
import {
  findingText,
  flagsOf,
  mendedByText,
  remarksOn,
  statusText,
  unfinishedSteps,
  unverifiedText,
} from "./wording.ts";

const SEVERITIES: Readonly<Record<Status, Severity>> = {
  unacceptable: "error",
  missing: "error",
  flagged: "warning",
  fallback: "warning",
  "not-checked": "warning",
  agreed: "info",
  "not-applicable": "info",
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
  readonly status: Status;
  readonly message: string;
  readonly evidence: readonly Evidence[];
  readonly edits: readonly Edit[];
  readonly held: readonly Held[];
  readonly flips: readonly Flip[];
}

/** A review as plain data for other programs, the gravest first. */
export function findingsOf(review: Review, proposals: readonly ReviewProposal[]): ReviewFinding[] {
  const t = translator(review.retainer.language);
  const judged = ranked(review).map((point) => {
    const own = proposals.filter((one) => one.point === point);
    const { title, status, fallback, priority, by, gap, evidence, question, setAside, log } = point;
    const rule = ruleOf(review, point);
    return {
      ...{
        rule: title,
        severity: SEVERITIES[status],
        status,
        fallback,
        priority,
        by,
        gap,
        evidence,
        question,
        setAside,
      },
      message: [
        `${statusText(point, t)}.`,
        findingText(point, t),
        unverifiedText(point.unverified, t),
        mendedByText(review, point, t),
        rule && SEVERITIES[status] !== "info" ? `${t("playbook.position")}: ${rule.position}` : "",
        ...remarksOn(point, t),
      ]
        .filter(Boolean)
        .join(" "),
      escalateTo: needsAttention(point) ? rule?.["escalate-to"] : undefined,
      edits: own
        .filter((one) => !holdOn(one, proposals))
        .flatMap(({ edits }) => edits.map(plainEdit)),
      held: own.flatMap((one) => {
        const reason = holdOn(one, proposals);
        return reason
          ? one.edits.map((edit) => ({ reason, untraced: one.untraced, edit: plainEdit(edit) }))
          : [];
      }),
      flips: own.flatMap(({ flips }) => flips),
      criticLog: log,
    };
  });
  const bare = { severity: "warning", edits: [], held: [], flips: [] } as const;
  return [
    ...judged,
    ...flagsOf(review, t).map(({ title, advice, evidence }) => ({
      ...bare,
      rule: title,
      status: "flagged" as const,
      by: "code",
      message: advice,
      evidence,
    })),
    ...unfinishedSteps(review, t)
      .filter(({ step }) => step === "issues" || step === "critic")
      .map(({ step, gap, text }) => ({
        ...bare,
        rule: t(step === "issues" ? "review.outside" : "review.stage.amendments"),
        status: "not-checked" as const,
        gap,
        message: text,
        evidence: [],
      })),
  ];
}
