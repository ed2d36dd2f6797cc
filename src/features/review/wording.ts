import type { TFunction } from "i18next";
import { understand } from "../../core/contract/contract.ts";
import type { Evidence } from "../../core/contract/evidence.ts";
import { messages } from "../../locales/en.ts";
import type { Call } from "../../model/calls.ts";
import { totalUsage } from "../../model/outcome.ts";
import { STATUSES, type Status } from "../playbook/index.ts";
import { notableIn } from "./notable.ts";
import type { Gap, Review, RuleResult } from "./review.ts";

// A review in words, for the pane, the command line and the report alike.

export const statusText = ({ status, fallback }: RuleResult, t: TFunction): string =>
  t(`review.status.${status}`, { rank: fallback ?? 0 });

const hasOwnText = (gap: Gap): gap is keyof typeof messages.review.gap =>
  gap in messages.review.gap;

export const gapText = (gap: Gap, t: TFunction): string =>
  t(hasOwnText(gap) ? `review.gap.${gap}` : `failure.${gap}`);

/** @param quoted Sets off the contract's words, which may run in another direction. */
export function findingText(
  { gap, note, advice }: RuleResult,
  t: TFunction,
  quoted = (text: string): string => text,
): string {
  if (gap) return gapText(gap, t);
  const figure = note && "figure" in note ? quoted(note.figure) : "";
  return [note && t(`review.note.${note.code}`, { figure }), advice].filter(Boolean).join(" ");
}

export const remarksOn = ({ setAside, commentsDropped }: RuleResult, t: TFunction): string[] => [
  ...[...new Set(setAside)].map((reason) =>
    t("review.setAside", { reason: t(`refusal.${reason}`) }),
  ),
  ...(commentsDropped > 0 ? [t("review.commentDropped")] : []),
];

export function talliesOf({ results }: Review, t: TFunction): { status: Status; text: string }[] {
  return STATUSES.flatMap((status) => {
    const count = results.filter((result) => result.status === status).length;
    const name = t(status === "fallback" ? "review.anyFallback" : `review.status.${status}`);
    return count > 0 ? { status, text: t("review.tally", { status: name, count }) } : [];
  });
}

export function costText(calls: readonly Call[], t: TFunction): string {
  const usage = totalUsage(calls.map((call) => call.usage));
  if (calls.length === 0) return t("review.nothingSent");
  return usage
    ? t("review.cost", { calls: calls.length, ...usage })
    : t("review.costUnknown", { calls: calls.length });
}

/** The places of the rules, the gravest first. */
export function byGravity({ results }: Review): { result: RuleResult; index: number }[] {
  return results
    .map((result, index) => ({ result, index }))
    .sort((a, b) => STATUSES.indexOf(a.result.status) - STATUSES.indexOf(b.result.status));
}

export interface Flag {
  readonly title: string;
  readonly advice: string;
  readonly evidence: readonly Evidence[];
  readonly by: "code" | "ai";
}

/** What lies outside the playbook. Where the model flags the same paragraph as code, its fuller note stands. */
export function flagsOf({ snapshot, brief, scans }: Review, t: TFunction): Flag[] {
  const risks = scans.flatMap((scan) => scan.risks);
  const notable = notableIn(understand(snapshot), brief.playbook).filter(
    ({ kind, evidence }) =>
      kind === "withheld" ||
      !evidence.every(({ block }) => risks.some((risk) => risk.evidence.block === block)),
  );
  return [
    ...notable.map(({ kind, evidence }): Flag => ({
      title: t(kind === "withheld" ? "review.withheld" : `topic.${kind}`),
      advice: t(kind === "withheld" ? "review.withheldWhy" : "review.notableWhy"),
      evidence,
      by: "code",
    })),
    ...risks.map(({ title, advice, evidence }): Flag => ({
      title: title || t("review.outside"),
      advice,
      evidence: [evidence],
      by: "ai",
    })),
  ];
}
