import { findClauses } from "../../../core/contract/clauses/find-clauses.ts";
import { understand, type Contract } from "../../../core/contract/contract.ts";
import { lineOf, type Line } from "../../../core/contract/lines.ts";
import { placeOf, quoteOf, type Mention } from "../../../core/contract/mention.ts";
import { findCitations } from "../../../core/contract/references/citations.ts";
import { paragraphsOf } from "../../../core/contract/retrieval/excerpt.ts";
import {
  headingsOf,
  outlineBeside,
  type OutlinePart,
} from "../../../core/contract/retrieval/outline.ts";
import { lengthOf, type Passage } from "../../../core/contract/retrieval/passages.ts";
import { indexOf } from "../../../core/contract/retrieval/search.ts";
import type { Place } from "../../../core/document/snapshot.ts";
import { groupBy } from "../../../core/group-by.ts";
import { TOPICS, type Topic } from "../../../core/language/deal/deal-words.ts";
import { topicCues } from "../../../core/language/deal/deal.ts";
import { languageOf } from "../../../core/language/script.ts";
import { groundedSentences } from "../../../core/proposal/gates/prose.ts";
import { readSourceBlockId, sentOf } from "../../../core/source/sent.ts";
import { plain } from "../../../core/text/plain.ts";
import { fitsWhole } from "../../../model/fields.ts";
import { unavailable, type Outcome } from "../../../model/outcome.ts";
import type { RunRole } from "../../../model/role.ts";
import { withGathered, type EditRequest } from "../request.ts";
import { planRole, type PlanOutput } from "../roles/plan.ts";
import { mentionsOfWords } from "./mentioning.ts";

/** Paragraphs of one clause that the drafter will be given. */
export interface PlanItem {
  /** The place of the first in the snapshot. */
  readonly index: number;
  readonly lines: readonly Line[];
  /** In a global edit, the words that brought it into the plan. */
  readonly mention?: Place;
}

export interface EditPlan {
  readonly request: EditRequest;
  readonly kind: PlanOutput["intent"];
  readonly summary: string;
  /** What may be changed. */
  readonly items: readonly PlanItem[];
  /** The ids of other paragraphs that the drafter should read. */
  readonly reads?: readonly string[];
  /** True if the planner says that it needs to read the whole contract. */
  readonly needsContract?: boolean;
  /** In a global edit, the words whose every paragraph is among the items. */
  readonly words: readonly string[];
  /** True where it brings one language into line with the other, which is then left alone. */
  readonly isTwin?: boolean;
  /** Of a new clause. */
  readonly heading: string;
}

