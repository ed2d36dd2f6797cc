import { blockId, blocksAt, passageOf } from "../../document/snapshot.ts";
import { refuse } from "../../edit/outcome.ts";
import { verify, wordingOf, type Verdict, type VerifiedEdit } from "../../edit/verify.ts";
import { changesOnlyHalf } from "./values.ts";

/**
 * An amount in both words and digits must change in both. Two edits that each change one half
 * become one, in the place of the first, so that neither can be applied alone.
 */
export function joinHalves(verdicts: readonly Verdict[]): (Verdict | undefined)[] {
  const halves = verdicts.flatMap((verdict, index) =>
    verdict.status === "verified" && changesOnlyHalf(verdict.edit)
      ? { edit: verdict.edit, index }
      : [],
  );
  const result: (Verdict | undefined)[] = [...verdicts];
  halves.sort(
    (a, b) => a.edit.place.index - b.edit.place.index || a.edit.place.start - b.edit.place.start,
  );
  for (let at = 0, half; (half = halves[at]); at++) {
    const next = halves[at + 1];
    const whole = next && joined(half.edit, next.edit);
    result[half.index] = whole ?? refuse("half-changed");
    if (!whole) continue;
    result[next.index] = undefined;
    at++;
  }
  return result;
}

function joined(first: VerifiedEdit, second: VerifiedEdit): Verdict | undefined {
  const { snapshot, place } = first;
  if (second.place.index !== place.index || second.place.start < place.end) return undefined;
  const gap = passageOf(blocksAt(snapshot.blocks, second.place)).slice(
    place.end,
    second.place.start,
  );
  const verdict = verify(snapshot, {
    block: blockId(place.index),
    quote: first.original + gap + second.original,
    replacement: wordingOf(first) + gap + wordingOf(second),
    comment: first.comment || second.comment,
  });
  return verdict.status === "verified" && !changesOnlyHalf(verdict.edit) ? verdict : undefined;
}
