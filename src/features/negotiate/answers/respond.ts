import type { DocumentHost } from "../../../core/document/host.ts";
import type {
  Handled,
  Markup,
  MarkupHost,
  Revision,
  Thread,
} from "../../../core/document/markup.ts";
import type { Edit } from "../../../core/edit/edit.ts";
import { allVerified, verify } from "../../../core/edit/verify.ts";
import { applyProposals } from "../../../core/proposal/apply.ts";
import { fateOf } from "../changes/fate.ts";
import type { Issue } from "../changes/issues.ts";
import { findAgain, findThread, followBlocks } from "./find-again.ts";
import { editsTakingBack } from "./take-back.ts";

/** The open document, and the file as it arrived, from which the issues were read. */
export interface ReturnedDocument {
  readonly host: DocumentHost;
  readonly markup: MarkupHost;
  readonly received: Markup;
}

export async function accept(
  { markup, received }: ReturnedDocument,
  issue: Issue,
): Promise<Handled> {
  const now = await markup.read();
  const revisions = findAgain(issue.revisions, received, now);
  if (!revisions) return "stale";
  const history = issue.history.flatMap((one) => findAgain([one], received, now) ?? []);
  const handled = await markup.resolve(now, [...new Set([...revisions, ...history])], "accept");
  // Tidying up must not stand in the way, where the host cannot part the old from what is still pending.
  return handled === "by-hand" && history.length > 0
    ? markup.resolve(now, revisions, "accept")
    : handled;
}

/**
 * Strikes out what they added and types back what they struck, so that they see the refusal and
 * their own name under it. A format cannot be refused that way: it is undone, and `note` says so.
 */
export async function reject(
  returned: ReturnedDocument,
  issue: Issue,
  note: string,
): Promise<Handled> {
  const { host, markup, received } = returned;
  const formatIds = new Set(
    received.alterations.flatMap(({ kind, revision }) => (kind === "format" ? revision.id : [])),
  );
  const hasWords = new Set(
    received.pieces.flatMap(({ inserted, deleted }) => [inserted?.id, deleted?.id]),
  );
  const isFormat = ({ id }: Revision): boolean => formatIds.has(id) && !hasWords.has(id);
  const [formats, others] = [
    issue.revisions.filter(isFormat),
    issue.revisions.filter((one) => !isFormat(one)),
  ];

  let now = await markup.read();
  if (!findAgain(issue.revisions, received, now))
    // Once accepted, their words stand as they did in the received file, and the same edits take them back.
    return formats.length === 0 && fateOf(issue, received, now, []).isAsAsked
      ? write(host, received, editsTakingBack(received, others) ?? [])
      : "stale";
  if (formats.length > 0) {
    const handled = await markup.resolve(now, findAgain(formats, received, now) ?? [], "reject");
    if (handled !== "done") return handled;
    if (others.length === 0)
      return (await comment(returned, issue, note)) === "done" ? "done" : "unconfirmed";
    now = await markup.read();
  }
  const revisions = findAgain(others, received, now);
  if (!revisions) return "unconfirmed";
  if (markup.reverse) return markup.reverse(now, revisions);

  const handled = await write(host, now, editsTakingBack(now, revisions) ?? []);
  if (handled === "by-hand") await host.reveal(received.snapshot, issue.place.block);
  return handled;
}

/** All of the edits, or none. */
async function write(
  host: DocumentHost,
  { snapshot }: Markup,
  edits: readonly Edit[],
): Promise<Handled> {
  const verified = allVerified(edits.map((edit) => verify(snapshot, edit)));
  if (edits.length === 0 || "reason" in verified) return "by-hand";
  const [result] = await applyProposals(host, [{ edits: verified, untraced: [] }]);
  if (result?.status !== "refused") return result?.status === "applied" ? "done" : "unconfirmed";
  return result.reason === "stale" ? "stale" : "by-hand";
}

/** A reply in the issue's thread or, where it has none, a new comment on its paragraph. */
export async function comment(
  returned: ReturnedDocument,
  issue: Issue,
  text: string,
  thread?: Thread,
): Promise<Handled> {
  const { host, markup, received } = returned;
  const now = await markup.read();
  if (thread) {
    const found = findThread(thread, received, now);
    return found ? markup.reply(now, found, text) : "stale";
  }
  const indexes = followBlocks(received.snapshot, now.snapshot);
  const above =
    indexes
      .slice(0, issue.place.block + Number(!issue.place.isAfter))
      .findLast((index) => index !== undefined) ?? 0;
  const block = now.snapshot.blocks.slice(0, above + 1).findLast((one) => one.text.trim() !== "");
  return write(
    host,
    now,
    block ? [{ block: block.id, quote: block.text, replacement: block.text, comment: text }] : [],
  );
}
