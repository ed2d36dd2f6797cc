import type { DocumentHost } from "../../document/host.ts";
import type { Markup, MarkupHost, Revision, Thread } from "../../document/markup.ts";
import { layOut } from "../../document/snapshot.ts";
import { foldKey } from "../../text/fold.ts";
import type { VerifiedEdit } from "../verify.ts";
import { revisionFinder } from "./own-revisions.ts";
import { retyped } from "./retyped.ts";
import { writtenBy, type Written, type WrittenComment } from "./written.ts";

/** Unless it is "done" or "unconfirmed", nothing was changed. */
export type TakenBack =
  /** Read back: the text is as it was, and every other revision is as it is. */
  | "done"
  /** It has been accepted, or stands under another's name. */
  | "settled"
  /** Its words have been changed since. */
  | "changed"
  /** Somebody has replied to its comment. */
  | "answered"
  /** The host cannot single it out. */
  | "by-hand"
  | "unconfirmed";

export interface Hosts {
  readonly host: DocumentHost;
  readonly markup: MarkupHost;
}

interface Plan {
  readonly revisions: readonly Revision[];
  readonly threads: readonly Thread[];
  /** Changes to our own pending words, which left no revision to reject. */
  readonly retyping: readonly Written[];
}

/**
 * Removes the revisions and comments that one proposal's edits wrote, all or none. They are found
 * from the edits, so nothing about them has to outlive a reload.
 * @param author The name that they were written under, where it was known.
 */
export async function takeBack(
  { host, markup: revisions }: Hosts,
  edits: readonly VerifiedEdit[],
  author?: string,
): Promise<TakenBack> {
  const markup = await revisions.read();
  if (markup.pieces.length === 0) return "by-hand";
  const name = author ?? revisions.author();
  const plan = planFor(markup, edits, name);
  if (typeof plan === "string") return plan;
  const retyping = retyped(markup.snapshot, plan.retyping);
  if (!retyping) return "by-hand";

  const withdraws = plan.revisions.length + plan.threads.length > 0;
  const handled = withdraws
    ? await revisions.withdraw(markup, plan.revisions, plan.threads)
    : "done";
  if (handled !== "done") return handled === "stale" ? "changed" : handled;
  if (retyping.length === 0) return "done";

  const now = await host.read();
  const { changes } = writtenBy(edits, markup.snapshot);
  const left = writtenBy(edits, now).changes.filter((_, at) =>
    plan.retyping.some((one) => one.at === changes[at]?.at),
  );
  const again = retyped(now, left);
  const [result] = again ? await host.apply([again]) : [];
  if (result?.status === "applied") return "done";
  return withdraws || result?.status === "unconfirmed" ? "unconfirmed" : "by-hand";
}

function planFor(
  markup: Markup,
  edits: readonly VerifiedEdit[],
  author?: string,
): Plan | TakenBack {
  const { changes, comments } = writtenBy(edits, markup.snapshot);
  const find = revisionFinder(markup, author);
  const [revisions, retyping]: [Revision[], Written[]] = [[], []];
  for (const change of changes) {
    const found = find(change);
    if (found.kind === "pending") revisions.push(...found.revisions);
    else if (found.kind === "joined") return "by-hand";
    else if (found.kind === "missing") return "changed";
    else if (author === undefined || !change.touched.includes(author)) return "settled";
    else if (change.isRetypable) retyping.push(change);
    else return "by-hand";
  }
  const authors = new Set(revisions.map((revision) => revision.author));
  if (authors.size > 1) return "settled";
  const threads = comments.flatMap((one) => threadOf(markup, one, author ?? [...authors][0]) ?? []);
  return threads.some(({ remarks }) => remarks.length > 1)
    ? "answered"
    : { revisions, threads, retyping };
}

/** One that the lawyer has deleted or reworded is no longer the card's. */
function threadOf(
  { threads, snapshot }: Markup,
  { text, reach }: WrittenComment,
  author?: string,
): Thread | undefined {
  const layout = layOut(snapshot.blocks);
  const alike = threads.filter(
    ({ remarks: [first] }) =>
      first && (author ?? first.author) === first.author && foldKey(first.text) === foldKey(text),
  );
  // Its own paragraph comes before one that its reach only just touches.
  const within = (margin: number): Thread | undefined =>
    alike.find(({ block }) => {
      const range = layout[block];
      return range && range.start <= reach.end - margin && reach.start + margin <= range.end;
    });
  // Among paragraphs that read alike, a comment with no change may have been followed to the wrong one.
  const own = layout.find(({ end }) => reach.start < end)?.block.text;
  const [twin, rival] = alike.filter(({ block }) => snapshot.blocks[block]?.text === own);
  return within(2) ?? within(1) ?? within(0) ?? (rival ? undefined : twin);
}
