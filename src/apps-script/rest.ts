import type { Answer, Update } from "../hosts/gdocs/add-on.ts";

// The user's OAuth token is used here, on Google's servers, and goes nowhere else.

const DOCUMENTS = "https://docs.googleapis.com/v1/documents";
const FILES = "https://www.googleapis.com/drive/v3/files";
const VIEW = [
  "includeTabsContent=true",
  "suggestionsViewMode=SUGGESTIONS_INLINE",
  "commentsViewMode=COMMENTS_VIEW_MODE_INCLUDED",
  "prettyPrint=false",
].join("&");
const SCRATCH_TITLE = "Verbatim scratch document (safe to delete)";
/** These act on a thread, and have no suggested form. */
const ON_THREADS = [
  "acceptSuggestion",
  "rejectSuggestion",
  "addCommentReply",
  "deleteComment",
  "deleteCommentReply",
  "insertComment",
];

function call(method: "get" | "post" | "delete", url: string, body?: object): Answer {
  const response = UrlFetchApp.fetch(url, {
    method,
    headers: { Authorization: `Bearer ${ScriptApp.getOAuthToken()}` },
    muteHttpExceptions: true,
    ...(body && { contentType: "application/json; charset=utf-8", payload: JSON.stringify(body) }),
  });
  return { status: response.getResponseCode(), body: response.getContentText("UTF-8") };
}

const read = (id: string): Answer => call("get", `${DOCUMENTS}/${id}?${VIEW}`);

/** The mode is set here and not by the pane, so nothing that the pane sends is a direct edit. */
function update(id: string, requests: readonly object[], revisionId?: string): Answer {
  const isOnThread = (request: object): boolean =>
    Object.keys(request).every((kind) => ON_THREADS.includes(kind));
  const writeMode = requests.every(isOnThread) ? undefined : "SUGGEST";
  const writeControl = { writeMode, requiredRevisionId: revisionId };
  return call("post", `${DOCUMENTS}/${id}:batchUpdate`, { requests, writeControl });
}

const activeId = (): string => DocumentApp.getActiveDocument().getId();

export const readDocument = (): Answer => read(activeId());
export const updateDocument = ({ requests, revisionId }: Update): Answer =>
  update(activeId(), requests, revisionId);

/** It is one call, so that closing the sidebar half way leaves no scratch document behind. */
export function trySuggesting(text: string): Answer {
  const created = call("post", DOCUMENTS, { title: SCRATCH_TITLE });
  if (created.status !== 200) return created;
  const { documentId, revisionId } = JSON.parse(created.body) as Record<string, string | undefined>;
  if (!documentId) throw new Error("Google made a document and gave no id");
  try {
    const written = update(
      documentId,
      [{ insertText: { location: { index: 1 }, text } }],
      revisionId,
    );
    if (written.status !== 200) return written;
    const after = read(documentId);
    if (after.status !== 200) return after;
    return { status: 200, body: `{"written":${written.body},"read":${after.body}}` };
  } finally {
    call("delete", `${FILES}/${documentId}`);
  }
}
