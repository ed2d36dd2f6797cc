import { plainEdit } from "../../../core/edit/plain-edit.ts";
import { partiesFor } from "../../../model/calls.ts";
import type { Failure } from "../../../model/outcome.ts";
import { ruleId } from "../../review/index.ts";
import { answerRole } from "../roles/answer.ts";
import type { Draft } from "./advice.ts";
import { callsFor, idsOf, papersFor, proverOf, type Advising } from "./advising.ts";
import { criticise } from "./criticise.ts";
import { gateAnswers } from "./gate-answers.ts";
import type { Gated } from "./gated.ts";
import { bearingsOn, limitText, mayAccept } from "./limits.ts";
import type { Point } from "./points.ts";

type Given = ReadonlyMap<string, Draft["answer"] | "open">;

const NO_COUNTER: Draft = { answer: "reject", reason: "", ground: "no-counter" };

/**
 * Drafts an answer to each point that has none. One that code or the critic sends back is written once
 * more. If that fails too, the answer is to reject, which concedes nothing.
 */
export async function draftAnswers(work: Advising, given: Given): Promise<Failure | undefined> {
  const due = (): Point[] =>
    work.points.filter(
      ({ id }) => !work.round.drafts?.[id] && (given.get(id) ?? "open") === "open",
    );
  keep(
    work,
    due().map((point) => ({ point, draft: point.settled })),
  );

  for (const group of callsFor(due())) {
    let returned: Gated[] | undefined;
    for (const isLast of [false, true]) {
      const points = returned?.map(({ point }) => point) ?? group;
      if (points.length === 0) break;
      const gated = await put(work, points, given, returned);
      if ("kind" in gated) return gated;
      const judged = await criticise(work, gated, isLast);
      if ("kind" in judged) return judged;
      returned = judged.filter(({ objection }) => objection);
      keep(
        work,
        judged.filter(({ objection }) => !objection),
      );
    }
    keep(
      work,
      (returned ?? []).map(({ point }) => ({ point, draft: NO_COUNTER })),
    );
  }
  return undefined;
}

function keep(work: Advising, gated: readonly Gated[]): void {
  const drafts = { ...work.round.drafts };
  for (const { point, draft, counter } of gated)
    if (draft)
      drafts[point.id] = {
        ...draft,
        counter: counter && {
          edits: counter.edits.map(plainEdit),
          // A value that goes with deleted words shows in the redline, and needs no source.
          untraced: counter.untraced.filter(({ change }) => change !== "dropped"),
          flips: counter.flips,
        },
      };
  work.update({ drafts });
}

async function put(
  work: Advising,
  points: readonly Point[],
  given: Given,
  returned?: readonly Gated[],
): Promise<Gated[] | Failure> {
  const { round, playbook, retainer } = work;
  const { excerpt, shown } = papersFor(work, points);
  const reply = await work.ask(answerRole, {
    ...excerpt,
    parties: partiesFor(work.sides),
    instructions: retainer.instructions,
    guidance: playbook.guidance,
    changes: shown.flatMap((point) => {
      const insight = round.insights[point.id];
      if (!insight) return [];
      return {
        ...point.change,
        effect: insight.meaning,
        risk: insight.risk,
        worksWith: work.points.flatMap(({ id, change }) =>
          insight.worksWith?.includes(id) ? change.id : [],
        ),
        rules: bearingsOn(work, point).map((bearing) => {
          const { title = "", position = "" } = playbook.rules[bearing.rule] ?? {};
          return { id: ruleId(bearing.rule), title, position, limit: limitText(work, bearing) };
        }),
        mayAccept: mayAccept(work, point),
        answered: points.includes(point)
          ? undefined
          : (given.get(point.id) ?? round.drafts?.[point.id]?.answer),
      };
    }),
    decide: points.map(({ change }) => change.id),
    returned: returned?.map(({ point, objection = "", said }) => ({
      id: point.change.id,
      objection: `${objection} You gave: ${JSON.stringify(said ?? null)}`.slice(0, 10_000),
    })),
    language: retainer.language,
  });
  if (reply.kind !== "value") return reply;

  const answers = reply.value.answers.filter((one) => one !== null);
  const written = answers.flatMap(({ edits }) => edits.map(({ replacement }) => replacement));
  const trades = (returned ? [] : (reply.value.trades ?? [])).flatMap((trade) => {
    const [give, get] = [idsOf(work, trade.give), idsOf(work, trade.get)];
    const { prove, unverified } = proverOf(work, written);
    return give.length > 0 && get.length > 0
      ? { give, get, why: prove(trade.why), unverified: unverified() }
      : [];
  });
  // These points may have been asked about before, in a run that was cut short.
  const others = round.trades?.filter(({ give }) => !points.some(({ id }) => give.includes(id)));
  if (!returned) work.update({ trades: [...(others ?? []), ...trades] });
  return gateAnswers(work, points, answers, excerpt);
}
