import { understand } from "../../../core/contract/contract.ts";
import { blockIndex } from "../../../core/document/snapshot.ts";
import { evidenceFor } from "../../../core/proposal/gates/evidence.ts";
import { foldKey } from "../../../core/text/fold.ts";
import { partiesFor } from "../../../model/calls.ts";
import { mayRestOnCutPrompt, type Failure } from "../../../model/outcome.ts";
import { figureFor, ruleFor } from "../../playbook/index.ts";
import type { Excerpt } from "../../review/index.ts";
import { ruleId } from "../../review/index.ts";
import { rankOf, standingAt } from "../answers/stance.ts";
import { weighRole, type Weighed } from "../roles/weigh.ts";
import type { Bearing, Insight } from "./advice.ts";
import { callsFor, idsOf, papersFor, proverOf, type Advising } from "./advising.ts";
import { rankFigure } from "./figures.ts";
import type { Point } from "./points.ts";
import { isCosmetic } from "../changes/issues.ts";

/** Has the model judge their changes together, against the whole contract. One that it passes over is put to it once more. */
export async function weigh(work: Advising): Promise<Failure | undefined> {
  const due = (): Point[] =>
    work.points.filter(({ id, issue }) => !isCosmetic(issue) && !work.round.insights[id]?.bearings);
  for (let tries = 0; tries < 2; tries++)
    for (const points of callsFor(due())) {
      const failure = await put(work, points);
      if (failure) return failure;
    }
  return due().length > 0 ? { kind: "invalid" } : undefined;
}

/** One call. Each change is gated and kept as it arrives, so a reply that breaks off loses only the rest. */
async function put(work: Advising, points: readonly Point[]): Promise<Failure | undefined> {
  const { excerpt, shown } = papersFor(work, points);
  const [taken, before] = [new Map<string, string>(), work.round.insights];
  function take({ changes }: { changes: (Weighed | null)[] }): void {
    for (const weighed of changes) {
      const [point, said] = [
        points.find(({ change }) => change.id === weighed?.id),
        JSON.stringify(weighed),
      ];
      if (!point || !weighed?.meaning.trim() || taken.get(point.id) === said) continue;
      taken.set(point.id, said);
      const insight = insightOf(work, point, weighed, excerpt);
      work.update({ insights: { ...work.round.insights, [point.id]: insight } });
    }
  }
  const reply = await work.ask(
    weighRole,
    {
      ...excerpt,
      parties: partiesFor(work.sides),
      instructions: work.retainer.instructions,
      guidance: work.playbook.guidance,
      rules: work.playbook.rules.map((rule, at) => ({
        id: ruleId(at),
        ...ruleFor(rule),
        priority: rule.priority,
        figure: figureFor(rule),
      })),
      changes: shown.map(({ change }) => change),
      decide: points.map(({ change }) => change.id),
      language: work.retainer.language,
    },
    take,
  );
  if (mayRestOnCutPrompt(reply)) work.update({ insights: before });
  if (reply.kind !== "value") return reply;
  take(reply.value);
  return undefined;
}

function insightOf(
  work: Advising,
  point: Point,
  weighed: Weighed,
  { paragraphs }: Excerpt,
): Insight {
  const quotes = weighed.evidence.map((one) => ({
    quote: one.quote,
    found: evidenceFor(work.contract.snapshot, paragraphs, one),
  }));
  const isKnown = (quote: string): boolean =>
    [...paragraphs.map(({ text }) => text), ...work.points.map(({ change }) => change.before)].some(
      (text) => foldKey(text).includes(foldKey(quote)),
    );
  const { prove, unverified } = proverOf(work);
  const bearings = bearingsOf(work, point, weighed);
  const [gravest] = bearings;
  const rule = gravest && work.playbook.rules[gravest.rule];
  return {
    meaning: prove(weighed.meaning),
    question: prove(weighed.question ?? "") || undefined,
    risk: weighed.risk,
    rule: gravest?.rule,
    standing: rule && standingAt(gravest.rank, rule),
    bearings,
    evidence: quotes.flatMap(({ found }) => found ?? []),
    worksWith: idsOf(work, weighed.worksWith ?? []).filter((id) => id !== point.id),
    unverified: [
      ...unverified(),
      ...quotes.flatMap(({ quote, found }) => (found || isKnown(quote) ? [] : quote)),
    ],
  };
}

/** Code may make their wording worse than the model said, and what we have conceded less. Never the reverse. */
function bearingsOf(work: Advising, point: Point, weighed: Weighed): Bearing[] {
  const { contract, changes, stances, playbook, retainer } = work;
  const stance = stances.get(point.id);
  const bearings = playbook.rules.flatMap((rule, at) => {
    const said = weighed.rules.find(({ id }) => id === ruleId(at));
    const measured = stance?.rule === at ? stance.standing : undefined;
    if (!said && !measured) return [];
    const last = rule.fallbacks?.length ?? 0;
    const isRank = (rank?: number | null): rank is number =>
      typeof rank === "number" && Number.isInteger(rank) && rank >= 0 && rank <= last;
    const given = (rank?: number | null): number[] =>
      said ? [isRank(rank) ? rank : last + 1] : [];

    const { figureBefore, figureAfter, clientAllows } = said ?? {};
    const blocks = [
      ...(figureAfter?.block ? [blockIndex(figureAfter.block)] : []),
      ...point.blocks,
    ];
    const theirs = figureAfter ? rankFigure(contract, rule, figureAfter.quote, blocks) : undefined;
    const ours = figureBefore
      ? rankFigure(understand(changes.before), rule, figureBefore, blocks)
      : undefined;
    const rank = Math.max(
      ...given(said?.after),
      theirs?.rank ?? 0,
      measured ? rankOf(measured, rule) : 0,
    );
    const conceded = Math.min(
      ...given(said?.before),
      ours?.rank ?? last,
      measured && stance ? stance.nextFallback - 1 : last,
    );
    const words = foldKey(clientAllows ?? "");
    const isAllowed = words !== "" && foldKey(retainer.instructions).includes(words);
    const bearing: Bearing = {
      ...{ rule: at, rank, limit: Math.min(conceded + 1, last), figure: theirs?.figure },
      allowedBy: isAllowed ? (clientAllows ?? undefined) : undefined,
    };
    return { bearing, gravity: rank > last ? Number.MAX_SAFE_INTEGER : rank };
  });
  return bearings.sort((a, b) => b.gravity - a.gravity).map(({ bearing }) => bearing);
}