const MOST_PASSAGES = 8;
const MOST_CHARACTERS = 16_000;
const MOST_LINES = 300;
const QUOTATION = /(?<=")[^"]+(?="(?!\p{L}))|(?<=“)[^”]+|(?<=«)[^»]+/u;

function topicOf(text: string): Topic | undefined {
  const [cues, lower] = [topicCues(languageOf(text)), plain(text).toLowerCase()];
  return TOPICS.find((topic) => cues[topic].test(lower));
}

/** Has the model classify a request and choose its clauses. Nothing is drafted. */
export async function planEdit(
  asked: EditRequest,
  run: RunRole,
  signal?: AbortSignal,
): Promise<Outcome<EditPlan>> {
  const request = await withGathered(asked, run, signal);
  const { snapshot, instruction, language, withContext, client } = request;
  const contract = understand(snapshot);
  const isWhole = withContext === true && fitsWhole(contract);
  const passages = isWhole ? indexOf(contract).passages : passagesFor(contract, instruction);
  const found = passages.flatMap(({ lines }) => lines);
  const outline = outlineBeside(contract, passages);
  const input = planRole.input.safeParse({
    instruction,
    clauses: paragraphsOf(contract, found),
    outline: headingsOf(outline),
    sources: sentOf(request.sources),
    weActFor: client || undefined,
    language,
  });
  if (!input.success) return unavailable("too-long");
  const reply = await run(planRole, input.data, signal);
  if (reply.kind !== "value") return reply;

  const { intent: kind, blocks, read, needsContract, heading, summary } = reply.value;
  const picked = (kind === "question" ? [] : (blocks ?? []))
    .filter((id) => !readSourceBlockId(id))
    .map((id) => linesUnder(id, contract, found, outline));
  // A plan that rests on a paragraph that the model was never shown is not one to trim.
  if (picked.some((lines) => lines.length === 0)) return { kind: "invalid" };
  const named = [...(reply.value.words ?? []), ...(QUOTATION.exec(instruction) ?? [])];
  const words =
    kind === "global-edit"
      ? [...new Set(named)].filter((word) => mentionsOfWords(contract, [word]).length > 0)
      : [];
  const sources = [instruction, ...input.data.clauses.map(({ text }) => text)];
  const plan: EditPlan = {
    request,
    kind,
    summary: groundedSentences(summary ?? "", sources, contract, request.sources),
    items: itemsOf(contract, picked.flat(), mentionsOfWords(contract, words)),
    reads: (read ?? []).flatMap((id) =>
      linesUnder(id, contract, found, outline).map(({ block }) => block.id),
    ),
    needsContract: needsContract === true && outline.length > 0 && fitsWhole(contract),
    words,
    heading: kind === "new-clause" ? (heading?.replace(/\s+/g, " ").trim() ?? "") : "",
  };
  return { kind: "value", value: plan };
}

/** The clauses that the request cites by number, which search cannot find, and then the best hits. */
function passagesFor(contract: Contract, instruction: string): Passage[] {
  const index = indexOf(contract);
  const cited = new Set(
    findCitations(lineOf(instruction, languageOf(instruction)), 0)
      .flatMap(({ word, number }) => {
        const named = findClauses(contract.snapshot, `${word} ${quoteOf(number)}`);
        return named.length > 0 ? named : findClauses(contract.snapshot, quoteOf(number));
      })
      .flatMap(({ lines }) => lines),
  );
  const hits = index.search({ text: instruction, topic: topicOf(instruction) });
  const passages = new Set([
    ...index.passages.filter(({ lines }) => lines.some((line) => cited.has(line))),
    ...hits.slice(0, MOST_PASSAGES).map(({ passage }) => passage),
  ]);
  let [characters, count] = [0, 0];
  return [...passages].filter(({ lines }, at) => {
    [characters, count] = [characters + lengthOf(lines), count + lines.length];
    return at === 0 || (characters <= MOST_CHARACTERS && count <= MOST_LINES);
  });
}

/** A clause's first paragraph stands for all of it, so that a deletion leaves no sub-clause behind. */
function linesUnder(
  id: string,
  { clauseOf }: Contract,
  found: readonly Line[],
  outline: readonly OutlinePart[],
): Line[] {
  const part = outline.find(({ block }) => block === id);
  const lines = [
    ...found.filter(({ block }) => block.id === id),
    ...(part?.passages.flatMap((passage) => passage.lines) ?? []),
  ];
  return lines.flatMap((line) => {
    const clause = clauseOf.get(line);
    return clause?.marker.line === line ? clause.lines : line;
  });
}

function itemsOf(
  { clauseOf }: Contract,
  picked: readonly Line[],
  mentions: readonly Mention[],
): PlanItem[] {
  const lines = [...picked, ...mentions.map(({ line }) => line)];
  const byBlock = groupBy(mentions.map(placeOf), ({ index }) => index);
  // The model is given whole paragraphs, so one line stands for each.
  const inOrder = lines.toSorted((a, b) => a.order - b.order);
  const firsts = inOrder.filter((line, at) => line.block !== inOrder[at - 1]?.block);
  return Array.from(groupBy(firsts, (line) => clauseOf.get(line) ?? line).values(), (own) => ({
    index: own[0]?.index ?? 0,
    lines: own,
    mention: own.flatMap(({ index }) => byBlock.get(index) ?? [])[0],
  }));
}
