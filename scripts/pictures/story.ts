import { advising } from "../../tests/support/advice.ts";
import { quoting, type Asked } from "../../tests/support/review.ts";

interface Change {
  quote: string;
  replacement: string;
}

interface Verdict {
  status: "meets" | "fallback" | "unacceptable";
  fallback?: number;
  quote?: string;
  replacement?: string;
  advice?: string;
}

/** What the lawyer, the model and the other side say about one language's sample. */
export interface Story {
  us: string;
  them: string;
  client: string;
  instructions: string;
  /** Where the picture of the whole window begins. */
  heading: string;
  overview: string;
  leftAlone: string;
  /** By the title of the playbook's rule. On any other rule the contract is silent. */
  verdicts: Record<string, Verdict>;
  edit: Change & { instruction: string; reason: string };
  /** What the other side changes with tracking on, and with it off. */
  tracked: Change;
  untracked: Change;
  meaning: { tracked: string; untracked: string };
  counter: Change & { reason: string; comment: string };
}

/** The replies of a model that follows the story. */
export function scriptOf({ verdicts, edit, untracked, meaning, counter, ...story }: Story) {
  const isUntracked = ({ after }: { after: string }) => after.includes(untracked.replacement);
  return {
    review(asked: Asked) {
      const { quote, replacement, ...verdict } = verdicts[asked.rule.title] ?? {
        status: "missing",
      };
      const evidence = quote ? [quoting(asked, quote)] : [];
      return {
        ...verdict,
        evidence,
        priority: replacement ? "high" : "medium",
        edits: replacement ? [{ ...evidence[0], replacement }] : [],
      };
    },
    summary: () => ({
      overview: story.overview,
      recommendation: "do-not-sign",
      leftAlone: story.leftAlone,
      points: [],
      escalations: [],
      questions: [],
      notes: [],
    }),
    edit: (asked: Asked) => ({
      edits: [
        { ...quoting(asked, edit.quote), replacement: edit.replacement, reason: edit.reason },
      ],
    }),
    ...advising({
      weigh: (change) => ({
        meaning: isUntracked(change) ? meaning.untracked : meaning.tracked,
        risk: "high",
      }),
      answer: (change, asked) =>
        isUntracked(change)
          ? { answer: "reject", reason: "" }
          : {
              answer: "counter",
              reason: counter.reason,
              edits: [{ ...quoting(asked, counter.quote), replacement: counter.replacement }],
            },
      comment: counter.comment,
      coverNote: counter.comment,
    }),
  };
}
