import type { TFunction } from "i18next";
import { understand } from "../../core/contract/contract.ts";
import { keyTermsOf } from "../../core/contract/deal/key-terms.ts";
import type { Evidence } from "../../core/contract/evidence.ts";
import { messages } from "../../locales/en.ts";
import type { Call } from "../../model/calls.ts";
import { totalUsage } from "../../model/outcome.ts";
import { readingOf } from "../sources/index.ts";
import { notableIn } from "./notable.ts";
import {
  STATUSES,
  STEPS,
  type Brief,
  type Gap,
  type Point,
  type Review,
  type Status,
  type Step,
} from "./review.ts";
import { sidesIn } from "./reviewing.ts";

// A review in words, for the pane, the command line and the report alike.

export const statusText = ({ status, fallback }: Point, t: TFunction): string =>
  t(`review.status.${status}`, { rank: fallback ?? 0 });

const hasOwnText = (gap: Gap): gap is keyof typeof messages.review.gap =>
  gap in messages.review.gap;

export const gapText = (gap: Gap, t: TFunction): string =>
  t(hasOwnText(gap) ? `review.gap.${gap}` : `failure.${gap}`);

/** @param quoted Sets off the contract's words, which may run in another direction. */
export function findingText(
  { gap, note, advice }: Point,
  t: TFunction,
  quoted = (text: string): string => text,
): string {
  const figure = note && "figure" in note ? quoted(note.figure) : "";
  return [note && t(`review.note.${note.code}`, { figure }), gap ? gapText(gap, t) : advice]
    .filter(Boolean)
    .join(" ");
}

export const unverifiedText = (
  values: readonly string[] | undefined,
  t: TFunction,
  quoted = (text: string): string => text,
): string =>
  values?.length ? t("review.unverified", { values: values.map(quoted).join(" | ") }) : "";

/** For the lawyer, and not for the client's report. */
export const remarksOn = ({ setAside }: Point, t: TFunction): string[] =>
  [...new Set(setAside)].map((reason) => t("review.setAside", { reason: t(`refusal.${reason}`) }));

/** Each step that was not done, and why. */
export const unfinishedSteps = (
  { gaps }: Review,
  t: TFunction,
): { step: Step; gap: Gap; text: string }[] =>
  STEPS.flatMap((step) => {
    const gap = gaps[step];
    return gap && gap !== "waiting"
      ? { step, gap, text: `${t(`review.undone.${step}`)} ${gapText(gap, t)}` }
      : [];
  });

export function mendedByText(
  { points }: Review,
  { mendedBy, amendments }: Point,
  t: TFunction,
): string {
  const other = amendments.length === 0 ? points.find(({ id }) => id === mendedBy) : undefined;
  return other && other.amendments.length > 0 ? t("review.mendedBy", { title: other.title }) : "";
}

export function talliesOf({ points }: Review, t: TFunction): { status: Status; text: string }[] {
  return STATUSES.flatMap((status) => {
    const count = points.filter((point) => point.status === status).length;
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

export const actingFor = (
  review: Review,
  t: TFunction,
  quoted = (text: string): string => text,
): string => {
  const { name } = review.retainer.playbook;
  return t("review.actingFor", {
    party: quoted(sidesIn(review).us[0] ?? ""),
    playbook: name ? quoted(name) : t("review.noPlaybook"),
  });
};

/** A label, and the other papers. Code alone reads none of them. */
export const papersFact = ({ retainer, calls }: Review, t: TFunction): [string, string] => [
  t(calls.length > 0 ? "sources.title" : "sources.unread"),
  readingOf(retainer.sources ?? [], t),
];

export interface Flag {
  readonly title: string;
  readonly advice: string;
  readonly evidence: readonly Evidence[];
}

/** Text that no model was shown and, unless a model has read the rest, clauses that no rule covers. */
export function flagsOf({ snapshot, retainer, points, gaps, calls }: Review, t: TFunction): Flag[] {
  const wasRead =
    retainer.sendsAll &&
    !gaps.issues &&
    (calls.length > 0 || points.some(({ rule }) => rule === undefined));
  return notableIn(understand(snapshot), retainer.playbook)
    .filter(({ kind }) => kind === "withheld" || !wasRead)
    .map(({ kind, evidence }) => ({
      title: t(kind === "withheld" ? "review.withheld" : `topic.${kind}`),
      advice: t(kind === "withheld" ? "review.withheldWhy" : "review.notableWhy"),
      evidence,
    }));
}

/** The model's reading, or else the figures that code can read. */
export const keyTermsIn = ({ brief, snapshot }: Review, t: TFunction): Brief["terms"] =>
  brief?.terms ??
  keyTermsOf(understand(snapshot)).map(({ term, evidence }) => ({
    term: t(`review.term.${term}`),
    summary: "",
    evidence,
  }));
