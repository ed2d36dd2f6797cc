import { totalUsage } from "../ai/outcome.ts";
import type { Proposal } from "../ai/workflows/review/proposals.ts";
import { callsOf, isComplete, type Review } from "../ai/workflows/review/review.ts";
import type { Evidence, Severity } from "../core/checks/finding.ts";
import { blockId } from "../core/document/snapshot.ts";
import type { Edit } from "../core/edit/edit.ts";
import { wordingOf, type VerifiedEdit } from "../core/edit/verify.ts";
import type { Status } from "../core/review/assessment.ts";
import { clash } from "../core/review/clashes.ts";
import { PARAGRAPH_BREAK } from "../core/text/characters.ts";
import { translator } from "../locales/translator.ts";
import {
  byGravity,
  costText,
  findingText,
  flagsOf,
  gapText,
  remarksOn,
  statusText,
  talliesOf,
} from "../reports/review-wording.ts";

const SEVERITIES: Readonly<Record<Status, Severity>> = {
  unacceptable: "error",
  missing: "error",
  fallback: "warning",
  "not-checked": "warning",
  meets: "info",
};

interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly status: Status | "flagged";
  readonly message: string;
  readonly evidence: readonly Evidence[];
  readonly edits: readonly Edit[];
}

/** Why a proposal needs the lawyer first. Of two rivals, the earlier rule's goes ahead. */
export function holdOn(
  proposal: Proposal,
  all: readonly Proposal[],
): "untraced" | "overlap" | undefined {
  if (proposal.sources.some(({ untraced }) => untraced.length > 0)) return "untraced";
  const earlier = all.slice(0, all.indexOf(proposal));
  return earlier.some((other) => clash(other.edit, proposal.edit) && !holdOn(other, earlier))
    ? "overlap"
    : undefined;
}

/** As `verbatim apply` takes it. */
function plainEdit(edit: VerifiedEdit): Edit {
  const { snapshot, place, original, added, comment } = edit;
  const anchor = {
    block: blockId(place.index),
    quote: original.replaceAll(PARAGRAPH_BREAK, "\n"),
    ...(comment && { comment }),
  };
  return added.length > 0
    ? {
        ...anchor,
        paragraphs: added.map(({ text, style }) => ({
          text,
          like: snapshot.blocks.findLast(
            (block, index) => block.style === style && index <= place.index,
          )?.id,
        })),
      }
    : { ...anchor, replacement: wordingOf(edit) };
}

export function describeReview(
  review: Review,
  proposals: readonly Proposal[],
  showsSent: boolean,
): { findings: Finding[]; json: object; lines: string[] } {
  const { brief, scans } = review;
  const t = translator(brief.language);
  const ruled = byGravity(review).map(({ result, index }) => {
    const own = proposals.filter(({ sources }) => sources[0].rule === index);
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
      edits: own.filter((one) => !holdOn(one, proposals)).map(({ edit }) => plainEdit(edit)),
      held: own.flatMap((one) => {
        const reason = holdOn(one, proposals);
        return reason
          ? {
              reason,
              untraced: one.sources.flatMap(({ untraced }) => untraced),
              edit: plainEdit(one.edit),
            }
          : [];
      }),
      flips: own.flatMap(({ sources }) => sources.flatMap(({ flips }) => flips)),
      setAside,
      criticLog: log,
    };
  });
  const outside = { severity: "warning", edits: [], held: [], flips: [] } as const;
  const findings = [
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

  const calls = callsOf(review);
  const shown = (edit: Edit): string =>
    "replacement" in edit
      ? `${edit.quote} → ${edit.replacement}`
      : `+ ${edit.paragraphs.map((one) => (typeof one === "string" ? one : one.text)).join("\n")}`;
  return {
    findings,
    json: {
      party: brief.sides.us[0],
      playbook: brief.playbook.name,
      calls: calls.length,
      usage: totalUsage(calls.map(({ usage }) => usage)),
      ...(showsSent && { sent: calls }),
    },
    lines: [
      ...(showsSent
        ? calls.flatMap(({ role, system, user }) => [
            `Sent to ${role}:`,
            ...`${system}\n${user}\n`.split("\n"),
          ])
        : []),
      t("review.actingFor", { party: brief.sides.us[0], playbook: brief.playbook.name }),
      ...findings.flatMap(({ severity, rule, message, evidence, edits, held, flips }) => [
        `${severity}: ${rule}: ${message}`,
        ...evidence.map(
          ({ block, clause, quote }) => `  ${[block, clause].filter(Boolean).join(", ")}: ${quote}`,
        ),
        ...edits.map((edit) => `  ${shown(edit)}`),
        ...flips.map((flip) => `  ${t(`flip.${flip}`)}`),
        ...held.map(
          ({ reason, untraced, edit }) =>
            `  (${shown(edit)}) ${t(`refusal.${reason}`)} ${untraced.map(({ text }) => `--confirm "${text}"`).join(" ")}`,
        ),
      ]),
      talliesOf(review, t)
        .map(({ text }) => `${text}.`)
        .join(" "),
      costText(calls, t),
      ...(isComplete(review) ? [] : [t("review.incomplete")]),
    ],
  };
}
