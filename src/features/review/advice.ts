import type { TFunction } from "i18next";
import { groupBy } from "../../core/group-by.ts";
import { spellingKey } from "../../core/text/plain.ts";
import { PRIORITIES } from "../playbook/index.ts";
import type { Priority } from "../playbook/index.ts";
import { needsAttention, STATUSES, type Point, type Review, type Summary } from "./review.ts";
import { ruleOf } from "./reviewing.ts";
import type { Recommendation } from "./roles/fields.ts";
import { findingText } from "./wording.ts";

export const priorityOf = ({ priority, status }: Point): Priority =>
  priority ?? (status === "unacceptable" || status === "missing" ? "high" : "medium");

/** The open points as the summary orders them, then the rest by priority and gravity, and last those that need nothing. */
export function ranked({ points, summary }: Review): Point[] {
  const chosen = summary?.points.flatMap(({ ids }) => ids) ?? [];
  const keysOf = (point: Point): number[] => [
    chosen.includes(point.id) ? chosen.indexOf(point.id) : chosen.length,
    needsAttention(point) ? PRIORITIES.indexOf(priorityOf(point)) : PRIORITIES.length,
    STATUSES.indexOf(point.status),
  ];
  return points
    .map((point) => ({ point, keys: keysOf(point) }))
    .sort((a, b) => a.keys.map((key, at) => key - (b.keys[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ point }) => point);
}

export interface Advice extends Omit<Summary, "recommendation" | "leftAloneIds"> {
  /** Undefined where too little was checked to say. */
  readonly recommendation?: Recommendation;
}

/** The model's summary, held to the results; or, with none, what the results alone show. */
export function adviceOf(review: Review, t: TFunction): Advice {
  const { summary } = review;
  const open = ranked(review).filter(needsAttention);
  const told = [
    ...(summary?.points.flatMap(({ ids }) => ids) ?? []),
    ...(summary?.leftAloneIds ?? []),
  ];
  const passedOver = open.filter(({ id }) => !told.includes(id));
  const escalations = summary?.escalations ?? [];
  // The playbook's word on who must be told does not depend on the model's remembering it.
  const owed = groupBy(
    open.filter((point) => point.status !== "fallback"),
    (point) => ruleOf(review, point)?.["escalate-to"],
  );
  const untold = [...owed].flatMap(([to, points]) =>
    to === undefined ||
    escalations.some(
      (one) =>
        spellingKey(one.to).includes(spellingKey(to)) || points.some(({ id }) => id === one.id),
    )
      ? []
      : {
          to,
          text: t("report.mustApprove", { points: points.map(({ title }) => title).join("; ") }),
        },
  );
  return {
    recommendation: recommendationFor(review, open),
    overview: summary?.overview ?? "",
    points: [
      ...(summary?.points ?? []),
      ...passedOver.map((point) => ({
        ids: [point.id],
        heading: point.title,
        priority: priorityOf(point),
        advice: findingText(point, t),
      })),
    ].sort((a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority)),
    escalations: [...escalations, ...untold],
    questions: summary?.questions ?? open.flatMap(({ question }) => question ?? []),

    notes: summary?.notes ?? [],
    leftAlone: summary?.leftAlone,
    unverified: [
      ...new Set(
        [
          summary,
          ...passedOver,
          ...review.points.filter((point) => !needsAttention(point)),
        ].flatMap((one) => one?.unverified ?? []),
      ),
    ],
  };
}

/** Code may make it worse, and never better. */
function recommendationFor(
  { summary, points, gaps }: Review,
  open: readonly Point[],
): Recommendation | undefined {
  const falls = open.some(({ status }) => status === "unacceptable" || status === "missing");
  const said = summary?.recommendation ?? (falls ? "do-not-sign" : undefined);
  if (said === "do-not-sign") return said;
  if (gaps.issues ?? points.some(({ status }) => status === "not-checked")) return undefined;
  return falls ? "sign-with-changes" : said;
}
