import type { Pair } from "../../../core/contract/bilingual.ts";
import type { Line } from "../../../core/contract/lines.ts";
import { overlaps } from "../../../core/text/characters.ts";
import { blocksAt, layOut } from "../../../core/document/snapshot.ts";
import type { VerifiedEdit } from "../../../core/edit/verify.ts";
import { languageOf } from "../../../core/language/script.ts";
import { isProposal, type Gated } from "../../../core/proposal/gate.ts";
import type { Proposal } from "../../../core/proposal/proposal.ts";

/** A passage that a proposal changes in one language, and leaves alone in the other. */
export interface OneSided {
  readonly changed: readonly Line[];
  readonly counterpart: readonly Line[];
}

/** All but those that place its new clause. */
export const ownEditsOf = ({ edits, clauseEdits = 0 }: Proposal): VerifiedEdit[] =>
  edits.slice(0, edits.length - clauseEdits);

const placingOf = (proposal: Proposal): VerifiedEdit[] =>
  proposal.edits.slice(ownEditsOf(proposal).length);

/** One paragraph may hold both languages, with a line break between. */
export function touches({ snapshot, place }: VerifiedEdit, lines: readonly Line[]): boolean {
  return layOut(blocksAt(snapshot.blocks, place)).some(({ block, start }) =>
    lines.some(
      ({ block: own, from, text, offsets }) =>
        own === block &&
        overlaps(place, {
          start: start + from,
          end: start + from + (offsets?.at(-1) ?? text.length),
        }),
    ),
  );
}

export function oneSidedIn(proposal: Proposal, pairs: readonly Pair[]): OneSided[] {
  const isChanged = (side: readonly Line[]): boolean =>
    ownEditsOf(proposal).some((edit) => touches(edit, side));
  return pairs.flatMap((pair) => {
    const [changed, counterpart] = [pair.find(isChanged), pair.find((side) => !isChanged(side))];
    return changed && counterpart?.length ? { changed, counterpart } : [];
  });
}

export const lacksTwin = ({ clause }: Proposal): boolean => clause !== undefined && !clause.twin;

/** A drafter that read both languages may give each its own proposal. Those become one. */
export function joinTwins(gated: readonly Gated[], pairs: readonly Pair[]): Gated[] {
  const known = new Map<Proposal, OneSided[]>();
  const passagesOf = (proposal: Proposal): OneSided[] => {
    const passages = known.get(proposal) ?? oneSidedIn(proposal, pairs);
    known.set(proposal, passages);
    return passages;
  };
  const complete = (first: Proposal, second: Proposal): boolean =>
    first.clause && second.clause
      ? lacksTwin(first) &&
        lacksTwin(second) &&
        languageOf(first.clause.text) !== languageOf(second.clause.text)
      : passagesOf(first).some(({ counterpart }) =>
          passagesOf(second).some(({ changed }) => changed === counterpart),
        );
  const joined: Gated[] = [];
  for (const one of gated) {
    const first =
      isProposal(one) && joined.filter(isProposal).find((other) => complete(other, one));
    if (first) joined[joined.indexOf(first)] = join(first, one);
    else joined.push(one);
  }
  return joined;
}

function join(first: Proposal, second: Proposal): Proposal {
  const placing = [first, second].flatMap(placingOf);
  const twin = second.clause && { heading: second.clause.heading, text: second.clause.text };
  return {
    ...second,
    ...first,
    edits: [...[first, second].flatMap(ownEditsOf), ...placing],
    untraced: [...first.untraced, ...second.untraced],
    flips: [...new Set([...first.flips, ...second.flips])],
    clause: first.clause ? { ...first.clause, twin: twin ?? first.clause.twin } : second.clause,
    clauseEdits: placing.length,
  };
}
