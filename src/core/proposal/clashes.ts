import { overlapFinder } from "../contract/mention.ts";
import { claimOf } from "../edit/overlap.ts";
import type { VerifiedEdit } from "../edit/verify.ts";

/** For each edit, the others that need some of the same text. */
export function clashesAmong(edits: readonly VerifiedEdit[]): Map<VerifiedEdit, VerifiedEdit[]> {
  const claims = edits.map((edit) => ({ ...claimOf(edit), edit }));
  const claimsAt = overlapFinder(claims);
  return new Map(
    claims.map((claim) => [
      claim.edit,
      claimsAt(claim).flatMap((other) => (other === claim ? [] : other.edit)),
    ]),
  );
}
