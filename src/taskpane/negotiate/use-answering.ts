import { useState } from "react";
import type { Handled } from "../../core/document/markup.ts";
import type { Draft } from "../../features/negotiate/advice/advice.ts";
import { reopen } from "../../features/negotiate/answers/reopen.ts";
import { accept, reject } from "../../features/negotiate/answers/respond.ts";
import { decisionOn, repliesTo } from "../../features/negotiate/answers/status.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { ticksAgainst } from "../../features/negotiate/outgoing-comments.ts";
import { answerTo, type Decision } from "../../features/negotiate/round.ts";
import { translator } from "../../locales/translator.ts";
import { takeCardBack } from "../cards/apply-cards.ts";
import type { Deck } from "../cards/use-deck.ts";
import { useJob } from "../shell/jobs.ts";
import { useWorkspace } from "../shell/store.ts";
import { worker } from "../worker/worker.ts";
import { ANSWERING, type Negotiation } from "./negotiation.ts";
import { postReply } from "./post-reply.ts";

type Verdict = "accepted" | "rejected";

export interface Answering {
  readonly isBusy: boolean;
  /** What went wrong, and the decision that the lawyer may then make by hand. */
  readonly trouble?: {
    readonly handled: Exclude<Handled, "done"> | "not-there";
    readonly decision?: Decision;
  };
  /** What became of a reply that reopening could not take out. */
  readonly leftReply?: "reply" | "sharedReply";
  /** Records a decision that needs nothing written. */
  readonly decide: (made: Decision | undefined) => void;
  readonly settle: (made: Verdict) => void;
  /** Writes a drafted answer other than a counter, with its comment unless that is empty. */
  readonly give: (answer: Draft["answer"], comment: string) => void;
  readonly confirm: (made: Decision) => void;
  /** Takes back what can be of an answer. An acceptance leaves no revision, and so stays until another answer is written. */
  readonly takeBack: (decision: Decision) => void;
}

/** @param drafted The drafted counter's card, which may have edits outside the issue's own paragraphs. */
export function useAnswering(
  issue: Issue,
  negotiation: Negotiation,
  drafted: Deck,
  onDecided: () => void,
): Answering {
  const { round, returned, changes, answer, update, readAgain } = negotiation;
  const [workspace, job] = [useWorkspace(), useJob(`${ANSWERING}.${issue.id}`)];
  const [trouble, setTrouble] = useState<Answering["trouble"]>();
  const [leftReply, setLeftReply] = useState<Answering["leftReply"]>();

  function decide(made: Decision | undefined): void {
    answer(issue.id, (last) => ({ ...answerTo(issue, round), ...last, decision: made }));
    setTrouble(undefined);
    onDecided();
  }
  async function write(made: Verdict): Promise<boolean> {
    const { snapshot } = round.received;
    const text = snapshot.blocks[issue.place.block]?.text ?? "";
    const language = await worker.contract.languageOf(snapshot, text);
    const refusal = translator(language)("negotiate.formatRejected");
    if (made === "rejected" && issue.kind === "format")
      update((last) => ({ ...last, written: [...(last.written ?? []), refusal] }));
    const handled = await (made === "accepted"
      ? accept(returned, issue)
      : reject(returned, issue, refusal));
    await readAgain();
    if (handled === "done") decide(made);
    else setTrouble({ handled, decision: made });
    return handled === "done";
  }
  async function say(comment: string): Promise<boolean> {
    const handled =
      comment === "" ? "done" : await postReply(negotiation, issue, comment, issue.threads.at(-1));
    if (handled === "done") setLeftReply(undefined);
    else setTrouble({ handled });
    return handled === "done";
  }
  async function withdraw(): Promise<Handled> {
    const card = drafted.cards.find(({ status }) => status === "applied");
    const saved = card && (await takeCardBack(workspace, card));
    if (saved) drafted.update(saved);
    return saved?.takenBack === "done" ? "done" : reopen(returned, round, changes, issue);
  }

  return {
    ...{ isBusy: job.isRunning, trouble, leftReply, decide },
    settle(made) {
      job.start(async () => {
        await write(made);
      });
    },
    give(given, comment) {
      job.start(async () => {
        // Accepting may take away the words that their comment hangs from.
        if (given === "reject") {
          if (await write("rejected")) await say(comment);
        } else if ((await say(comment)) && given === "accept") await write("accepted");
      });
    },
    // Her word tells accepting from rejecting where nothing else can, but the document must show one of them.
    confirm(made) {
      job.start(async () => {
        const claimed = { ...round, answers: { [issue.id]: { decision: made } } };
        if (decisionOn(issue, claimed, await readAgain())) decide(made);
        else setTrouble({ handled: "not-there", decision: made });
      });
    },
    takeBack(decision) {
      if (decision === "parked" || decision === "noted") {
        decide(undefined);
        return;
      }
      job.start(async () => {
        const handled =
          decision === "rejected" || decision === "countered" ? await withdraw() : "done";
        const now = await readAgain();
        if (handled !== "done") {
          setTrouble({ handled });
          return;
        }
        const replies = repliesTo(issue, round, now);
        const ticks = ticksAgainst(replies, now);
        update((last) => ({ ...last, ticks: { ...last.ticks, ...ticks } }));
        const isShared = Object.keys(ticks).length < replies.length;
        setLeftReply(isShared ? "sharedReply" : replies.length > 0 ? "reply" : undefined);
        if (decision !== "accepted") decide(undefined);
      });
    },
  };
}
