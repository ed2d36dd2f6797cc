import type { Markup } from "../../core/document/markup.ts";
import type { AdviceOptions } from "../../features/negotiate/advice/advising.ts";
import { answersGiven } from "../../features/negotiate/advice/points.ts";
import { isNoteStale } from "../../features/negotiate/advice/write-back.ts";
import { decisionOn, untrackedStatus } from "../../features/negotiate/answers/status.ts";
import {
  changesIn,
  type Changes,
  type Exchange,
} from "../../features/negotiate/changes/changes.ts";
import { differencesIn, type Differences } from "../../features/negotiate/differences.ts";
import { historyOf } from "../../features/negotiate/history/history-of.ts";
import type { History } from "../../features/negotiate/history/history.ts";
import { advise, analyseRound, type RoundAnalysis } from "../../features/negotiate/index.ts";
import { lastCheck, type LastCheck } from "../../features/negotiate/last-check.ts";
import { writtenIn, type Decision, type Round } from "../../features/negotiate/round.ts";
import { cleanCopy, redlineCopy, type Copy } from "../../hosts/docx/clean/clean.ts";
import type { ComparedFile } from "../../hosts/docx/compare/compare.ts";
import { compareWithMarkups } from "../../hosts/docx/compare/markups.ts";
import { openDocx } from "../../hosts/docx/docx-file.ts";
import { DocxHost } from "../../hosts/docx/docx-host.ts";
import { markupOf } from "../../hosts/docx/docx-markup.ts";
import { recording, type Call } from "../../model/calls.ts";
import type { Failure } from "../../model/outcome.ts";
import type { RunRole } from "../../model/role.ts";
import { oursSoFar, outgoingOf, sentFor, type SavedRound } from "./saved-round.ts";

export { draftCounter } from "../../features/negotiate/answers/counter.ts";
export { counterInCode } from "../../features/negotiate/answers/stance.ts";
export { editsRestoring } from "../../features/negotiate/answers/take-back.ts";
export { issuesReport } from "../../features/negotiate/issues-report.ts";
export { isSameRound, roundAfter } from "./saved-round.ts";
export { historyOf };

/** @throws UnreadableDocument */
export const markupOfFile = async (bytes: Uint8Array): Promise<Markup> =>
  markupOf(await DocxHost.open(bytes)).read();

/** @throws UnreadableDocument */
export async function tryOpening(bytes: Uint8Array): Promise<void> {
  await openDocx(bytes);
}

export const isOtherContract = (exchange: Exchange): boolean => changesIn(exchange).isOtherContract;

/** What the round before offers to one that starts from `now`. */
export const handedOn = (before: SavedRound, now: Markup): Pick<Round, "ours" | "sent"> => ({
  ours: oursSoFar(before),
  sent: sentFor(before, now),
});

/** It takes a round field by field, so that an answer or a note does not set it off again. */
export function analyse(
  received: Round["received"],
  sent: Round["sent"],
  ours: Round["ours"],
  unanswered: Round["unanswered"],
  standing: Round["standing"],
  side: Round["side"],
  past: Round["history"],
): RoundAnalysis & { readonly history: History } {
  const analysis = analyseRound({ received, sent, ours, unanswered, standing }, side);
  const arrived = { received, sent, standing, history: past, ours: [], answers: {}, insights: {} };
  return { ...analysis, history: historyOf(arrived, analysis.changes, received) };
}

/** What the document shows of our answers. */
export interface Progress {
  readonly now: Markup;
  /** One for each issue, and one for each untracked change. */
  readonly decisions: readonly (Decision | undefined)[];
  readonly statuses: readonly ReturnType<typeof untrackedStatus>[];
  readonly given: ReturnType<typeof answersGiven>;
  readonly isNoteStale: boolean;
}

export function progressOf(round: Round, changes: Changes, now: Markup): Progress {
  const given = answersGiven(round, changes, now);
  return {
    ...{ now, given, isNoteStale: isNoteStale(round, given, now) },
    decisions: changes.issues.map((issue) => decisionOn(issue, round, now)),
    statuses: changes.untracked.map((change) => untrackedStatus(change, round, now)),
  };
}

export async function adviseOn(
  round: Round,
  analysis: RoundAnalysis,
  now: Markup,
  run: RunRole,
  { signal, ...options }: AdviceOptions & { readonly signal: AbortSignal },
): Promise<{ readonly failure?: Failure; readonly calls: readonly Call[] }> {
  const calls: Call[] = [];
  const { failure } = await advise(round, analysis, recording(run, calls, signal), options, now);
  return { failure, calls };
}

const contentOf = ({ pieces, threads }: Markup): string =>
  JSON.stringify([pieces, threads.map(({ id, remarks }) => [id, remarks])]);

export const readAlike = (a: Markup, b: Markup): boolean => contentOf(a) === contentOf(b);

export const checkLast = (
  markup: Markup,
  round: Round,
  changes: Changes,
): LastCheck & { readonly markup: Markup } => ({
  ...lastCheck(markup, round, changes, writtenIn(round)),
  markup,
});

export async function copiesOf(
  bytes: Uint8Array,
  working: Markup,
  leftOut: Parameters<typeof redlineCopy>[1],
): Promise<{ readonly redline: Copy; readonly clean: Copy } & Pick<SavedRound, "outgoing">> {
  const [redline, clean] = [await redlineCopy(bytes, leftOut), await cleanCopy(bytes)];
  return { redline, clean, outgoing: outgoingOf(await markupOfFile(redline.bytes), working) };
}

export interface Compared extends ComparedFile {
  readonly redline: Markup;
  readonly differences: readonly Differences[];
}

export async function compare(
  old: Uint8Array,
  fresh: Uint8Array,
  author: string,
): Promise<Compared> {
  const { earlier, ...file } = await compareWithMarkups(old, fresh, author);
  return { ...file, differences: differencesIn(file.redline, earlier, author) };
}
