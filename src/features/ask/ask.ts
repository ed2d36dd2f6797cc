import { understand, type Contract } from "../../core/contract/contract.ts";
import { paragraphsOf, withContext } from "../../core/contract/retrieval/excerpt.ts";
import { languageOfQuery } from "../../core/contract/retrieval/find.ts";
import { headingsOf } from "../../core/contract/retrieval/outline.ts";
import type { Passage } from "../../core/contract/retrieval/passages.ts";
import type { Block, Snapshot } from "../../core/document/snapshot.ts";
import { sentOf } from "../../core/source/sent.ts";
import type { Source } from "../../core/source/source.ts";
import { recording } from "../../model/calls.ts";
import type { Embed } from "../../model/embed.ts";
import { fitsWhole, MOST_TURNS } from "../../model/fields.ts";
import { failureKey, mayRestOnCutPrompt, type Outcome } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { gather } from "../sources/index.ts";
import type { Answer, Sentence } from "./answer.ts";
import { foundClause, keyFactsOf } from "./found.ts";
import { answerGate, type Passed } from "./gate-answer.ts";
import { citationsOf, fetched, passageOfBlocks, passagesAround, unread } from "./reading.ts";
import { askRole, type AskInput, type AskOutput } from "./roles/ask.ts";
import { screen } from "./screen.ts";
import { search, type Searching } from "./search.ts";
import { blocksCitedIn, saidIn, type Turn } from "./turns.ts";

export interface Question {
  readonly snapshot: Snapshot;
  readonly question: string;
  /** The paragraphs that it is about. Nothing is sent but these, with what they define and cite. */
  readonly within?: readonly Block[];
  /** True where the lawyer lets the model read the whole contract. */
  readonly withContext?: boolean;
  /** The party that we act for. */
  readonly client?: string;
  /** The questions that this one follows up, the latest last. */
  readonly earlier?: readonly Turn[];
  readonly embed?: Embed;
  readonly sources?: readonly Source[];
}

export interface Asking extends Searching {
  /** Gets all the sentences that have passed so far. */
  readonly onSentences?: (sentences: readonly Sentence[]) => void;
}

const MOST_FETCHES = 2;
const SHOWN_CLAUSES = 5;

export async function ask(asked: Question, run: RunRole, asking: Asking = {}): Promise<Answer> {
  const { snapshot, question, within, embed, earlier = [] } = asked;
  const kind = screen(question);
  if (kind !== "clauses" && kind !== "overview")
    return { sentences: [], clauses: [], status: "declined", declined: kind };
  const contract = understand(snapshot);
  const { extracts, failure } = within
    ? { extracts: [], failure: undefined }
    : await search(contract, question, embed, asking);
  const facts = kind === "overview" && !within ? keyFactsOf(contract) : undefined;
  const given = [
    ...(within?.map(({ id }) => id) ?? []),
    ...(facts?.flatMap(({ evidence }) => evidence.map(({ block }) => block)) ?? []),
    ...earlier
      .slice(-MOST_TURNS)
      .flatMap((turn) => blocksCitedIn(turn, snapshot).map(({ id }) => id)),
  ];
  const passages = [passageOfBlocks(contract, given), ...passagesAround(extracts)];
  const sources = await gather(
    asked.sources,
    [question, ...earlier.slice(-MOST_TURNS).map((turn) => turn.question)],
    recording(run, [], asking.signal),
  );
  const answer = await answerFrom(passages, contract, { ...asked, sources }, run, asking);
  const found = {
    clauses: extracts.slice(0, SHOWN_CLAUSES).map((extract) => foundClause(contract, extract)),
    embeddingFailure: failure && failureKey(failure),
  };
  const papers = sources.map(({ name, isKnown, excerpt }) => ({ name, isKnown, excerpt }));
  if (answer.failure !== "off")
    return { ...found, ...answer, ...(papers.length > 0 && { sources: papers }) };
  if (facts) return { sentences: [], clauses: [], status: "answered", facts };
  return within || extracts.length > 0
    ? { ...found, ...answer, read: undefined }
    : { ...found, sentences: [], status: "not-in-document" };
}

