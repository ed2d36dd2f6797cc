import {
  ApiError,
  authorOf,
  cell,
  newline,
  newPost,
  newSuggestion,
  segmentsOf,
  suggestionsOn,
  type Cell,
  type Style,
  type TestDocument,
} from "./model.ts";
import type { Profile } from "./profiles.ts";
import type { Location, Range, Request } from "./request-shapes.ts";
import { commentJson, postJson } from "./to-json.ts";

// eslint-disable-next-line no-control-regex -- the reference lists them
const STRIPPED = /[\0-\x08\f-\x1F\uE000-\uF8FF]/g;
const isLowSurrogate = (one: Cell | undefined) => /[\uDC00-\uDFFF]/.test(one?.char ?? "");

function check(holds: unknown, message: string): asserts holds {
  if (!holds) throw new ApiError(400, message);
}

/** Carries out one request as `author`. Gives its reply and its `SuggestionResponse`. */
export function carryOut(
  document: TestDocument,
  request: Request,
  { author, suggests, profile }: { author: string; suggests: boolean; profile: Profile },
) {
  const affected: Record<string, string[]> = {};
  const report = (field: string, id: string) => (affected[field] ??= []).push(id);
  const isOwn = (id: string) => authorOf(document, id) === author;

  function cellsOf({ tabId, segmentId = "" }: Range | Location) {
    const tab =
      tabId === undefined ? document.tabs[0] : document.tabs.find((one) => one.tabId === tabId);
    check(tab?.segments[segmentId], "The tab or segment was not found.");
    return tab.segments[segmentId];
  }

  function cellsIn(range: Range) {
    const cells = cellsOf(range);
    check(range.endIndex <= cells.length, "The index must be less than the end of the segment.");
    return cells.slice(range.startIndex, range.endIndex);
  }

  /** A change that touches a pending one by the same author joins it. */
  function suggestionAt(cells: Cell[], start: number, end: number) {
    const touched = cells
      .slice(Math.max(start - 1, 0), end + 1)
      .flatMap(suggestionsOn)
      .find(isOwn);
    const id = touched ?? newSuggestion(document, author);
    report(touched ? "updatedSummarySuggestionIds" : "createdSuggestionIds", id);
    return id;
  }

  function insert(location: Location, fresh: Cell[]) {
    const [cells, { index }] = [cellsOf(location), location];
    const [previous, next] = [cells[index - 1], cells[index]];
    check(next && !next.structure, "The insertion index must be inside an existing paragraph.");
    check(!isLowSurrogate(next), "The insertion index cannot be within a grapheme cluster.");
    const around = profile.nestsInsertions
      ? next.inserted.filter((id) => previous?.inserted.includes(id) && !isOwn(id))
      : [];
    const inserted = suggests ? [...around, suggestionAt(cells, index, index)] : [];
    if (suggests) for (const id of around) report("updatedSummarySuggestionIds", id);
    const { style } = !previous || previous.char === "\n" || previous.structure ? next : previous;
    const { paragraph } = cells.slice(index).find(({ char }) => char === "\n")!;
    for (const one of fresh) {
      Object.assign(one, { style, inserted });
      one.anchors = previous?.anchors?.filter((anchor) => next.anchors?.includes(anchor));
      if (one.char === "\n") one.paragraph ??= paragraph;
    }
    cells.splice(index, 0, ...fresh);
  }

  function remove(range: Range) {
    const [cells, doomed] = [cellsOf(range), cellsIn(range)];
    const next = cells[range.endIndex];
    check(!isLowSurrogate(doomed[0]) && !isLowSurrogate(next), "It would split a surrogate pair.");
    check(!doomed.some((one) => one.structure), "Deleting part of a table or section is invalid.");
    check(
      next && !next.structure,
      "The range cannot include the newline that ends a segment or cell, or precedes a table.",
    );
    const id = suggests && suggestionAt(cells, range.startIndex, range.endIndex);
    const stays = (one: Cell) => id && !(profile.removesOwnInsertion && one.inserted.some(isOwn));
    const struck = doomed
      .filter(stays)
      .map((one) => ({ ...one, deleted: [...new Set([...one.deleted, id as string])] }));
    cells.splice(range.startIndex, doomed.length, ...struck);
  }

  function restyle(range: Range, wanted: Style, fields: string, ofParagraph: boolean) {
    const cells = cellsOf(range);
    const change = Object.fromEntries(fields.split(",").map((name) => [name, wanted[name]]));
    const end = cells.findIndex(({ char }, index) => char === "\n" && index >= range.endIndex - 1);
    const chosen = ofParagraph
      ? cellsIn({ ...range, endIndex: end + 1 }).filter(({ char }) => char === "\n")
      : cellsIn(range);
    const id = suggests && suggestionAt(cells, range.startIndex, range.endIndex);
    for (const one of chosen) {
      if (!id) setStyle(one, change, ofParagraph);
      else if (ofParagraph) one.paragraphRestyled = { ...one.paragraphRestyled, [id]: change };
      else one.restyled = { ...one.restyled, [id]: change };
    }
  }

  function comment(range: Range, content: string) {
    const anchor = cellsIn(range);
    const isText = (one: Cell) =>
      one.char.trim() && !(profile.anchorsNeedSettledText && one.inserted.length > 0);
    check(!range.segmentId && anchor.some(isText), "The provided range cannot be commented on.");
    const thread = { posts: [newPost(document, author, content)], status: "OPEN" };
    const id = `comment.${document.lastId}`;
    document.comments[id] = thread;
    for (const one of anchor) one.anchors = [...(one.anchors ?? []), `anchor.${id}`];
    return { insertComment: { commentThread: commentJson(id, thread) } };
  }

  function decide(id: string, accepts: boolean) {
    check(document.suggestions[id]?.status === "OPEN", "The suggestion was not found.");
    settle(document, id, accepts);
    report(accepts ? "acceptedSuggestionIds" : "rejectedSuggestionIds", id);
  }

  function act() {
    const { insertText, insertTable, updateTextStyle, updateParagraphStyle, addCommentReply } =
      request;
    if (request.insertComment)
      return comment(request.insertComment.range, request.insertComment.content);
    if (addCommentReply) {
      const thread =
        "commentId" in addCommentReply
          ? document.comments[addCommentReply.commentId]
          : document.suggestions[addCommentReply.suggestionId];
      check(thread, "The thread was not found.");
      thread.posts.push(newPost(document, author, addCommentReply.post.content));
      return { addCommentReply: { post: postJson(thread.posts.at(-1)!) } };
    }
    if (request.deleteComment) {
      const { commentId } = request.deleteComment;
      check(document.comments[commentId]?.posts[0].author === author, "It is not yours to delete.");
      delete document.comments[commentId];
      for (const one of segmentsOf(document).flat())
        one.anchors &&= one.anchors.filter((anchor) => anchor !== `anchor.${commentId}`);
    } else if (request.deleteCommentReply) {
      const { suggestionId, postId } = request.deleteCommentReply;
      const posts = document.suggestions[suggestionId]?.posts ?? [];
      const at = posts.findIndex((post) => postJson(post).postId === postId);
      check(at > 0 && posts[at].author === author, "It is not yours to delete.");
      posts.splice(at, 1);
    } else if (insertText) {
      const characters = insertText.text.replace(STRIPPED, "").split("");
      insert(
        insertText.location,
        characters.map((char) => cell({ char })),
      );
    } else if (insertTable) insert(insertTable.location, emptyTable(insertTable));
    else if (request.deleteContentRange) remove(request.deleteContentRange.range);
    else if (updateTextStyle)
      restyle(updateTextStyle.range, updateTextStyle.textStyle, updateTextStyle.fields, false);
    else if (updateParagraphStyle) {
      const { range, paragraphStyle, fields } = updateParagraphStyle;
      restyle(range, paragraphStyle, fields, true);
    } else {
      const { suggestionId } = (request.acceptSuggestion ?? request.rejectSuggestion)!;
      decide(suggestionId, "acceptSuggestion" in request);
    }
    return {};
  }

  return { reply: act(), affected };
}

