import type { Handled, Thread } from "../../core/document/markup.ts";
import { findThread } from "../../features/negotiate/answers/find-again.ts";
import { comment } from "../../features/negotiate/answers/respond.ts";
import type { Issue } from "../../features/negotiate/changes/issues.ts";
import { tickedOut } from "../../features/negotiate/outgoing-comments.ts";
import { answerTo } from "../../features/negotiate/round.ts";
import type { Negotiation } from "./negotiation.ts";

/** Writes to the other side on an issue, in their thread if one is given. */
export async function postReply(
  { round, returned, now, readAgain, answer, update }: Negotiation,
  issue: Issue,
  text: string,
  thread: Thread | undefined,
): Promise<Handled> {
  const { replies = [] } = answerTo(issue, round);
  // Recorded first, since it is just as much for them if it has to be pasted in by hand.
  answer(issue.id, (last) => ({ ...last, replies: [...new Set([...replies, text])] }));
  // It was given before and reopened, and is still there.
  const key = tickedOut(
    text,
    round,
    (thread && findThread(thread, round.received, now)?.remarks) ?? [],
  );
  if (key) update((last) => ({ ...last, ticks: { ...last.ticks, [key]: true } }));
  const handled = key ? "done" : await comment(returned, issue, text, thread);
  await readAgain();
  return handled;
}