/** The model may ask twice for more of the contract, and may once mend an answer that the gate cut short. */
async function answerFrom(
  found: readonly Passage[],
  contract: Contract,
  { question, within, client, earlier = [], withContext: mayReadAll, sources }: Question,
  run: RunRole,
  asking: Asking,
): Promise<Omit<Answer, "clauses">> {
  const passages = [...found];
  let sentBackFor: string | undefined;
  for (let fetches = 0; ;) {
    const lines =
      mayReadAll && fitsWhole(contract) ? contract.lines : withContext(contract, passages);
    const outline = unread(contract, lines);
    const mayReadMore = outline.length > 0 && !within && fetches < MOST_FETCHES;
    const input = askRole.input.safeParse({
      question,
      clauses: paragraphsOf(contract, lines),
      outline: headingsOf(outline),
      sources: sentOf(sources),
      mayReadMore,
      selected: within?.map(({ id }) => id),
      weActFor: client || undefined,
      earlier: earlier.length > 0 ? earlier.slice(-MOST_TURNS).map(saidIn) : undefined,
      objection: sentBackFor,
      language: languageOfQuery(question, contract),
    });
    if (!input.success) return { sentences: [], status: "failed", failure: "too-long" };

    const { reply, passed } = await askOnce(
      input.data,
      answerGate(input.data, contract, sources),
      run,
      asking,
    );
    const { objection, ...shown } = passed;
    const read = outline.length === 0 ? ("all" as const) : citationsOf(contract, lines);
    if (reply.kind !== "value" && mayRestOnCutPrompt(reply))
      return { sentences: [], status: "failed", failure: failureKey(reply) };
    if (objection !== undefined && sentBackFor === undefined && !asking.signal?.aborted) {
      sentBackFor = objection;
      continue;
    }
    if (objection !== undefined)
      return { ...shown, read, status: shown.sentences.length > 0 ? "answered" : "failed" };
    if (reply.kind !== "value")
      return { ...shown, read, status: "failed", failure: failureKey(reply) };

    const { status, need, needsContract, declined } = reply.value;
    if (status === "declined") return { sentences: [], status, declined: declined ?? "unrelated" };
    if (status === "answered" && shown.sentences.length === 0)
      return { sentences: [], status: "failed", failure: "invalid" };
    const more = status === "needs-more" && mayReadMore ? fetched(outline, need ?? []) : [];
    if (more.length === 0) {
      const wantsAll = needsContract === true || status === "needs-more";
      return {
        ...shown,
        status,
        read,
        needsContract: wantsAll && read !== "all" && fitsWhole(contract),
      };
    }
    passages.push(...more);
    fetches++;
  }
}

/** One call, which is stopped at the first sentence that fails, since nothing after it will be shown. */
async function askOnce(
  input: AskInput,
  gate: (reply: AskOutput) => Passed,
  run: RunRole,
  { signal, onSentences }: Asking,
): Promise<{ reply: Outcome<AskOutput>; passed: Passed }> {
  const stop = new AbortController();
  const abort = (): void => {
    stop.abort();
  };
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  let passed: Passed = { sentences: [] };
  function pass(soFar: AskOutput, isWhole = false): void {
    if (passed.cutShort || soFar.status === "declined") return;
    const gated = gate(soFar);
    // Not every server keeps to the schema's order, so a figure's working may be still to come.
    const mayPass =
      !isWhole && !soFar.workings && ["value", "working"].includes(gated.cutShort ?? "");
    passed = mayPass ? { sentences: gated.sentences } : gated;
    onSentences?.(passed.sentences);
    if (passed.cutShort) abort();
  }
  const reply = await run(askRole, input, stop.signal, onSentences && pass);
  signal?.removeEventListener("abort", abort);
  if (reply.kind === "value") pass(reply.value, true);
  return { reply, passed };
}
