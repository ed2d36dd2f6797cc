import type { Pair } from "../../../core/contract/bilingual.ts";
import type { Contract } from "../../../core/contract/contract.ts";
import { linesOf, type Line } from "../../../core/contract/lines.ts";
import { quoteOf, wholeOf } from "../../../core/contract/mention.ts";
import { redlinesOf } from "../../../core/edit/amended.ts";
import { refuse, type Refusal } from "../../../core/edit/outcome.ts";
import type { VerifiedEdit } from "../../../core/edit/verify.ts";
import { languageOf } from "../../../core/language/script.ts";
import { gate } from "../../../core/proposal/gate.ts";
import { placeClauses, type Placing } from "../../../core/proposal/place-clause.ts";
import type { Proposal } from "../../../core/proposal/proposal.ts";
import { proverOf, type Mismatch } from "../../translate/index.ts";
import type { MirrorOutput } from "../roles/mirror.ts";
import { lacksTwin, oneSidedIn, ownEditsOf, touches } from "./one-sided.ts";

export interface Bilingual {
  readonly contract: Contract;
  readonly pairs: readonly Pair[];
  readonly placing: Placing;
}

/** The proposal with the model's edits and clause for the other language, if all of them can be written. */
export function withMirror(
  proposal: Proposal,
  { edits, newClause }: MirrorOutput["changes"][number],
  { contract: { snapshot }, pairs, placing }: Bilingual,
): Proposal | Refusal {
  const scope = oneSidedIn(proposal, pairs).flatMap(({ counterpart }) =>
    counterpart.map(({ block }) => block),
  );
  // Its values are held to the first language, and to no other source.
  const [gated] = gate([{ edits, reason: "" }], { snapshot, scope, sources: [] });
  if (gated && "status" in gated) return gated;

  let { clause } = proposal;
  if (clause && lacksTwin(proposal)) {
    if (!newClause?.text.trim() || languageOf(newClause.text) === languageOf(clause.text))
      return refuse("invalid");
    clause = {
      ...clause,
      twin: { heading: newClause.heading.trim(), text: newClause.text.trim() },
    };
  }
  const [placed] = clause ? placeClauses(snapshot, [clause], placing) : [[]];
  if (!placed) return refuse("unsupported");
  return {
    ...proposal,
    edits: [...ownEditsOf(proposal), ...(gated?.edits ?? []), ...placed],
    clause,
    clauseEdits: placed.length,
  };
}

/** What a proposal would leave in one language alone. What did not match before is not its doing. */
export function mismatchesOf(proposal: Proposal, { contract, pairs }: Bilingual): Mismatch[] {
  const [{ snapshot, sides }, edits] = [contract, ownEditsOf(proposal)];
  const [from = "en", to = from] = sides;
  const prove = proverOf([], { from, to });
  const wordsOf = (lines: readonly Line[]): string =>
    lines.map((line) => quoteOf(wholeOf(line))).join("\n");
  const { blocks } = redlinesOf(snapshot.blocks, edits);
  const amended = linesOf({ blocks, warnings: [] });

  const inPassages = pairs
    .filter((pair) => edits.some((edit) => touches(edit, pair.flat())))
    .flatMap((pair) => {
      const ids = new Set(pair.flat().map(({ block }) => block.id));
      const now = amended.filter(({ block }) => ids.has(block.id));
      const old = prove(wordsOf(pair[0]), wordsOf(pair[1])).map((one) => JSON.stringify(one));
      return prove(
        wordsOf(now.filter(({ language }) => language === from)),
        wordsOf(now.filter(({ language }) => language !== from)),
      ).filter((one) => {
        const at = old.indexOf(JSON.stringify(one));
        return at < 0 || old.splice(at, 1).length === 0;
      });
    });
  const added = proposal.edits.slice(edits.length).map(addedBy);
  const addedIn = (language: string): string =>
    added.filter((text) => text !== "" && languageOf(text) === language).join("\n");
  return [...inPassages, ...prove(addedIn(from), addedIn(to))];
}

const addedBy = ({ added }: VerifiedEdit): string => added.map(({ text }) => text).join("\n");
