import type { Markup, Remark } from "../../core/document/markup.ts";
import { groupBy } from "../../core/group-by.ts";
import { readsAsInternal } from "../../core/proposal/gates/slips.ts";
import { oursIn, type Changes } from "./changes/changes.ts";
import { isAnonymous, mayBeSameAuthor } from "./changes/this-round.ts";
import type { Round } from "./round.ts";

/** A comment that the other side is not known to have seen. */
export interface UnseenComment {
  readonly remark: Remark;
  /** What the round keeps the user's tick under. */
  readonly key: string;
  readonly isTicked: boolean;
  /** It is ticked, but answers a comment that stays out, and cannot go without it. */
  readonly isStranded: boolean;
  readonly looksInternal: boolean;
}

export interface OutgoingComments {
  readonly unseen: readonly UnseenComment[];
  /** The authors whose side decides whether a comment goes out. */
  readonly authors: readonly string[];
  readonly theirs: readonly string[];
  readonly leftOut: readonly Remark[];
}

/** Hosts differ in how they give back a line break. */
const evened = (text: string): string => text.replace(/\s+/g, " ").trim();
const keyOf = ({ author, text }: Remark): string => JSON.stringify([author, evened(text)]);
const remarksIn = (markup?: Markup): Remark[] =>
  markup?.threads.flatMap(({ remarks }) => remarks) ?? [];

export const isForThem = (remark: Remark, { ticks }: Round, written: readonly string[]): boolean =>
  ticks?.[keyOf(remark)] ?? written.some((text) => evened(text) === evened(remark.text));

/** Ticks that keep these replies out of the redline. A tick goes by the words, so one that stands twice can have none. */
export function ticksAgainst(replies: readonly Remark[], now: Markup): Record<string, false> {
  const all = groupBy(remarksIn(now), keyOf);
  return Object.fromEntries(
    replies.map(keyOf).flatMap((key) => (all.get(key)?.length === 1 ? [[key, false]] : [])),
  );
}

/** The key of a comment with these words that is in the document, and is kept out of the redline. */
export const tickedOut = (
  text: string,
  { ticks }: Round,
  remarks: readonly Remark[],
): string | undefined =>
  remarks
    .filter((one) => evened(one.text) === evened(text))
    .map(keyOf)
    .find((key) => ticks?.[key] === false);

/**
 * Not being ticked as ours proves nothing, since a colleague may have written in the file before the
 * round began. Only where one name alone is on the changes that came back is it taken for theirs.
 */
function theirsIn(round: Round, { issues }: Changes, ours: readonly string[]): readonly string[] {
  const names = issues.flatMap(({ revisions }) => revisions.map(({ author }) => author));
  const revisers = [...new Set(names)].filter((name) => !ours.includes(name));
  return (round.theirs ?? (revisers.length === 1 ? revisers : [])).filter(
    (name) => !ours.includes(name) && !isAnonymous(name),
  );
}

/** Of the comments that they have not seen, only those written for them or ticked in go out. */
export function outgoingComments(
  outgoing: Markup,
  round: Round,
  changes: Changes,
  writtenForThem: readonly string[],
): OutgoingComments {
  const ours = oursIn(round, outgoing);
  const theirs = theirsIn(round, changes, ours);
  const [sent, received] = [round.sent, round.received].map((markup) =>
    groupBy(remarksIn(markup), ({ text }) => evened(text)),
  );
  const isIn = (version: typeof sent, { author, text }: Remark): boolean =>
    version?.get(evened(text))?.some((one) => mayBeSameAuthor(one.author, author)) ?? false;
  const isSeen = (remark: Remark): boolean =>
    isIn(sent, remark) || (theirs.includes(remark.author) && isIn(received, remark));
  const mayGo = (remark: Remark): boolean =>
    isSeen(remark) || isForThem(remark, round, writtenForThem);

  const unseen = outgoing.threads.flatMap(({ remarks }) =>
    remarks
      .filter((remark) => !isSeen(remark))
      .map((remark) => ({
        remark,
        key: keyOf(remark),
        isTicked: mayGo(remark),
        isStranded: mayGo(remark) && !mayGo(remarks[0] ?? remark),
        looksInternal: readsAsInternal(remark.text),
      })),
  );
  const authors = remarksIn(outgoing)
    .filter((remark) => isIn(received, remark) && !isIn(sent, remark))
    .map(({ author }) => author)
    .filter((name) => !ours.includes(name) && !isAnonymous(name));
  return {
    unseen,
    authors: [...new Set(authors)],
    theirs,
    leftOut: unseen.flatMap(({ remark, isTicked }) => (isTicked ? [] : remark)),
  };
}

/** The document less the replies that will not reach the other side. */
export function withoutLostReplies(markup: Markup, leftOut: readonly Remark[]): Markup {
  const gone = new Set(leftOut);
  return {
    ...markup,
    threads: markup.threads.map(({ remarks: [first, ...replies], ...thread }) => ({
      ...thread,
      remarks: first ? [first, ...replies.filter((one) => !gone.has(one) && !gone.has(first))] : [],
    })),
  };
}
