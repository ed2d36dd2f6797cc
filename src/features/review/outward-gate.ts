import type { Contract } from "../../core/contract/contract.ts";
import { quoteOf } from "../../core/contract/mention.ts";
import { isWritable } from "../../core/edit/wording.ts";
import { factsIn } from "../../core/proposal/gates/facts.ts";
import { hintsAtFallback, type Secrets } from "../../core/proposal/gates/leaks.ts";
import { sentencesIn, unquoted, type UnsourcedIn } from "../../core/proposal/gates/prose.ts";
import { slipsIn } from "../../core/proposal/gates/slips.ts";
import type { Unsourced } from "../../core/proposal/gates/sources.ts";
import { spellingKey } from "../../core/text/plain.ts";
import { MOST_RETURNED_LINES } from "../../model/fields.ts";
import type { Outcome } from "../../model/outcome.ts";

interface Written {
  readonly comments: readonly { readonly comment: string }[];
  readonly coverNote?: string | null | undefined;
}

export interface OutwardGate {
  /** A letter with a line cut out misleads, so its writer is given those lines to mend, once. It is not told why. */
  readonly write: <Reply extends Written>(
    ask: (returned?: string[]) => Promise<Outcome<Reply>>,
  ) => Promise<Outcome<Reply>>;
  readonly comment: (written: string) => string;
  readonly note: (written: string) => string;
}

/** Gives what may go to the other side of a model's comments and cover note. */
export function outwardGate(
  contract: Contract,
  unsourcedIn: UnsourcedIn,
  secrets: Secrets,
): OutwardGate {
  const known = spellingKey(secrets.shared);
  // Only a figure, date or address of its own making could mislead. Where a name or a citation ends is a guess.
  const isHarmless = (doubt: Unsourced): boolean =>
    doubt.kind === "quotation" ||
    (!/\p{Nd}/u.test(quoteOf(doubt)) && known.includes(spellingKey(quoteOf(doubt)))) ||
    factsIn(quoteOf(doubt), doubt.line.language, contract).some((fact) => "key" in fact);
  const safeLine = (line: string): string[] => {
    const doubts = unsourcedIn(line);
    const isSafe =
      isWritable(line) &&
      doubts.every(isHarmless) &&
      slipsIn(line, secrets).every(({ kind }) => kind === "internal") &&
      !hintsAtFallback(line, secrets.shared);
    return isSafe ? [unquoted(line, doubts)] : [];
  };
  const sentencesOf = (comment: string): string[] => comment.split("\n").flatMap(sentencesIn);
  return {
    async write(ask) {
      const first = await ask();
      if (first.kind !== "value") return first;
      const { comments, coverNote } = first.value;
      const cut = [
        ...(coverNote ?? "").split("\n"),
        ...comments.flatMap(({ comment }) => sentencesOf(comment)),
      ].filter((line) => safeLine(line).length === 0);
      const second = cut.length > 0 ? await ask(cut.slice(0, MOST_RETURNED_LINES)) : first;
      return second.kind === "value" ? second : first;
    },
    // A whole line goes, since what was left of it could mislead.
    note: (written) => written.split("\n").flatMap(safeLine).join("\n").trim(),
    comment(written) {
      const sentences = sentencesOf(written).map(safeLine);
      // What follows a sentence that is dropped may lean on it.
      const end = sentences.findIndex(({ length }) => length === 0);
      return sentences.slice(0, end < 0 ? undefined : end).join(" ");
    },
  };
}
