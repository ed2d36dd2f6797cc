import { blocksAt, layOut, passageOf, type Snapshot } from "../document/snapshot.ts";
import { overlaps, type Range } from "../text/characters.ts";
import { refuse } from "./outcome.ts";
import type { Verdict, VerifiedEdit } from "./verify.ts";

const layouts = new WeakMap<Snapshot, readonly Range[]>();

/**
 * The text that an edit needs left alone, counted from the start of the document. New paragraphs
 * claim only the end of their anchor's paragraph, whose words another edit may change.
 */
export function claimOf({ snapshot, place, added }: VerifiedEdit): Range {
  const layout = layouts.get(snapshot) ?? layOut(snapshot.blocks);
  layouts.set(snapshot, layout);
  const origin = layout[place.index]?.start ?? 0;
  if (added.length === 0) return { start: origin + place.start, end: origin + place.end };
  const end = origin + passageOf(blocksAt(snapshot.blocks, place)).length;
  return { start: end, end };
}

/**
 * Gives a function that claims the text of some edits, unless they overlap each other or an earlier
 * claim. All must be verified in one snapshot.
 */
export function createClaims(): (edits: readonly VerifiedEdit[]) => boolean {
  const claims: Range[] = [];
  return (edits) => {
    const before = claims.length;
    for (const claim of edits.map(claimOf)) {
      if (claims.some((other) => overlaps(claim, other))) {
        claims.length = before;
        return false;
      }
      claims.push(claim);
    }
    return true;
  };
}

/** Of two edits to the same words, the first stands. */
export function refuseOverlaps(verdicts: readonly Verdict[]): Verdict[] {
  const claim = createClaims();
  return verdicts.map((one) => ("reason" in one || claim([one.edit]) ? one : refuse("overlap")));
}
