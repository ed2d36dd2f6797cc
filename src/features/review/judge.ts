import pLimit from "p-limit";
import type { RefusalReason } from "../../core/edit/outcome.ts";
import { partiesFor } from "../../model/calls.ts";
import { failureKey, mayRestOnCutPrompt } from "../../model/outcome.ts";
import {
  callsFor,
  excerptFor,
  inGroups,
  MOST_IN_PART,
  partsOf,
  readsWhole,
  type Excerpt,
} from "./excerpts.ts";
import { gatePoint, LEFT_ALONE } from "./gate-point.ts";
import { gatherSources } from "./gather-sources.ts";
import { editsOf } from "./proposals.ts";
import { notChecked, type Gap, type Point, type Review } from "./review.ts";
import {
  dropPoint,
  rulesFor,
  setGap,
  setPoint,
  sidesIn,
  sourcesFor,
  type Reviewing,
} from "./reviewing.ts";
import { reviewRole, type Judged, type ReviewInput } from "./roles/review.ts";

/** One mind should weigh the whole mark-up, but more would make a reply long enough to be cut off. */
const MOST_RULES_A_CALL = 32;

interface Task extends Pick<ReviewInput, "concerns"> {
  readonly points: readonly Point[];
  readonly excerpt: Excerpt;
  readonly findsIssues?: boolean;
}

/** Has the model decide each rule that has no result, and find what lies outside the playbook. */
export async function judge(work: Reviewing): Promise<void> {
  const due = (): Point[] =>
    work.review.points.filter(({ rule, gap, awaits }) => rule !== undefined && gap && !awaits);
  const isWhole = readsWhole(work);
  const groups = inGroups(
    due(),
    isWhole || !work.review.retainer.sendsAll ? MOST_RULES_A_CALL : MOST_IN_PART,
  );
  const findsIssues = work.review.gaps.issues !== undefined;
  // The issues come last, so that they are raised with every rule's edits in view.
  const last = isWhole && findsIssues ? (groups.pop() ?? []) : [];
  const gaps = await pLimit(work.concurrency).map(groups, (points) =>
    put(work, { points, excerpt: excerptFor(work, points) }),
  );

  if (findsIssues) {
    const found: (Gap | undefined)[] = [];
    for (const excerpt of isWhole ? [excerptFor(work, last)] : partsOf(work.contract))
      found.push(await put(work, { points: last, excerpt, findsIssues }));
    setGap(work, "issues", found.find(Boolean));
    gaps.push(...found);
  }
  if (isWhole && gaps.includes("too-long")) {
    work.update({ isInParts: true });
    await gatherSources(work);
    await judge(work);
  }
}

/** Has the points that were sent back written once more. */
export async function redraft(work: Reviewing, concerns: readonly string[]): Promise<void> {
  const groups = callsFor(
    work,
    work.review.points.filter(({ awaits }) => awaits === "redraft"),
  );
  if (groups.length === 0 && concerns.length > 0) groups.push([]);
  for (const points of groups) {
    const gap = await put(work, {
      points,
      excerpt: excerptFor(work, points),
      concerns: concerns.length > 0 ? [...concerns] : undefined,
    });
    if (gap) setGap(work, "critic", gap);
  }
}

/** One call. Each point is gated and kept as it arrives, so a reply that breaks off loses only the rest. */
async function put(
  work: Reviewing,
  { points, excerpt, findsIssues = false, concerns }: Task,
): Promise<Gap | undefined> {
  const { review } = work;
  const { instructions, language } = review.retainer;
  const others = review.points.filter((point) => !points.includes(point));
  const raised = (point: Point): ReviewInput["alreadyRaised"][number] => ({
    id: point.id,
    title: point.title,
    edits: editsOf(review, point),
  });
  const returned = points.flatMap((point) =>
    point.objection ? { ...raised(point), advice: point.advice, objection: point.objection } : [],
  );

  /** By the model's id: the point's own id, and what was last said of it. A second try starts its reply again. */
  const taken = new Map<string, { id: string; said: string }>();

  function take(judged: Judged): void {
    const [said, earlier] = [JSON.stringify(judged), taken.get(judged.id)];
    const asked = points.find(({ id }) => id === judged.id);
    const mayRaise = (findsIssues || concerns) && !judged.id.startsWith("R");
    if (said === earlier?.said || !(asked ?? mayRaise)) return;
    const id = asked?.id ?? earlier?.id ?? freeId(work.review, judged.id);
    taken.set(judged.id, { id, said });
    if (asked?.rule === undefined && LEFT_ALONE.includes(judged.status)) {
      dropPoint(work, id);
      return;
    }
    const title =
      asked?.rule === undefined ? (judged.title?.trim() ?? asked?.title ?? "") : asked.title;
    const from = {
      ...(asked ?? notChecked(id, title, "waiting")),
      title,
      isRedraft: asked?.objection !== undefined || concerns !== undefined,
    };
    const point = gatePoint(work, from, judged, excerpt);
    // A second draft that fails must not take away the first one's verdict.
    setPoint(work, point.gap && asked && !asked.gap ? withdrawn(asked, "missing") : point);
  }
  const takeAll = (reply: { points: (Judged | null)[] }): void => {
    for (const judged of reply.points) if (judged) take(judged);
  };

  const reply = await work.ask(
    reviewRole,
    {
      ...excerpt,
      sources: sourcesFor(review),
      parties: partiesFor(sidesIn(review)),
      instructions,
      guidance: review.retainer.playbook.guidance,
      rules: rulesFor(review, points),
      otherRules:
        findsIssues || concerns
          ? others.flatMap(({ rule, title }) => (rule === undefined ? [] : title))
          : [],
      findsIssues,
      alreadyRaised: others
        .filter(({ rule, amendments }) => rule === undefined || amendments.length > 0)
        .map(raised),
      returned: returned.length > 0 ? returned : undefined,
      concerns,
      language,
    },
    takeAll,
  );
  if (reply.kind === "value") takeAll(reply.value);
  if (mayRestOnCutPrompt(reply)) {
    for (const { id } of taken.values()) {
      const before = review.points.find((point) => point.id === id);
      if (before) setPoint(work, before);
      else dropPoint(work, id);
    }
    taken.clear();
  }
  const gap = reply.kind === "value" ? undefined : failureKey(reply);
  for (const point of points.filter(({ id }) => !taken.has(id))) {
    if (!point.objection) setPoint(work, { ...point, gap: gap ?? "unproven" });
    else if (!gap) setPoint(work, withdrawn(point, "critic"));
  }
  // A malformed point may have been an issue.
  return (
    gap ??
    (findsIssues && reply.kind === "value" && reply.value.points.includes(null)
      ? "unproven"
      : undefined)
  );
}

/** Its verdict stands, and its amendment does not. */
export const withdrawn = (point: Point, reason: RefusalReason): Point => ({
  ...point,
  awaits: undefined,
  objection: undefined,
  amendments: [],
  setAside: point.amendments.length > 0 ? [reason] : point.setAside,
});

function freeId({ points }: Review, wanted: string): string {
  const isFree = (id: string): boolean => !points.some((point) => point.id === id);
  let id = /^I\d{1,3}$/.test(wanted) ? wanted : "I1";
  for (let next = 1; !isFree(id); next++) id = `I${String(next)}`;
  return id;
}
