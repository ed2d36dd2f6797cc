import type { DocumentHost } from "../../core/document/host.ts";
import { blockIndex, type Snapshot } from "../../core/document/snapshot.ts";

/** Shows a block in the document, by its id. */
export type Reveal = (block: string) => void;

export function revealer(
  host: DocumentHost,
  snapshot: Snapshot,
  onError: (error: unknown) => void,
): Reveal {
  return (block) => void host.reveal(snapshot, blockIndex(block)).catch(onError);
}
