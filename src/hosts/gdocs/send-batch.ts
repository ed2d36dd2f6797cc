import type { ApplyResult } from "../../core/document/host.ts";
import type { Receipt } from "./api-shapes.ts";
import { isPosted } from "./comments.ts";
import { isTrouble, type DocsApi, type Trouble } from "./docs-api.ts";
import type { PendingBatch, PendingEdit } from "./pending-batch.ts";
import { unconfirmedRuns } from "./read-back.ts";
import type { ParsedDocs } from "./read-docs.ts";
import { textRequests } from "./requests.ts";
import { suggestionsOn } from "./runs.ts";

export interface Written {
  readonly resultOf: (edit: PendingEdit) => ApplyResult;
  /** True when Google changed the text and named no suggestion for it. */
  readonly wasDirect: boolean;
}

const UNCONFIRMED: ApplyResult = { status: "unconfirmed" };

/** Sends the edits as one atomic batch, good only for the revision it was made from, and reads back. */
export async function sendBatch(
  api: DocsApi,
  before: ParsedDocs,
  pending: PendingBatch,
): Promise<Written | Trouble> {
  const edits = [...pending.edits.values()];
  const planned = new Set(edits.map(({ id }) => id));
  // Comments move no text, and their anchors then follow the changes.
  const comments = edits.flatMap(({ comment }) => comment ?? []);
  const requests = [...comments, ...textRequests(pending.stretches, planned)];
  const receipt = await api.update({ requests, revisionId: before.document.revisionId });
  if (isTrouble(receipt)) return receipt;

  const named = requests.map((_, position) => ownIds(receipt, position, before));
  const wasDirect = requests.some(
    (request, position) =>
      ("insertText" in request || "deleteContentRange" in request) && !named[position]?.length,
  );
  const after = await api.read();
  if (wasDirect || receipt.commentUpdateState !== "ALL_SAVED" || isTrouble(after))
    return { wasDirect, resultOf: () => UNCONFIRMED };

  // Striking the user's own pending words removes them, perhaps without naming their suggestion.
  const earlier = before.document.suggestions.filter(({ headPost }) => headPost.author.me);
  const ours = new Set([...planned, ...named.flat(), ...earlier.map((one) => one.suggestionId)]);
  const doubted = new Set(
    unconfirmedRuns(pending.stretches, after.stretches, ours).flatMap(suggestionsOn),
  );
  return {
    wasDirect,
    resultOf({ id, changesText, comment, cautions }) {
      if (doubted.has(id)) return UNCONFIRMED;
      if (!comment || isPosted(receipt.replies[comments.indexOf(comment)], after.document))
        return { status: "applied", cautions };
      return changesText
        ? { status: "applied", cautions: [...cautions, "comment-dropped"] }
        : UNCONFIRMED;
    },
  };
}

/**
 * The user's suggestions that one request made or joined. A change that touches an earlier one of
 * theirs gets no id of its own, and one inside somebody else's may name that one as well.
 */
function ownIds(receipt: Receipt, position: number, { document }: ParsedDocs): string[] {
  const isOthers = (id: string): boolean =>
    document.suggestions.some(
      ({ suggestionId, headPost }) => suggestionId === id && !headPost.author.me,
    );
  return Object.values(receipt.suggestionResponses[position] ?? {})
    .flat()
    .filter((id) => !isOthers(id));
}
