import { understand } from "../../core/contract/contract.ts";
import type { Markup } from "../../core/document/markup.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";
import { check, type Finding } from "../check/index.ts";
import { openPoints, type OpenPoint } from "./answers/status.ts";
import type { Changes } from "./changes/changes.ts";
import {
  outgoingComments,
  withoutLostReplies,
  type OutgoingComments,
} from "./outgoing-comments.ts";
import type { Round } from "./round.ts";

export interface LastCheck {
  /** Blanks, drafting notes and hidden text, however long they have been there. */
  readonly unfinished: readonly Finding[];
  /** Errors that the earlier version did not have. */
  readonly errors: readonly Finding[];
  readonly comments: OutgoingComments;
  /** As the other side will find them, so a reply that stays out answers nothing. */
  readonly open: readonly OpenPoint[];
  /** Those of them that the clean copy would show as accepted. */
  readonly conceded: readonly OpenPoint[];
  /** The user has agreed to each of those. */
  readonly mayClean: boolean;
  /** Everything was looked for, and nothing needs attention. */
  readonly isClear: boolean;
}

const UNFINISHED = ["blank", "drafting-note", "hidden-text"];

const checked = new WeakMap<Snapshot, readonly Finding[]>();

/** A tick in Send changes no text, and must not wait for the whole contract to be checked again. */
function findingsIn(snapshot: Snapshot): readonly Finding[] {
  const findings = checked.get(snapshot) ?? check(understand(snapshot));
  checked.set(snapshot, findings);
  return findings;
}

export const isCleanAgreed = (conceded: readonly OpenPoint[], round: Round): boolean =>
  conceded.every(({ id }) => round.cleanAccepts?.includes(id));

export function lastCheck(
  outgoing: Markup,
  round: Round,
  changes: Changes,
  writtenForThem: readonly string[],
): LastCheck {
  const keyOf = ({ rule, message, evidence }: Finding): string =>
    JSON.stringify([rule, message.code, evidence[0]?.quote]);
  const known = new Set(findingsIn(round.sent?.snapshot ?? changes.before).map(keyOf));
  const findings = findingsIn(outgoing.snapshot);
  const unfinished = findings.filter(({ rule }) => UNFINISHED.includes(rule));
  const errors = findings.filter(
    (one) => one.severity === "error" && !unfinished.includes(one) && !known.has(keyOf(one)),
  );

  const comments = outgoingComments(outgoing, round, changes, writtenForThem);
  const open = openPoints(round, changes, withoutLostReplies(outgoing, comments.leftOut));
  const conceded = open.filter(({ kind }) => kind !== "comment");
  return {
    ...{ unfinished, errors, comments, open, conceded },
    mayClean: isCleanAgreed(conceded, round),
    isClear:
      round.sent !== undefined &&
      !changes.isOtherContract &&
      unfinished.length + errors.length + open.length === 0 &&
      !comments.unseen.some((one) => one.isStranded || (one.isTicked && one.looksInternal)),
  };
}