function emptyTable({ rows, columns }: { rows: number; columns: number }) {
  const repeat = (count: number, make: () => Cell[]) => Array.from({ length: count }, make).flat();
  return [
    cell({ char: "\n" }),
    cell({ structure: "table" }),
    ...repeat(rows, () => [
      cell({ structure: "row" }),
      ...repeat(columns, () => [cell({ structure: "cell" }), newline()]),
    ]),
    cell({ structure: "table-end" }),
  ];
}

function setStyle(one: Cell, change: Style, ofParagraph: boolean) {
  const changed = (style: Style) =>
    Object.fromEntries(
      Object.entries({ ...style, ...change }).filter(([, value]) => value !== undefined),
    );
  if (!ofParagraph) one.style = changed(one.style);
  else one.paragraph = { ...one.paragraph, paragraphStyle: changed(one.paragraph!.paragraphStyle) };
}

/** Accepts or rejects one suggestion. A footnote goes with its mark. */
export function settle(document: TestDocument, id: string, accepts: boolean) {
  const goes = (one: Cell) => (accepts ? one.deleted : one.inserted).includes(id);
  const without = (changes: Record<string, Style> = {}) => {
    const rest = Object.entries(changes).filter(([key]) => key !== id);
    return rest.length > 0 ? Object.fromEntries(rest) : undefined;
  };
  for (const one of segmentsOf(document).flat()) {
    if (goes(one) || !suggestionsOn(one).includes(id)) continue;
    if (accepts && one.restyled?.[id]) setStyle(one, one.restyled[id], false);
    if (accepts && one.paragraphRestyled?.[id]) setStyle(one, one.paragraphRestyled[id], true);
    one.inserted = one.inserted.filter((other) => other !== id);
    one.deleted = one.deleted.filter((other) => other !== id);
    [one.restyled, one.paragraphRestyled] = [without(one.restyled), without(one.paragraphRestyled)];
  }
  for (const { segments } of document.tabs) {
    const notes = segments[""].filter(goes).map(({ element }) => element?.[1].footnoteId);
    for (const [name, cells] of Object.entries(segments)) {
      if (notes.includes(name)) delete segments[name];
      else segments[name] = cells.filter((one) => !goes(one));
    }
  }
  document.suggestions[id].status = accepts ? "ACCEPTED" : "REJECTED";
}
