import type { TFunction } from "i18next";
import { addressAt } from "../../core/contract/clauses/find-clauses.ts";
import type { Snapshot } from "../../core/document/snapshot.ts";

/** The clause's number where it has one, and otherwise the kind of place. */
export function placeName(snapshot: Snapshot, index: number, t: TFunction): string {
  return addressAt(snapshot, index) || t(`part.${snapshot.blocks[index]?.part ?? "body"}`);
}
