import type { TFunction } from "i18next";
import { UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import { UnreadableDocument } from "../ooxml/unreadable.ts";

export type Unreadable = UnreadableAttachment | UnreadableDocument;

export const isUnreadable = (error: unknown): error is Unreadable =>
  error instanceof UnreadableAttachment || error instanceof UnreadableDocument;

/** Why the named file could not be opened as a paper, and what to do. */
export const paperFault = (name: string, error: Unreadable, t: TFunction): string =>
  t("paper.fault", { name, cause: causeOf(error, t) });

export function causeOf(error: Unreadable, t: TFunction): string {
  if (error instanceof UnreadableDocument) return t(`unreadable.${error.why}`);
  const { why, row } = error;
  // A paper has limits and formats of its own. The other faults are a statement's too.
  return t([`paper.unreadable.${why}`, `audit.unreadable.${why}`] as "audit.unreadable.empty"[], {
    row,
  });
}
