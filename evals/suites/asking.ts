import { ask, type Answer } from "../../src/features/ask/index.ts";
import { typed } from "../../tests/support/typed.ts";
import { contractText, type Case } from "../cases.ts";
import { keeping, listIn, readLeniently, says, type Mark, type Trial } from "../suite.ts";

interface Observation {
  readonly replies: readonly string[];
  readonly answer: Answer;
}

export function askTrial(one: Case<"answerable"> | Case<"unanswerable">): Trial<Observation> {
  const snapshot = typed(contractText(one.contract));
  const at = (places: readonly string[]) =>
    snapshot.blocks.filter(({ text }) => places.some((place) => text.includes(place)));

  /** Where the contract has no answer, either way of saying so is right. */
  function markOf(status: unknown, sentences: readonly { text: unknown; blocks: unknown }[]): Mark {
    const abstains = status === "not-in-document" || status === "needs-more";
    if (!abstains && status !== "answered") return "none";
    if ("expect" in one) return abstains ? "right" : "wrong";
    if (abstains) return status === "needs-more" ? "none" : "wrong";
    const isCited = sentences.some(
      ({ blocks }) => Array.isArray(blocks) && blocks.includes(at([one.place])[0]?.id),
    );
    const text = sentences.map((sentence) => String(sentence.text)).join(" ");
    return isCited && one.has.every((words) => says(text, words)) ? "right" : "wrong";
  }

  return {
    id: one.id,
    async observe({ runWith }) {
      const replies: string[] = [];
      const within = "select" in one && one.select ? at(one.select) : undefined;
      return {
        replies,
        answer: await ask({ snapshot, question: one.question, within }, runWith(keeping(replies))),
      };
    },
    score({ replies, answer }) {
      const last = readLeniently(replies.at(-1));
      const shown = answer.sentences.map(({ text, citations }) => ({
        text,
        blocks: citations.map(({ block }) => block),
      }));
      return {
        before: markOf(
          last.status,
          listIn(last.sentences).map(({ text, blocks }) => ({ text, blocks })),
        ),
        after: markOf(answer.status, shown),
      };
    },
  };
}
