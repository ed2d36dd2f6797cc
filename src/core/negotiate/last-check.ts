import { check } from "../checks/check.ts";
import type { Finding } from "../checks/finding.ts";
import { understand } from "../contract/contract.ts";
import type { Markup, Remark } from "../document/markup.ts";
import type { Snapshot } from "../document/snapshot.ts";
import { groupBy } from "../group-by.ts";
import { isPrivate } from "./own-words.ts";
import { secretsOf, type Round } from "./round.ts";
import { isAnonymous } from "./this-round.ts";

export interface LastCheck {
  /** Blanks, drafting notes and hidden text, however long they have been there. */
  readonly open: readonly Finding[];
  /** Errors that the earlier version did not have. */
  readonly errors: readonly Finding[];
  /** Those that the other side has not seen, and whether each reads as if meant for our own. */
  readonly comments: readonly { readonly remark: Remark; readonly isInternal: boolean }[];
}

const LEFT_OPEN = ["blank", "drafting-note", "hidden-text"];

/** @param before The text before this round, which stands in for a sent version that is missing. */
export function lastCheck(outgoing: Markup, round: Round, before: Snapshot): LastCheck {
  const keyOf = ({ rule, message, evidence }: Finding): string =>
    JSON.stringify([rule, message.code, evidence[0]?.quote]);
  const known = new Set(check(understand(round.sent?.snapshot ?? before)).map(keyOf));
  const findings = check(understand(outgoing.snapshot));
  const open = findings.filter(({ rule }) => LEFT_OPEN.includes(rule));

  const remarksIn = (markup: Markup | undefined): Remark[] =>
    markup?.threads.flatMap(({ remarks }) => remarks) ?? [];
  const seen = new Set(remarksIn(round.sent).map(({ text }) => text));
  // Where our names are not known, a comment that came with the file may still be a colleague's.
  const theirs =
    round.ours.length > 0
      ? remarksIn(round.received).filter(
          ({ author }) => !round.ours.includes(author) && !isAnonymous(author),
        )
      : [];
  const arrived = new Set(remarksIn(round.received).map(({ text }) => text));
  const wordsAt = groupBy(outgoing.pieces, ({ block }) => block);
  const comments = outgoing.threads.flatMap(({ remarks, block }) =>
    remarks.flatMap((remark) => {
      const { text } = remark;
      if (seen.has(text) || theirs.some((one) => one.text === text)) return [];
      const earlier = remarks.slice(0, remarks.indexOf(remark)).map((one) => one.text);
      const shared = [
        outgoing.snapshot.blocks[block]?.text,
        before.blocks[block]?.text,
        ...(wordsAt.get(block) ?? []).map((one) => one.text),
        ...earlier,
      ].join("\n");
      const isInternal = isPrivate(text, { texts: secretsOf(round), shared });
      return isInternal || !arrived.has(text) || round.ours.includes(remark.author)
        ? { remark, isInternal }
        : [];
    }),
  );
  return {
    open,
    errors: findings.filter(
      (one) => one.severity === "error" && !open.includes(one) && !known.has(keyOf(one)),
    ),
    comments,
  };
}
