import { withoutWords } from "../../core/contract/for-model.ts";
import { understand } from "../../core/contract/contract.ts";
import { excerptOf } from "../../core/contract/retrieval/excerpt.ts";
import type { Markup } from "../../core/document/markup.ts";
import { MAX_SELECTION_LENGTH } from "../../model/fields.ts";
import {
  issuesOf,
  ourRound,
  rewordingOf,
  rulesOn,
  snapshotBefore,
  type Issue,
  type Side,
} from "../negotiate/index.ts";
import type { Script } from "./rehearsal.ts";

/** Our pending changes of wording, which the other side has yet to answer. */
export function asksToRehearse(markup: Markup, ours: readonly string[]): Issue[] {
  return issuesOf(markup, ourRound(markup, ours), []).filter(({ kind }) => kind !== "format");
}

/** What a rehearsal takes from the document and the playbook. */
export function materialFor(
  markup: Markup,
  ours: readonly string[],
  asks: readonly Issue[],
  { sides, playbook }: Side,
): Pick<Script, "counterparty" | "contract" | "asks"> {
  // A paragraph that is put back as it was no longer says which of its words are hidden.
  const round = ourRound(markup, ours);
  const pieces = round.pieces.map((piece) => ({
    ...piece,
    text: withoutWords(piece.text, piece.hiddenWords),
  }));
  const untouched = understand(snapshotBefore(markup.snapshot, { ...round, pieces }));
  const paragraphs = excerptOf(untouched, untouched.lines).map(({ label, text }) =>
    `${label} ${text}`.trim(),
  );
  return {
    counterparty: sides.them,
    // From the start, since choosing clauses by our asks would show casting what those are.
    contract: paragraphs.join("\n").slice(0, MAX_SELECTION_LENGTH).toWellFormed(),
    asks: asks.map((issue) => ({
      ...rewordingOf(issue, markup.snapshot),
      rules: rulesOn(issue, playbook, understand(markup.snapshot)).flatMap(
        (index) => playbook.rules[index] ?? [],
      ),
    })),
  };
}
