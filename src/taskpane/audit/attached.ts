import type { Attachment, UnreadableAttachment } from "../../core/document/tables/attachment.ts";
import type { Statement } from "../../core/document/tables/statement.ts";
import type { RunRole } from "../../model/role.ts";

/** A file that the user attached, and how far its reading has come. An open file cannot be saved. */
export interface Attached {
  readonly name: string;
  /** Set if its scans go to the vision model. */
  readonly vision?: RunRole;
  readonly attachment?: Attachment;
  readonly page?: number;
  readonly statement?: Statement;
  readonly unreadPages?: number;
  readonly problem?: UnreadableAttachment;
}
