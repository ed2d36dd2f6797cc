import {
  appendStyled,
  PENDING,
  type Appearance,
  type Inset,
  type Look,
  type Styled,
} from "../../core/document/appearance.ts";
import type {
  Alteration,
  Markup,
  Piece,
  Remark,
  Revision,
  Thread,
} from "../../core/document/markup.ts";
import type { Post } from "./api-shapes.ts";
import type { ParsedDocs } from "./read-docs.ts";
import { suggestionsOn, type Run } from "./runs.ts";
import { lookOfRun } from "./visibility.ts";

/** One suggestion can be a deletion and an insertion, or stand in many places. Each is a revision. */
const SEPARATOR = "#";

export const suggestionOf = ({ id }: Revision): string => id.slice(0, id.lastIndexOf(SEPARATOR));

export function revisionsIn({ pieces, alterations }: Markup): Revision[] {
  return [
    ...pieces.flatMap(({ inserted, deleted }) => [inserted ?? [], deleted ?? []].flat()),
    ...alterations.map(({ revision }) => revision),
  ];
}

/** Text typed inside another's insertion may carry both ids. It is the later author's. */
export function latestIn({ document }: ParsedDocs): (ids: readonly string[]) => string | undefined {
  const dates = new Map(
    document.suggestions.map(({ suggestionId, headPost }) => [
      suggestionId,
      Date.parse(headPost.createTime ?? "") || 0,
    ]),
  );
  return (ids) => ids.toSorted((a, b) => (dates.get(a) ?? 0) - (dates.get(b) ?? 0)).at(-1);
}

export function markupOf(reading: ParsedDocs): Markup {
  const heads = new Map(
    reading.document.suggestions.map(({ suggestionId, headPost }) => [suggestionId, headPost]),
  );
  const counts = new Map<string, number>();
  function revise(suggestionId: string): Revision {
    const count = (counts.get(suggestionId) ?? 0) + 1;
    counts.set(suggestionId, count);
    const head = heads.get(suggestionId);
    const id = suggestionId + SEPARATOR + String(count);
    return { id, author: head?.author.displayName ?? "", date: head?.createTime };
  }
  const latest = latestIn(reading);

  const pieces: Piece[] = [];
  const alterations: Alteration[] = [];
  const blocks = blockIndexes(reading);
  reading.stretches.forEach(({ runs, block: own }, position) => {
    const block = blocks[position] ?? 0;
    // A suggestion that types or strikes in a paragraph often styles it too, as one change.
    const textual = new Set(runs.flatMap((run) => (run.text ? marksOn(run) : [])));
    const alter = (kind: Alteration["kind"], ids: readonly string[]): void => {
      for (const id of new Set(ids))
        if (!textual.has(id)) alterations.push({ kind, block, revision: revise(id) });
    };
    const [objects, restylings] = [
      runs.filter(({ text }) => !text),
      runs.map((run) => run.restylings),
    ];
    alter("object", objects.flatMap(marksOn));
    alter("format", restylings.flat());

    let lastKey: string | undefined;
    for (const { kind, text, insertions, deletions } of runs.filter((run) => run.text)) {
      const ids = [latest(insertions), deletions[0]];
      const key = kind === "mark" ? undefined : ids.join();
      const previous = key !== undefined && key === lastKey ? pieces.pop() : undefined;
      lastKey = key;
      if (previous) pieces.push({ ...previous, text: previous.text + text });
      else {
        const [inserted, deleted] = ids.map((id) => (id === undefined ? id : revise(id)));
        pieces.push({ text, block, inserted, deleted, isDetached: own ? undefined : true });
      }
    }
  });
  for (const { kind, suggestionId, stretch } of reading.restructurings)
    alterations.push({ kind, block: blocks[stretch] ?? 0, revision: revise(suggestionId) });

  return {
    snapshot: reading.snapshot,
    pieces,
    alterations: alterations.sort((a, b) => a.block - b.block),
    threads: threadsOf(reading, blocks),
    appearance: appearanceOf(reading),
  };
}

/** The API tells that an equation or a picture is there, but not what it shows. */
function appearanceOf({ stretches }: ParsedDocs): Appearance {
  const styled: Styled[] = [];
  const insets: Inset[] = [];
  const looks = new Map<string, Look>();
  for (const run of stretches.flatMap(({ runs }) => runs)) {
    const { kind, text, insertions, deletions, restylings } = run;
    if (kind === "note" || kind === "object") {
      const [isInserted, isDeleted] = [insertions.length > 0, deletions.length > 0];
      insets.push({ kind, value: "", at: styled.at(-1)?.end ?? 0, isInserted, isDeleted });
    }
    // A suggested style is given apart, so this is the style without it.
    const look = kind === "mark" ? {} : lookOfRun(run);
    const key = JSON.stringify(look);
    if (!looks.has(key)) looks.set(key, look);
    appendStyled(
      styled,
      text.length,
      looks.get(key) ?? look,
      restylings.length > 0 ? PENDING : undefined,
    );
  }
  return { reader: "docs", styled, insets, ordinals: [] };
}

const marksOn = (run: Run): string[] => [...run.insertions, ...run.deletions];

/** For each stretch, the index of its block or else of the block before it. */
function blockIndexes({ stretches }: ParsedDocs): number[] {
  let count = 0;
  return stretches.map(({ block }) => Math.max((block ? ++count : count) - 1, 0));
}

/** Comments, and what has been said under a suggestion, which is where Docs users explain one. */
function threadsOf({ document, tabs, stretches }: ParsedDocs, blocks: readonly number[]): Thread[] {
  function stretchAt(anchorId: string): number {
    const tab = tabs.find(({ commentAnchors }) => anchorId in commentAnchors);
    const range = tab?.commentAnchors[anchorId]?.ranges[0];
    return stretches.findIndex(
      ({ segment, runs }) =>
        segment.tabId === tab?.tabId &&
        segment.segmentId === range?.segmentId &&
        runs.some(({ index, size }) => range.startIndex < index + size),
    );
  }

  const comments = document.comments.map(({ commentId, anchorId, status, headPost, replies }) => ({
    id: commentId,
    // A comment whose text has gone is still open, so it is shown at the top.
    block: blocks[stretchAt(anchorId)] ?? 0,
    isResolved: status === "RESOLVED",
    remarks: remarksIn([headPost, ...replies]),
  }));
  const discussions = document.suggestions.flatMap(({ suggestionId: id, replies }) => {
    if (replies.length === 0) return [];
    const block =
      blocks[stretches.findIndex(({ runs }) => runs.flatMap(suggestionsOn).includes(id))];
    return block === undefined ? [] : { id, block, isResolved: false, remarks: remarksIn(replies) };
  });
  return [...comments, ...discussions]
    .filter(({ remarks }) => remarks.length > 0)
    .sort((a, b) => a.block - b.block);
}

/** A deleted post, or one that only resolves its thread, has no words. */
const remarksIn = (posts: readonly Post[]): Remark[] =>
  posts
    .filter(({ content }) => content !== "")
    .map(({ author, createTime, content }) => ({
      author: author.displayName,
      date: createTime,
      text: content,
    }));
