import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import { understand, type Contract } from "../../core/contract/contract.ts";
import type { Line } from "../../core/contract/lines.ts";
import { excerptOf, withContext, type SentClause } from "../../core/contract/retrieval/excerpt.ts";
import type { Extract } from "../../core/contract/retrieval/extracts.ts";
import { languageOfQuery } from "../../core/contract/retrieval/find.ts";
import { outlineBeside } from "../../core/contract/retrieval/outline.ts";
import { lengthOf, type Passage } from "../../core/contract/retrieval/passages.ts";
import { indexOf } from "../../core/contract/retrieval/search.ts";
import { blockIndex, type Block, type Snapshot } from "../../core/document/snapshot.ts";
import type { Declined } from "../../core/language/asking/asking-words.ts";
import type { LanguageCode } from "../../core/language/language.ts";
import { faultIn, type SentenceFault } from "../../core/proposal/gates/sentences.ts";
import type { Embed } from "../../model/embed.ts";
import { failureKey, type Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { foundClause, keyFactsOf, type FoundClause, type KeyFact } from "./found.ts";
import { askRole, MOST_HEADINGS, type AskOutput } from "./roles/ask.ts";
import { screen } from "./screen.ts";
import { search } from "./search.ts";

export interface Question {
  readonly snapshot: Snapshot;
  readonly question: string;
  /** Keeps the answer to these paragraphs, with what they define and cite. Nothing more is fetched. */
  readonly within?: readonly Block[];
  readonly embed?: Embed;
}

export interface Sentence {
  readonly text: string;
  readonly citations: readonly { readonly block: string; readonly clause: string }[];
}

export interface Answer {
  readonly status: "answered" | "not-in-document" | "needs-more" | "declined" | "failed";
  readonly sentences: readonly Sentence[];
  /** The search's best, for the lawyer to read whatever the model said. */
  readonly clauses: readonly FoundClause[];
  /** In place of sentences, for a question about the whole document. */
  readonly facts?: readonly KeyFact[];
  readonly declined?: Declined;
  /** Why the answer stops where it does. */
  readonly cutShort?: SentenceFault;
  readonly failure?: ReturnType<typeof failureKey>;
  /** Set if the search had to go by words alone. */
  readonly embeddingFailure?: ReturnType<typeof failureKey>;
}

export interface Asking {
  readonly signal?: AbortSignal;
  /** Gets all the sentences that have passed so far. */
  readonly onSentences?: (sentences: readonly Sentence[]) => void;
}

const MOST_EXTRACTS = 8;
const MOST_LENGTH = 8000;
const MOST_FETCHES = 2;
const MOST_PARTS = 3;
const SHOWN_CLAUSES = 5;

export async function ask(
  { snapshot, question, within, embed }: Question,
  run: RunRole,
  asking: Asking = {},
): Promise<Answer> {
  const nothing = { sentences: [], clauses: [] };
  const kind = screen(question);
  if (kind !== "clauses" && kind !== "overview")
    return { ...nothing, status: "declined", declined: kind };
  const contract = understand(snapshot);
  if (kind === "overview" && !within)
    return { ...nothing, status: "answered", facts: keyFactsOf(contract) };

  const { extracts, failure } = within
    ? { extracts: [], failure: undefined }
    : await search(contract, question, embed, asking.signal);
  const found = {
    sentences: [],
    clauses: extracts.slice(0, SHOWN_CLAUSES).map((extract) => foundClause(contract, extract)),
    embeddingFailure: failure && failureKey(failure),
  };
  const passages = within
    ? [
        {
          heading: "",
          leadIns: [],
          lines: contract.lines.filter(({ block }) => within.includes(block)),
        },
      ]
    : passagesAround(extracts);
  if (!passages.some(({ lines }) => lines.length > 0))
    return { ...found, status: "not-in-document" };

  const language = languageOfQuery(question, contract);
  for (let fetches = 0; ; fetches++) {
    const lines = withContext(contract, passages);
    const outline = outlineBeside(contract, sentWhole(contract, lines)).slice(0, MOST_HEADINGS);
    const input = askRole.input.safeParse({
      question,
      clauses: excerptOf(contract, lines),
      outline: outline.map(({ block, heading }) => ({ block, heading })),
      language,
    });
    if (!input.success) return { ...found, status: "failed", failure: "too-long" };

    const gate = sentenceGate(contract, input.data.clauses, language, asking);
    const reply = await run(askRole, input.data, gate.signal, asking.onSentences && gate.pass);
    if (reply.kind === "value") gate.pass(reply.value);
    if (gate.passed().cutShort || reply.kind !== "value" || reply.value.status === "answered")
      return { ...found, ...ending(gate.passed(), reply.kind === "value" ? undefined : reply) };

    const { status, need } = reply.value;
    const wanted = outline.filter(({ block }) => need?.includes(block)).slice(0, MOST_PARTS);
    if (status === "not-in-document" || within || wanted.length === 0 || fetches === MOST_FETCHES)
      return { ...found, status };
    passages.push(...wanted.flatMap((part) => part.passages));
  }
}

/** An exception often stands in the next sub-clause, so the best hits come with their whole clauses. */
function passagesAround(extracts: readonly Extract[]): Passage[] {
  let room = MOST_LENGTH;
  const taken = new Set<Passage>();
  return extracts
    .slice(0, MOST_EXTRACTS)
    .flatMap(({ passage, sentences, leadIn }, rank): Passage | [] => {
      if (taken.has(passage)) return [];
      const own = [...new Set([...(leadIn ? [leadIn] : []), ...sentences.map(({ line }) => line)])];
      const lines = rank < MOST_PARTS && lengthOf(passage.lines) <= room ? passage.lines : own;
      if (rank > 0 && lengthOf(lines) > room) return [];
      room -= lengthOf(lines);
      if (lines === passage.lines) taken.add(passage);
      return { ...passage, lines };
    });
}

function sentWhole(contract: Contract, lines: readonly Line[]): Passage[] {
  const sent = new Set(lines);
  return indexOf(contract).passages.filter((passage) =>
    passage.lines.every((line) => sent.has(line)),
  );
}

type Passed = Pick<Answer, "sentences" | "cutShort">;

interface Gate {
  /** Aborts at the first sentence that fails, since nothing after it will be shown. */
  readonly signal: AbortSignal;
  readonly pass: (soFar: AskOutput) => void;
  readonly passed: () => Passed;
}

function sentenceGate(
  contract: Contract,
  sent: readonly SentClause[],
  language: LanguageCode,
  { signal, onSentences }: Asking,
): Gate {
  const stop = new AbortController();
  let passed: Passed = { sentences: [] };
  if (signal?.aborted) stop.abort();
  signal?.addEventListener(
    "abort",
    () => {
      stop.abort();
    },
    { once: true },
  );
  return {
    signal: stop.signal,
    passed: () => passed,
    pass({ status, sentences: claims }) {
      if (passed.cutShort) return;
      const sentences: Sentence[] = [];
      let cutShort: SentenceFault | undefined;
      for (const claim of status === "answered" ? claims : []) {
        if ((cutShort = faultIn(claim, sent, contract, language))) break;
        const citations = [...new Set(claim.blocks)].map((block) => ({
          block,
          clause: addressAt(contract.snapshot, blockIndex(block)),
        }));
        sentences.push({ text: claim.text.trim(), citations });
      }
      passed = { sentences, cutShort };
      onSentences?.(sentences);
      if (cutShort) stop.abort();
    },
  };
}

function ending(
  passed: Passed,
  failure: Failure | undefined,
): Passed & Pick<Answer, "status" | "failure"> {
  if (passed.cutShort)
    return { ...passed, status: passed.sentences.length > 0 ? "answered" : "failed" };
  if (failure) return { ...passed, status: "failed", failure: failureKey(failure) };
  return passed.sentences.length > 0
    ? { ...passed, status: "answered" }
    : { ...passed, status: "failed", failure: "invalid" };
}
